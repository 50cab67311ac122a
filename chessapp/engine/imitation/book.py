"""The openings that people of each rating play, as tools/count_openings.py counted them.

A line of the file is a position, and then each move with its count in each band of ratings.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

from chessapp.engine.budget import Budget
from chessapp.engine.strategy import Listener, MoveStrategy
from chessapp.notation.fen import write_epd
from chessapp.notation.uci import write_uci
from chessapp.resource_files import resource_path
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD

BANDS = (850, 1300, 1750, 2300)
"""The middle of each."""


class BookStrategy(MoveStrategy):
    def __init__(
        self, rating: int, plies: float, chance: Random, scorer: MoveStrategy, after: MoveStrategy
    ) -> None:
        """`scorer` reports on a move from the book. `after` plays once the book has ended."""
        self._rating, self._plies, self._chance = rating, plies, chance
        self._scorer, self._after = scorer, after

    def choose(
        self, position: Position, moves: Sequence[Move], budget: Budget, listener: Listener | None = None
    ) -> Move:
        counts = self._counts(position, moves)
        if not counts:
            return self._after.choose(position, moves, budget, listener)
        # Beyond the strongest people who were counted, their rarer choices are too often unsound.
        power = 2 if self._rating > BANDS[-1] else 1
        move = self._chance.choices(list(counts), [count**power for count in counts.values()])
        return self._scorer.choose(position, move, budget, listener)

    def _counts(self, position: Position, moves: Sequence[Move]) -> dict[Move, int]:
        ply = 2 * (position.fullmove_number - 1) + position.turn.index
        if ply >= self._plies or position.variant is not STANDARD:
            return {}
        # A rating between two bands draws on both.
        band = band_of(self._rating + self._chance.randint(-225, 225))
        entries = (entry.split() for entry in _book().get(write_epd(position.setup()), []))
        counts = {text: int(numbers[band]) for text, *numbers in entries}
        return {move: count for move in moves if (count := counts.get(write_uci(move, STANDARD)))}


def band_of(rating: int) -> int:
    return min(range(len(BANDS)), key=lambda band: abs(BANDS[band] - rating))


@cache
def _book() -> dict[str, list[str]]:
    rows = (line.split("\t") for line in resource_path("engine/book.tsv").read_text("ascii").splitlines())
    return {position: entries for position, *entries in rows}
