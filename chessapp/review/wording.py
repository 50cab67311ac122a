"""Pieces, gains and moves as a review's sentences name them, and as it draws them."""

from collections import Counter

from chessapp.game.shapes import Shape
from chessapp.notation.uci import named_target
from chessapp.review.geometry import piece_at
from chessapp.review.playout import Spoils
from chessapp.rules.board import Board
from chessapp.rules.moves import Move
from chessapp.rules.piece import Piece
from chessapp.rules.position import Position
from chessapp.rules.squares import Square
from chessapp.rules.wording import listed, piece_name, piece_on, the_piece
from chessapp.translation import translate


def arrow(position: Position, move: Move, colour: str) -> Shape:
    """In Chess960 a castling king may stay where it is, so its arrow points at the rook."""
    return Shape(move.origin, named_target(move, position.variant), colour)


def the_piece_on(board: Board, square: Square) -> str:
    """A side has one king, so it needs no square."""
    piece = piece_at(board, square)
    return the_piece(piece) if piece.royal else piece_on(board, square)


def spoils_words(spoils: Spoils) -> str:
    """For example "a rook for a knight"."""
    if not spoils.taken:
        return translate("review", "material")
    if not spoils.given:
        return pieces_words(spoils.taken)
    return translate("review", "{taken} for {given}").format(
        taken=pieces_words(spoils.taken), given=pieces_words(spoils.given)
    )


def pieces_words(pieces: list[Piece]) -> str:
    return listed([_counted(piece, count) for piece, count in Counter(pieces).items()])


def _counted(piece: Piece, count: int) -> str:
    if count == 1:
        return translate("review", "a {piece}").format(piece=piece_name(piece))
    return translate("review", "{count} {piece}s", None, count).format(piece=piece_name(piece))
