"""Lessons that ask for one move, and those that then ask for its reward."""

from chessapp.game.game import Game
from chessapp.review.geometry import rank
from chessapp.review.threats import after, best_captures, is_mate, worth
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.training.exercise import Exercise, Outcome, Ruling, first_of, right
from chessapp.training.lessons.conditions import Condition, loses_nothing, objection
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_LEAST_GAIN = 2
_MATE = 100
"""In pawns."""


class OneMove(Exercise):
    """Every move is right that meets all the conditions."""

    def __init__(self, game: Game, task: str, conditions: list[Condition]) -> None:
        super().__init__(game, game.head, task)
        self._conditions = conditions

    def rule(self, position: Position, move: Move) -> Ruling:
        objections = (condition(position, move) for condition in self._conditions)
        return next(filter(None, objections), Ruling(Outcome.SOLVED))

    def answer(self, position: Position) -> Move:
        moves = sorted(position.legal_moves(), key=lambda move: -worth(move))
        return first_of(move for move in moves if self.rule(position, move).outcome is not Outcome.WRONG)


class Combination(OneMove):
    """The move must also win material against every reply. The second move takes it."""

    def rule(self, position: Position, move: Move) -> Ruling:
        if is_mate(after(position, move)):
            return Ruling(Outcome.SOLVED)
        if self.moves_made(position):
            return self._rule_on_capture(position, move)
        ruling = super().rule(position, move)
        if ruling.outcome is Outcome.WRONG:
            return _keeps_a_gain(position, move) or ruling
        return self._defend(position, move)

    def _defend(self, position: Position, move: Move) -> Ruling:
        reached = after(position, move)
        gains = {reply: worth(move) + _gain_after(reached, reply) for reply in reached.legal_moves()}
        if not gains:
            return objection(QT_TRANSLATE_NOOP("lessons", "That is stalemate, only a draw."))
        defence = min(
            gains, key=lambda reply: (gains[reply], -worth(reply), not self._is_natural(reached, reply))
        )
        if gains[defence] >= _LEAST_GAIN:
            return right(defence, translate("lessons", "Good. Now take your prize."))
        text = QT_TRANSLATE_NOOP("lessons", "Now {piece} goes to {square}, and you win no piece.")
        return _keeps_a_gain(position, move) or objection(text, reached, defence)

    def _rule_on_capture(self, position: Position, move: Move) -> Ruling:
        first, reply = self.moves_made(position)
        needed = _LEAST_GAIN - worth(first) + worth(reply)
        if _net_gain(position, move) >= min(needed, _most_to_gain(position)):
            return Ruling(Outcome.SOLVED)
        if move.captured is None:
            return objection(QT_TRANSLATE_NOOP("lessons", "There is a piece to take. Take it now."))
        bigger = objection(QT_TRANSLATE_NOOP("lessons", "You can take something bigger."))
        return (worth(move) >= needed and loses_nothing(position, move)) or bigger

    @staticmethod
    def _is_natural(position: Position, reply: Move) -> bool:
        """It moves the dearest of the pieces that are attacked."""
        board = position.board
        attacked = [
            rank(piece)
            for square, piece in board.pieces(position.turn).items()
            if board.is_attacked(square, position.turn.opponent)
        ]
        return rank(reply.piece) == max(attacked, default=None)


def _keeps_a_gain(position: Position, move: Move) -> Ruling | None:
    """Where a piece is to be won, a fair trade is not enough."""
    return loses_nothing(position, move, max(worth(move) - 1, 0))


def _gain_after(position: Position, reply: Move) -> int:
    """What the solver can then win by captures, less what the reply took. A check must be answered."""
    reached = after(position, reply)
    return (_most_to_gain(reached) if reached.is_check() else best_captures(reached)) - worth(reply)


def _most_to_gain(position: Position) -> int:
    return max((_net_gain(position, move) for move in position.legal_moves()), default=-_MATE)


def _net_gain(position: Position, move: Move) -> int:
    return worth(move) - best_captures(after(position, move))
