"""Writes the tables of the lessons' endings, by working back from every mate.

An array has an axis of 64 squares for White's king, for each of White's other men, and for Black's king.
"""

import argparse
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

import chess
import numpy

from chessapp.training.lessons.tables import ENDINGS, NO_WIN, TABLES_FILE

Array = Any


class Solver:
    def __init__(self, ending: str, solved: dict[str, Array]) -> None:
        self._men, self._solved = f"K{ending}", solved
        self._squares = numpy.indices((64,) * (len(self._men) + 1), dtype=numpy.uint8, sparse=True)
        self._is_apart = numpy.ones((64,) * len(self._squares), bool)
        for one, other in combinations(self._squares, 2):
            self._is_apart &= one != other
        self._attacks = [self._attacks_of(axis) for axis in range(len(self._men))]
        self._is_check = numpy.logical_or.reduce(self._attacks)

    def solve(self) -> Array:
        """With Black to move, White's moves to win."""
        is_legal, can_move = self._is_apart & ~self._attacks[0], self._most(~self._is_check)
        black = numpy.where(is_legal & self._is_check & ~can_move, 0, NO_WIN).astype(numpy.uint8)
        while True:
            # A square on which the king takes a man has no win, so it is the king's best.
            white = numpy.where(self._is_apart, self._quickest(black), NO_WIN)
            longest = self._most(numpy.where(self._is_check, 0, white).astype(numpy.uint8))
            following = numpy.where(is_legal & can_move, longest, black)
            if numpy.array_equal(following, black):
                return black
            black = following

    def _quickest(self, black: Array) -> Array:
        least = numpy.full_like(black, NO_WIN)
        for axis, letter in enumerate(self._men):
            for origin, target in _steps(letter):
                reached = black[_at(axis, target)]
                if letter == "P" and target >= chess.A8:
                    best = numpy.minimum(self._solved["Q"], self._solved["R"])[_at(axis, target)]
                    reached = numpy.where(best == NO_WIN, NO_WIN, 0).astype(numpy.uint8)
                is_free = self._is_free(origin, target, [*range(axis), *range(axis + 1, black.ndim)])
                here = least[_at(axis, origin)]
                numpy.minimum(here, reached, out=here, where=is_free)
        return least + (least != NO_WIN)

    def _most(self, values: Array) -> Array:
        """Over the squares that Black's king can step to."""
        first = numpy.ascontiguousarray(numpy.moveaxis(values, -1, 0))
        around = [first[list(chess.SquareSet(steps))].max(axis=0) for steps in chess.BB_KING_ATTACKS]
        return numpy.stack(around, axis=-1)

    def _attacks_of(self, axis: int) -> Array:
        attacks, letter = numpy.zeros_like(self._is_apart), self._men[axis]
        others = [each for each in range(len(self._men)) if each != axis]
        for origin, target in _steps(letter, capturing=True):
            attacks[_at(axis, origin)][..., target : target + 1] |= self._is_free(origin, target, others)
        return attacks

    def _is_free(self, origin: int, target: int, axes: list[int]) -> Array:
        is_free, between = numpy.True_, list(chess.SquareSet.between(origin, target))
        for axis in axes:
            is_free = is_free & ~numpy.isin(self._squares[axis], between)
        return is_free


def _steps(letter: str, capturing: bool = False) -> Iterator[tuple[int, int]]:
    for origin in range(chess.A2, chess.A8) if letter == "P" else chess.SQUARES:
        board = chess.Board(None)
        board.set_piece_at(origin, chess.Piece.from_symbol(letter))
        targets = board.attacks(origin) if capturing else {move.to_square for move in board.legal_moves}
        yield from ((origin, target) for target in targets)


def _at(axis: int, square: int) -> tuple[slice, ...]:
    return (*[slice(None)] * axis, slice(square, square + 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path("resources", TABLES_FILE))
    solved: dict[str, Array] = {}
    with ZipFile(parser.parse_args().output, "w") as tables:
        for ending in ENDINGS:
            solved[ending] = table = Solver(ending, solved).solve()
            print(f"{ending}: at most {table[table != NO_WIN].max()} moves")
            for king in chess.SQUARES[: 64 if ending == "P" else 32]:
                if chess.square_file(king) < 4:
                    name = ZipInfo(f"{ending}/{chess.square_name(king)}")
                    tables.writestr(name, table[king].tobytes(), ZIP_LZMA)


if __name__ == "__main__":
    main()
