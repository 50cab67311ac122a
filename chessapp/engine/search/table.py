"""The transposition table: what earlier searches found out, in a fixed amount of memory."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from chessapp.engine.search.scores import INFINITE, SLOWEST_MATE, is_mate
from chessapp.rules.moves import Move

_BYTES_PER_SLOT: Final = 128
"""With room for the capture that it may keep alive."""
_SMALL: Final = 0x7F
_SCORE: Final = 0xFFFF


@final
class Entry:
    """The true score lies between two bounds. A mate is counted from this position, not from the root."""

    def __init__(self) -> None:
        self.move: Move | None = None
        self.depth: i64 = 0
        self.estimate: i64 = 0
        self.lower: i64 = -INFINITE
        self.upper: i64 = INFINITE

    def decides(self, ply: i64, alpha: i64, beta: i64) -> bool:
        """Whether the score is known to lie outside the window."""
        return _shift_mate(self.lower, -ply) >= beta or _shift_mate(self.upper, -ply) <= alpha

    def verdict(self, ply: i64, beta: i64) -> i64:
        """The bound that decides."""
        lower = _shift_mate(self.lower, -ply)
        return lower if lower >= beta else _shift_mate(self.upper, -ply)

    def correct(self, estimate: i64) -> i64:
        """Brings an estimate within the bounds, though never as far as a mate."""
        corrected = min(max(estimate, self.lower), self.upper)
        return estimate if is_mate(corrected) else corrected


@final
class Table:
    """A slot is two words side by side, its key and its numbers, so that a look costs one read of memory."""

    def __init__(self, megabytes: int) -> None:
        size = megabytes * (1 << 20) // _BYTES_PER_SLOT
        self._size: i64 = size
        self._words: Final = vec[i64]([-1] * (2 * size))
        self._moves: Final[list[Move | None]] = [None] * size
        self._generation: i64 = 0
        self._found: Final = Entry()

    def grow_older(self) -> None:
        """From now on, what is stored already gives way to anything new."""
        self._generation = (self._generation + 1) & _SMALL

    def find(self, key: i64) -> Entry | None:
        """The entry is good until the next look."""
        slot, entry = key % self._size, self._found
        if self._words[2 * slot] != key:
            return None
        numbers = self._words[2 * slot + 1]
        entry.move = self._moves[slot]
        entry.depth = numbers >> 7 & _SMALL
        entry.estimate = (numbers >> 14 & _SCORE) - INFINITE
        entry.lower = (numbers >> 30 & _SCORE) - INFINITE
        entry.upper = (numbers >> 46) - INFINITE
        return entry

    def store(
        self, key: i64, move: Move | None, depth: i64, ply: i64, estimate: i64, lower: i64, upper: i64
    ) -> None:
        slot = key % self._size
        old = self._words[2 * slot + 1]
        is_deeper = old >= 0 and old & _SMALL == self._generation and old >> 7 & _SMALL > depth + 2
        if is_deeper and lower != upper:
            return
        if move is not None or self._words[2 * slot] != key:
            self._moves[slot] = move
        self._words[2 * slot] = key
        self._words[2 * slot + 1] = (
            self._generation
            | min(depth, _SMALL) << 7
            | (estimate + INFINITE) << 14
            | (_shift_mate(lower, ply) + INFINITE) << 30
            | (_shift_mate(upper, ply) + INFINITE) << 46
        )


def _shift_mate(score: i64, plies: i64) -> i64:
    if SLOWEST_MATE <= score < INFINITE:
        return score + plies
    return score - plies if -INFINITE < score <= -SLOWEST_MATE else score
