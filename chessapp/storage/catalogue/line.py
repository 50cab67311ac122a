"""A main line in two bytes a move: the origin and the target, with the kind of move in their top bits."""

from collections.abc import Iterator
from typing import Final

from chessapp.notation.fen import diagram_from_fen
from chessapp.pgn.tags import usual_start
from chessapp.rules.moves import Castle, EnPassant, Move, NullMove, Promotion
from chessapp.rules.position import Position
from chessapp.rules.setup import Setup
from chessapp.rules.variants import STANDARD, variant_named
from chessapp.translation import translate

SQUARE_BITS: Final = 0x3F
CASTLING: Final = 0x40
"""Its target is the square of the rook."""
EN_PASSANT: Final = 0x80
PASS: Final = 0xC0
KIND_BITS: Final = 0xC0C0
_PROMOTIONS: Final = {"Q": 0x4000, "R": 0x4040, "B": 0x4080, "N": 0x40C0, "C": 0x8000}


def code_of(move: Move) -> int:
    if isinstance(move, Castle):
        return move.origin | move.rook_origin << 8 | CASTLING
    if isinstance(move, NullMove):
        return PASS
    code = move.origin | move.target << 8
    if isinstance(move, Promotion):
        return code | _PROMOTIONS[move.placed.letter]
    return code | EN_PASSANT if isinstance(move, EnPassant) else code


def move_coded(position: Position, code: int) -> Move:
    """Raises a ValueError unless it is a legal move or a pass."""
    if code == PASS:
        return position.null_move()
    piece = position.board.squares[code & SQUARE_BITS]
    if piece is not None and piece.colour is position.turn:
        is_castling = code & KIND_BITS == CASTLING
        moves = (
            position.legal_moves() if is_castling else position.legal_moves_to(piece, code >> 8 & SQUARE_BITS)
        )
        for move in moves:
            if code_of(move) == code:
                return move
    raise ValueError(translate("storage", "Its record is damaged"))


def line_to(position: Position) -> bytes:
    """The moves of its history."""
    line: list[int] = []
    for ply in position.history:
        code = code_of(ply.move)
        line.append(code & 0xFF)
        line.append(code >> 8)
    return bytes(line)


def moves_along(position: Position, line: bytes) -> Iterator[Move]:
    """Each move is made when the next is asked for."""
    for at in range(0, len(line) - 1, 2):
        move = move_coded(position, line[at] | line[at + 1] << 8)
        yield move
        position.push(move)


def play_line(position: Position, line: bytes) -> Position:
    for _ in moves_along(position, line):
        pass
    return position


def start_named(variant: str, fen: str | None) -> Setup:
    """No FEN stands for the usual start."""
    return usual_start(STANDARD) if fen is None else diagram_from_fen(fen, variant_named(variant) or STANDARD)
