"""Lasting features of a position, as a player would name them."""

from chessapp.rules.board import Board
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.piece import Piece
from chessapp.rules.squares import Square, file_of, rank_of

QUEENS_VALUE = 9
_MOST_FORCE_IN_AN_ENDING = 13
_FORCE_TO_ATTACK_A_KING = 12


def advance(square: Square, side: Colour) -> int:
    """From 0 on that side's first rank to 7 on its last."""
    return abs(rank_of(square) - side.home_rank)


def pawns(board: Board, side: Colour) -> list[Square]:
    return [square for square, piece in board.pieces(side).items() if piece.promotes]


def is_officer(piece: Piece) -> bool:
    return not piece.royal and not piece.promotes


def officers(board: Board, side: Colour) -> list[Piece]:
    return [piece for piece in board.pieces(side).values() if is_officer(piece)]


def force(board: Board, side: Colour) -> int:
    return sum(piece.value for piece in officers(board, side))


def material_lead(board: Board, side: Colour) -> int:
    own, other = (force(board, each) + len(pawns(board, each)) for each in (side, side.opponent))
    return own - other


def is_ending(board: Board) -> bool:
    return all(force(board, side) <= _MOST_FORCE_IN_AN_ENDING for side in COLOURS)


def is_pawn_ending(board: Board) -> bool:
    return not any(officers(board, side) for side in COLOURS)


def can_attack_king(board: Board, side: Colour) -> bool:
    return force(board, side) >= _FORCE_TO_ATTACK_A_KING


def has_queen(board: Board, side: Colour) -> bool:
    return any(piece.value >= QUEENS_VALUE for piece in officers(board, side))


def pawns_ahead(board: Board, square: Square, side: Colour) -> list[Square]:
    """The other side's pawns that could stop or take a man of `side` there."""
    return [
        pawn
        for pawn in pawns(board, side.opponent)
        if abs(file_of(pawn) - file_of(square)) <= 1 and advance(pawn, side) > advance(square, side)
    ]


def passed_pawns(board: Board, side: Colour) -> list[Square]:
    return [pawn for pawn in pawns(board, side) if not pawns_ahead(board, pawn, side)]


def is_isolated(board: Board, pawn: Square, side: Colour) -> bool:
    return all(abs(file_of(other) - file_of(pawn)) != 1 for other in pawns(board, side))


def shelter(board: Board, side: Colour) -> list[Square]:
    """The pawns on the second and third ranks before a king that is still on its first two."""
    king = board.king_square(side)
    near = [pawn for pawn in pawns(board, side) if abs(file_of(pawn) - file_of(king)) <= 1]
    return [pawn for pawn in near if advance(pawn, side) <= 2] if advance(king, side) <= 1 else []


def distance(one: Square, other: Square) -> int:
    """In a king's steps."""
    return max(abs(file_of(one) - file_of(other)), abs(rank_of(one) - rank_of(other)))
