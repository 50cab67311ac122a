"""By how much the evaluation has lately been wrong, in positions with the same pawns or the same officers."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.history import LARGEST_MERIT, Tally
from chessapp.engine.search.outline import Outline
from chessapp.engine.search.square_sets import HASHES, hashed

_MERIT_PER_CENTIPAWN: Final = 200


@final
class Corrections:
    def __init__(self) -> None:
        self._by_pawns: Final = Tally(2 * HASHES)
        self._by_own: Final = Tally(2 * HASHES)
        self._by_enemy: Final = Tally(2 * HASHES)

    def of(self, outline: Outline, side: i64) -> i64:
        """Centipawns to add. `side` is the index of the colour to move."""
        total = 2 * self._by_pawns.at(2 * hashed(outline.pawns) + side)
        total += self._by_own.at(2 * hashed(outline.own & ~outline.pawns) + side)
        total += self._by_enemy.at(2 * hashed(outline.enemy & ~outline.pawns) + side)
        return total // _MERIT_PER_CENTIPAWN

    def learn(self, outline: Outline, side: i64, error: i64, depth: i64) -> None:
        amount = max(-LARGEST_MERIT // 4, min(error * depth, LARGEST_MERIT // 4))
        self._by_pawns.nudge(2 * hashed(outline.pawns) + side, amount)
        self._by_own.nudge(2 * hashed(outline.own & ~outline.pawns) + side, amount)
        self._by_enemy.nudge(2 * hashed(outline.enemy & ~outline.pawns) + side, amount)
