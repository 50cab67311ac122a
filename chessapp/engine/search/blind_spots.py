"""The moves that a weaker player fails to notice."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.square_sets import distance
from chessapp.rules.moves import Move

_PRIME: Final = 1_000_003


@final
class BlindSpots:
    """A move that is missed is missed throughout one think, so the plan is sound but for that move.

    As with people, long moves and retreats are missed most, and the answer to a capture least.
    """

    def __init__(self, chance: float, seed: int) -> None:
        self._threshold: i64 = int(chance * _PRIME)
        self._seed: i64 = seed % _PRIME

    def hides(self, move: Move, previous: Move | None) -> bool:
        origin: i64 = move.origin
        target: i64 = move.target
        obscurity = 1 + min(distance(origin, target), 4)
        if ((target >> 3) - (origin >> 3)) * move.piece.colour.forward < 0:
            obscurity += 2
        threshold = self._threshold * obscurity // 4
        if move.recaptures(previous):
            threshold //= 5
        lot = (self._seed + (origin * 64 + target) * 7919) % _PRIME
        return lot * lot % _PRIME * lot % _PRIME < threshold
