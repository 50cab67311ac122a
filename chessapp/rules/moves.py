"""Moves: immutable commands that each carry their own inverse."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from chessapp.rules.squares import NO_SQUARE, Square, file_of, rank_of, square_at, square_name
from chessapp.rules.zobrist import CASTLING_KEYS

if TYPE_CHECKING:
    from chessapp.rules.board import Board
    from chessapp.rules.piece import Piece


@mypyc_attr(acyclic=True)
class Move:
    """`piece` leaves `origin`, `placed` arrives on `target`, and `captured` leaves the board."""

    def __init__(
        self, piece: Piece, origin: Square, target: Square, captured: Piece | None, placed: Piece
    ) -> None:
        self.piece: Final = piece
        self.origin: Final = origin
        self.target: Final = target
        self.captured: Final = captured
        self.placed: Final = placed

    def execute(self, board: Board) -> None:
        board.clear(self.origin)
        board.put(self.target, self.placed)

    def undo(self, board: Board) -> None:
        captured = self.captured
        board.clear(self.target)
        if captured is not None:
            board.put(self.captured_on(), captured)
        board.put(self.origin, self.piece)

    def captured_on(self) -> Square:
        return self.target

    def recaptures(self, previous: Move | None) -> bool:
        return previous is not None and previous.captured is not None and previous.target == self.target

    def key_change(self) -> int:
        """What the pieces' part of the Zobrist key changes by."""
        change = self.piece.keys[self.origin] ^ self.placed.keys[self.target]
        captured = self.captured
        return change if captured is None else change ^ captured.keys[self.captured_on()]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Move)
            and self.origin == other.origin
            and self.target == other.target
            and self.piece is other.piece
            and self.placed is other.placed
            and self.captured is other.captured
            and type(self) is type(other)
        )

    def __hash__(self) -> int:
        return (self.placed.index * 64 + self.origin) * 64 + self.target

    def __repr__(self) -> str:
        return f"{type(self).__name__}({square_name(self.origin)}, {square_name(self.target)})"


@final
@mypyc_attr(acyclic=True)
class NormalMove(Move):
    def __init__(self, piece: Piece, origin: Square, target: Square, captured: Piece | None) -> None:
        super().__init__(piece, origin, target, captured, piece)


@final
@mypyc_attr(acyclic=True)
class Promotion(Move):
    """A pawn leaves and another piece arrives."""


@final
@mypyc_attr(acyclic=True)
class EnPassant(Move):
    """The one capture whose victim is not on the target square."""

    def execute(self, board: Board) -> None:
        super().execute(board)
        board.clear(self.captured_on())

    def captured_on(self) -> Square:
        return square_at(file_of(self.target), rank_of(self.origin))


@final
@mypyc_attr(acyclic=True)
class Castle(Move):
    """King and rook end on the same files wherever they began, which covers Chess960 too."""

    def __init__(self, king: Piece, origin: Square, rook: Piece, rook_origin: Square) -> None:
        kingside, rank = rook_origin > origin, rank_of(origin)
        target = square_at(6 if kingside else 2, rank)
        rook_target = square_at(5 if kingside else 3, rank)
        super().__init__(king, origin, target, None, king)
        self.kingside: Final = kingside
        self.rook: Final = rook
        self.rook_origin: Final = rook_origin
        self.rook_target: Final = rook_target
        self.right_key: Final = CASTLING_KEYS[rook_origin]
        king_path = _path(origin, target)
        self.king_passes: Final = king_path[:-1]
        self.must_be_empty: Final = [
            square
            for square in dict.fromkeys(king_path + _path(rook_origin, rook_target))
            if square != origin and square != rook_origin
        ]

    def execute(self, board: Board) -> None:
        # Lift both before placing either: in Chess960 one may land where the other stood.
        board.clear(self.origin)
        board.clear(self.rook_origin)
        board.put(self.target, self.piece)
        board.put(self.rook_target, self.rook)

    def undo(self, board: Board) -> None:
        board.clear(self.target)
        board.clear(self.rook_target)
        board.put(self.origin, self.piece)
        board.put(self.rook_origin, self.rook)

    def key_change(self) -> int:
        return super().key_change() ^ self.rook.keys[self.rook_origin] ^ self.rook.keys[self.rook_target]

    def is_forfeited_by(self, move: Move) -> bool:
        return (
            move.origin == self.origin or move.origin == self.rook_origin or move.target == self.rook_origin
        )

    def has_free_path(self, board: Board) -> bool:
        """FIDE 3.8.2: nothing in the way, and the king neither starts on nor crosses an attacked square."""
        for square in self.must_be_empty:
            if board.squares[square] is not None:
                return False
        enemy = self.piece.colour.opponent
        for square in self.king_passes:
            if board.is_attacked(square, enemy):
                return False
        return not board.is_attacked(self.origin, enemy)


@final
@mypyc_attr(acyclic=True)
class NullMove(Move):
    """Passing the turn: never legal, but annotators and the search use it to show a threat."""

    def __init__(self, king: Piece) -> None:
        super().__init__(king, NO_SQUARE, NO_SQUARE, None, king)

    def execute(self, board: Board) -> None:
        pass

    def undo(self, board: Board) -> None:
        pass

    def key_change(self) -> int:
        return 0

    def __repr__(self) -> str:
        return "NullMove()"


def _path(origin: Square, target: Square) -> list[Square]:
    """The squares along a rank after `origin`, up to and including `target`."""
    if target >= origin:
        return list(range(origin + 1, target + 1))
    return list(range(origin - 1, target - 1, -1))
