"""Sets of squares, as the bits of one machine word.

Compiled, h8 is the sign bit; uncompiled, it is not. Nothing here depends on which.
"""

from typing import Final

from mypy_extensions import i64

HASHES: Final = 4096


def only(square: i64) -> i64:
    one: i64 = 1
    return one << square


def set_of(squares: list[int]) -> i64:
    members: i64 = 0
    for square in squares:
        members |= only(square)
    return members


def size(members: i64) -> i64:
    """Adds the bits in pairs, then in fours, then in bytes."""
    members -= (members >> 1) & 0x5555555555555555
    members = (members & 0x3333333333333333) + ((members >> 2) & 0x3333333333333333)
    members = (members + (members >> 4)) & 0x0F0F0F0F0F0F0F0F
    return ((members * 0x0101010101010101) >> 56) & 0x7F


def lowest(members: i64) -> i64:
    return size((members & -members) - 1)


def up_to_lowest(members: i64) -> i64:
    """Every square as far as the lowest member, or all of them if there is none."""
    return members ^ (members - 1)


def down_to_highest(members: i64) -> i64:
    """Every square from h8 down to the highest member, which must not be h8 itself."""
    members |= members >> 1
    members |= members >> 2
    members |= members >> 4
    members |= members >> 8
    members |= members >> 16
    members |= members >> 32
    return ~(members >> 1)


def whole_file(square: i64) -> i64:
    a_file: i64 = 0x0101010101010101
    return a_file << (square & 7)


def same_shade(square: i64) -> i64:
    light: i64 = 0x55AA55AA55AA55AA
    return light if light & only(square) else ~light


def forward(members: i64, step: i64) -> i64:
    """A rank up or down, for members that are not on the first or last."""
    return members << 8 if step > 0 else members >> 8


def distance(one: i64, other: i64) -> i64:
    """In king's moves."""
    files, ranks = (one & 7) - (other & 7), (one >> 3) - (other >> 3)
    return max(max(files, -files), max(ranks, -ranks))


def hashed(members: i64) -> i64:
    """A number below HASHES, on which every member has an effect."""
    return (members * 0x2545F4914F6CDD1D) >> 52 & (HASHES - 1)
