"""What one side attacks, and with what: the things that a person sees without calculating."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.square_sets import lowest, only
from chessapp.engine.search.tactics import Tactics
from chessapp.rules.board import Board
from chessapp.rules.piece import Piece

GRADES: Final = 6
"""No piece, a pawn, a minor piece, a rook, a queen and the king."""
_KING: Final = GRADES - 1

SAFE: Final = 0
DEFENDED: Final = 1
UNDEFENDED: Final = 2
ATTACKED_BY_LESS: Final = 3
DANGERS: Final = 4


@final
class Control:
    def __init__(self, tactics: Tactics, board: Board, side: i64, occupied: i64) -> None:
        """`side` holds the squares of this side's pieces."""
        self._tactics: Final = tactics
        self._squares: Final = board.squares
        self._side: i64 = side
        self._by_pawns: i64 = 0
        self._by_minors: i64 = 0
        self._by_rooks: i64 = 0
        self.attacked: i64 = 0
        while side:
            square = lowest(side)
            side &= side - 1
            piece = board.squares[square]
            if piece is not None:
                self._add(grade_of(tactics, piece), tactics.attacks(piece, square, occupied))

    def danger_on(self, square: i64, piece: Piece, enemy: "Control") -> i64:
        """To this side's piece on that square."""
        bit = only(square)
        if not enemy.attacked & bit:
            return SAFE
        grade = grade_of(self._tactics, piece)
        if (
            (grade > 1 and enemy._by_pawns & bit)
            or (grade > 2 and enemy._by_minors & bit)
            or (grade > 3 and enemy._by_rooks & bit)
        ):
            return ATTACKED_BY_LESS
        return DEFENDED if self.attacked & bit else UNDEFENDED

    def endangered(self, enemy: "Control") -> i64:
        """The squares of this side's pieces, the king aside, that the enemy seems able to win."""
        found: i64 = 0
        remaining = self._side & enemy.attacked
        while remaining:
            square = lowest(remaining)
            remaining &= remaining - 1
            piece = self._squares[square]
            if piece is not None and not piece.is_royal and self.danger_on(square, piece, enemy) > DEFENDED:
                found |= only(square)
        return found

    def highest_grade(self, squares: i64) -> i64:
        """Among this side's pieces on those squares."""
        highest: i64 = 0
        squares &= self._side
        while squares:
            highest = max(highest, grade_of(self._tactics, self._squares[lowest(squares)]))
            squares &= squares - 1
        return highest

    def _add(self, grade: i64, attacks: i64) -> None:
        self.attacked |= attacks
        if grade == 1:
            self._by_pawns |= attacks
        elif grade == 2:
            self._by_minors |= attacks
        elif grade == 3:
            self._by_rooks |= attacks


def grade_of(tactics: Tactics, piece: Piece | None) -> i64:
    if piece is not None and piece.is_royal:
        return _KING
    return min((tactics.worth(piece) + 100) // 200, _KING - 1)
