"""Centipawns as a chance of winning, by the curve that lichess.org fitted to its games."""

from math import exp

_DECIDED = 1000


def held(centipawns: int) -> int:
    """Every mate counts alike, so a slower one loses nothing."""
    return max(-_DECIDED, min(_DECIDED, centipawns))


def winning_chance(centipawns: int) -> float:
    """From 0 to 100."""
    return 100 / (1 + exp(-0.00368208 * held(centipawns)))
