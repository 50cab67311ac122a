"""Scores are centipawns for the side to move. A mate is worth MATE less the plies that lead to it."""

from typing import Final

from mypy_extensions import i64

MAX_PLY: Final = 100
DRAW: Final = 0
MATE: Final = 32000
INFINITE: Final = MATE + 1
SLOWEST_MATE: Final = MATE - 1000
LARGEST_ESTIMATE: Final = 20000

_HALF_BITS: Final = 18
_HALF_RANGE: Final = 1 << (_HALF_BITS - 1)


def is_mate(score: i64) -> bool:
    return score >= SLOWEST_MATE or score <= -SLOWEST_MATE


def moves_to_mate(score: int) -> int:
    """Negative for the side that is being mated."""
    return (MATE - score + 1) // 2 if score > 0 else -((MATE + score) // 2)


def faded(estimate: i64, halfmove_clock: i64) -> i64:
    """An advantage fades as the fifty-move rule draws near, which makes progress worth something."""
    lead = min(max(estimate, -estimate) * (200 - min(halfmove_clock, 100)) // 200, LARGEST_ESTIMATE)
    return lead if estimate > 0 else -lead


def pair(middlegame: int, endgame: int) -> int:
    """Both values in one number, so that one addition sums both."""
    return (endgame << _HALF_BITS) + middlegame


def endgame_of(paired: i64) -> i64:
    return (paired + _HALF_RANGE) >> _HALF_BITS


def middlegame_of(paired: i64) -> i64:
    return paired - (endgame_of(paired) << _HALF_BITS)
