"""A side's accuracy over a game, by the method of lichess.org, so that the figures compare."""

from collections.abc import Sequence
from math import exp
from statistics import fmean, harmonic_mean, pstdev

_LIGHTEST, _HEAVIEST = 0.5, 12.0
_SHORTEST_WINDOW, _LONGEST_WINDOW = 2, 8


def move_accuracy(loss: float) -> float:
    return max(0.0, min(100.0, 103.1668 * exp(-0.04354 * loss) - 2.1669))


def move_weights(chances: Sequence[float]) -> list[float]:
    """A move counts by how much the game swung up to it. `chances` are one side's, from before the first."""
    moves = len(chances) - 1
    size = max(_SHORTEST_WINDOW, min(moves // 10, _LONGEST_WINDOW))
    starts = (max(0, move + 2 - size) for move in range(moves))
    return [max(_LIGHTEST, min(pstdev(chances[start : start + size]), _HEAVIEST)) for start in starts]


def game_accuracy(losses: Sequence[float], weights: Sequence[float]) -> float:
    """With a plain mean, the easy moves of a lost game would drown the one that lost it."""
    each = [move_accuracy(loss) for loss in losses]
    return (fmean(each, weights) + harmonic_mean([max(1, percent) for percent in each])) / 2
