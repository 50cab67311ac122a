"""Sides and pieces as they are named in sentences."""

from collections.abc import Sequence
from functools import reduce

from chessapp.rules.board import Board
from chessapp.rules.colour import WHITE, Colour
from chessapp.rules.piece import Piece
from chessapp.rules.squares import Square, square_name
from chessapp.rules.variants import Variant
from chessapp.translation import Translation, translate


def colour_name(colour: Colour) -> str:
    return translate("rules", "White") if colour is WHITE else translate("rules", "Black")


def piece_name(piece: Piece) -> str:
    return translate("pieces", piece.name)


def coloured_name(piece: Piece) -> str:
    is_white = piece.colour is WHITE
    text = translate("rules", "White {piece}") if is_white else translate("rules", "Black {piece}")
    return text.format(piece=piece_name(piece))


def variant_name(variant: Variant) -> str:
    return translate("rules", variant.name)


def the_piece(piece: Piece) -> str:
    return translate("rules", "the {piece}").format(piece=piece_name(piece))


def plain_manner(piece: Piece) -> str:
    return translate("pieces", piece.plain_manner or piece.manner)


def listed(items: Sequence[str]) -> str:
    """For example "d7, d8 and f8"."""
    if len(items) < 2:
        return items[0] if items else ""
    # Not by `join`, since each must still be able to take its case.
    others = reduce(Translation("{0}, {1}").format, items[:-1])
    return translate("rules", "{others} and {last}").format(others=others, last=items[-1])


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def piece_on(board: Board, square: Square) -> str:
    """For example "the bishop on b4"."""
    piece = board.squares[square]
    assert piece is not None
    return translate("rules", "the {piece} on {square}").format(
        piece=piece_name(piece), square=square_name(square)
    )
