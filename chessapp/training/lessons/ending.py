"""Lessons in beating a lone king that defends as well as can be."""

from chessapp.review.threats import after, is_mate
from chessapp.rules.moves import Move, Promotion
from chessapp.rules.position import Position
from chessapp.training.exercise import Exercise, Outcome, Ruling, first_of, right
from chessapp.training.lessons.conditions import objection
from chessapp.training.lessons.tables import NO_WIN, moves_to_win
from chessapp.translation import QT_TRANSLATE_NOOP

_SPARE_MOVES = 0.6
"""The methods that people learn take about this much longer than perfect play."""


class Ending(Exercise):
    """Mate solves it, or a promotion that wins. Only a move that gives up the win or a piece is wrong."""

    def rule(self, position: Position, move: Move) -> Ruling:
        reached = after(position, move)
        if _moves_left(position, move) == 0:
            return Ruling(Outcome.SOLVED)
        if not reached.legal_moves():
            return objection(QT_TRANSLATE_NOOP("lessons", "No check, and no move left: that is stalemate."))
        defence = max(reached.legal_moves(), key=lambda reply: _resistance(reached, reply))
        if _moves_left(position, move) != NO_WIN:
            return right(defence)
        if defence.captured is not None:
            return objection(
                QT_TRANSLATE_NOOP("lessons", "Now the king takes your {victim}."), reached, defence
            )
        if isinstance(move, Promotion):
            return objection(
                QT_TRANSLATE_NOOP("lessons", "That piece cannot give checkmate with only a king.")
            )
        text = QT_TRANSLATE_NOOP("lessons", "From {square} the king can stop your pawn. That is only a draw.")
        return objection(text, reached, defence)

    def answer(self, position: Position) -> Move:
        moves = [move for move in position.legal_moves() if _moves_left(position, move) != NO_WIN]
        return first_of(sorted(moves, key=lambda move: _moves_left(position, move)))

    def par(self) -> int:
        shortest = _distance(self.position)
        return shortest + round(_SPARE_MOVES * (shortest - 1))


def _moves_left(position: Position, move: Move) -> int:
    reached = after(position, move)
    left = 0 if is_mate(reached) else moves_to_win(reached.board)
    return 0 if isinstance(move, Promotion) and left != NO_WIN else left


def _distance(position: Position) -> int:
    return 1 + min((_moves_left(position, move) for move in position.legal_moves()), default=NO_WIN)


def _resistance(position: Position, reply: Move) -> tuple[bool, int]:
    return reply.captured is not None, _distance(after(position, reply))
