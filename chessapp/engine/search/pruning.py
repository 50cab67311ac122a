"""The search's gambles: when a line is unlikely enough to be cut short or left out."""

from math import log
from typing import Final

from mypy_extensions import i64

from chessapp.engine.search.history import LARGEST_MERIT
from chessapp.engine.search.outline import Outline
from chessapp.engine.search.square_sets import only

_PLY: Final = 256
"""Reductions are added up in parts of a ply."""
_REDUCTIONS: Final = [
    int(_PLY * (1.2 + log(max(depth, 1)) * log(max(number, 1)) / 2.3))
    for depth in range(32)
    for number in range(32)
]


def is_overwhelming(surplus: i64, depth: i64, improving: bool) -> bool:
    """So far ahead that the few plies left will not change it."""
    return depth <= 7 and surplus >= 100 * depth - (55 if improving else 0)


def is_desperate(deficit: i64, depth: i64) -> bool:
    """So far behind that only captures are worth a look."""
    return depth <= 3 and deficit >= 300 * depth


def is_futile(deficit: i64, depth: i64) -> bool:
    """So far behind that a quiet move will not make it up."""
    return deficit >= 40 + 55 * depth


def is_hopeless(depth: i64, tried: i64, improving: bool) -> bool:
    """So many likelier moves have failed that the rest will too."""
    return tried >= (6 + 3 * depth * depth // 2 if improving else 5 + 3 * depth * depth // 4)


def tolerable_loss(depth: i64, quiet: bool) -> i64:
    """The material that a move may give up and still be searched."""
    return -60 * depth if quiet else -110 * depth


def null_move_reduction(depth: i64, surplus: i64) -> i64:
    return 3 + depth // 4 + min(surplus // 200, 2)


def late_move_reduction(
    depth: i64, number: i64, merit: i64, principal: bool, improving: bool, should_fail_high: bool
) -> i64:
    reduction: i64 = _REDUCTIONS[min(depth, 31) * 32 + min(number, 31)]
    if principal:
        reduction -= _PLY
    if not improving:
        reduction += 3 * _PLY // 4
    if should_fail_high:
        reduction += _PLY
    reduction -= merit * _PLY // LARGEST_MERIT
    return min(max(reduction // _PLY, 0), depth - 2)


def risks_zugzwang(outline: Outline) -> bool:
    """With only king and pawns, having to move is often what loses."""
    return outline.own & ~outline.pawns == only(outline.own_king)
