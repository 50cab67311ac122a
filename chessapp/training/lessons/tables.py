"""Perfect play against a lone king, from the tables that tools/solve_endings.py makes."""

from functools import lru_cache
from zipfile import ZipFile

from chessapp.resource_files import resource_path
from chessapp.rules.board import Board
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.squares import file_of, rank_of, square_name

TABLES_FILE = "training/endings.zip"
ENDINGS = ("Q", "R", "RR", "P")
"""What White has beside the king."""
NO_WIN = 255


def ending_of(board: Board) -> str:
    """Empty unless Black has only a king."""
    letters = "".join(piece.letter for piece in board.pieces(WHITE).values() if not piece.royal)
    return letters if len(board.pieces(BLACK)) == 1 and board.has_both_kings() else ""


def moves_to_win(board: Board) -> int:
    """With Black to move: White's moves until mate, or until a promotion that wins, with no piece lost."""
    if (ending := ending_of(board)) not in ENDINGS:
        return NO_WIN
    king = board.king_square(WHITE)
    # The tables hold only the king's squares from which the others follow by reflection.
    mirror = (7 if file_of(king) > 3 else 0) | (56 if rank_of(king) > 3 and ending != "P" else 0)
    index = 0
    for square in [*(each for each in board.pieces(WHITE) if each != king), board.king_square(BLACK)]:
        index = 64 * index + (square ^ mirror)
    return _table(f"{ending}/{square_name(king ^ mirror)}")[index]


@lru_cache(16)
def _table(name: str) -> bytes:
    with ZipFile(resource_path(TABLES_FILE)) as tables:
        return tables.read(name)
