"""A priority queue of moves."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from chessapp.rules.moves import Move

_INDEX_BITS: Final = 12
_LAST_INDEX: Final = (1 << _INDEX_BITS) - 1


@final
class Shortlist:
    """Most searches take a move or two, so it never sorts."""

    def __init__(self) -> None:
        self.moves: list[Move] = []
        """Only those that have been given a promise are handed out."""
        self.count: i64 = 0
        # A promise and an index in one number, so that the best is found without touching the moves.
        self._ranks = vec[i64]()

    def clear(self) -> None:
        self.count = 0
        if self.moves:
            self.moves = []

    def promise(self, index: i64, promise: i64) -> None:
        if self.count == len(self._ranks):
            self._ranks = append(self._ranks, 0)
        self._ranks[self.count] = (promise << _INDEX_BITS) + _LAST_INDEX - index
        self.count += 1

    def add(self, move: Move, promise: i64) -> None:
        self.promise(len(self.moves), promise)
        self.moves.append(move)

    def take_best(self) -> Move:
        ranks = self._ranks
        self.count -= 1
        best = ranks[self.count]
        for slot in range(self.count):
            rank = ranks[slot]
            ranks[slot] = min(rank, best)
            best = max(rank, best)
        return self.moves[_LAST_INDEX - (best & _LAST_INDEX)]

    def drop_below(self, promise: i64) -> None:
        ranks, count = self._ranks, self.count
        self.count = 0
        for slot in range(count):
            if ranks[slot] >> _INDEX_BITS >= promise:
                ranks[self.count] = ranks[slot]
                self.count += 1
