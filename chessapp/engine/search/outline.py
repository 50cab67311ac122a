"""A position reduced to which squares each side holds, which is cheap to carry from move to move."""

from typing import final

from mypy_extensions import i64

from chessapp.engine.search.square_sets import only
from chessapp.rules.moves import Move
from chessapp.rules.position import Position


@final
class Outline:
    """`own` is the side to move."""

    def __init__(self) -> None:
        self.own: i64 = 0
        self.enemy: i64 = 0
        self.pawns: i64 = 0
        """Of both sides."""
        self.own_king: i64 = 0
        self.enemy_king: i64 = 0

    def trace(self, position: Position) -> None:
        self.own = self.enemy = self.pawns = 0
        for square, piece in enumerate(position.board.squares):
            if piece is None:
                continue
            if piece.colour is position.turn:
                self.own |= only(square)
            else:
                self.enemy |= only(square)
            if piece.is_pawn:
                self.pawns |= only(square)
        self.own_king = position.board.king_square(position.turn)
        self.enemy_king = position.board.king_square(position.turn.opponent)

    def follow(self, before: "Outline", move: Move | None) -> None:
        """After a pass, or a move that touches only its origin and its target."""
        self.own, self.enemy, self.pawns = before.enemy, before.own, before.pawns
        self.own_king, self.enemy_king = before.enemy_king, before.own_king
        if move is not None:
            self.own &= ~only(move.target)
            self.enemy ^= only(move.origin) | only(move.target)
            self.pawns &= ~(only(move.origin) | only(move.target))
            if move.placed.is_pawn:
                self.pawns |= only(move.target)
            elif move.piece.is_royal:
                self.enemy_king = move.target
