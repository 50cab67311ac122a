"""Hints in steps: the idea, the piece, the move."""

from typing import NamedTuple

from chessapp.game.shapes import BLUE, Shape
from chessapp.review.wording import arrow
from chessapp.rules.position import Position
from chessapp.rules.squares import square_name
from chessapp.rules.wording import piece_name, piece_on
from chessapp.training.exercise import Exercise
from chessapp.translation import translate


class Hint(NamedTuple):
    words: str
    shapes: tuple[Shape, ...] = ()
    is_last: bool = False


def hints_for(exercise: Exercise, position: Position) -> list[Hint]:
    """The idea is of use only for the first move, and the piece only if there is a choice of pieces."""
    move, hints = exercise.answer(position), []
    piece = piece_on(position.board, move.origin)
    if exercise.idea and not exercise.moves_made(position):
        hints.append(Hint(exercise.idea))
    if len(position.board.pieces(position.turn)) > 1:
        look = translate("exercises", "Look at {piece}.").format(piece=piece)
        hints.append(Hint(look, (Shape(move.origin, move.origin, BLUE),)))
    pointer = arrow(position, move, BLUE)
    if move.placed is move.piece:
        text = translate("exercises", "Move {piece} to {square}.")
    else:
        text = translate("exercises", "Move {piece} to {square}, and make it a {choice}.")
    words = text.format(piece=piece, square=square_name(pointer.target), choice=piece_name(move.placed))
    return [*hints, Hint(words, (pointer,), is_last=True)]
