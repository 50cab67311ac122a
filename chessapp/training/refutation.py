"""Weighing a try against the best move, and saying why it fails without giving that move away."""

from chessapp.game.shapes import RED
from chessapp.notation.san import write_san
from chessapp.notation.signs import shown
from chessapp.review.reasons import Comparison
from chessapp.review.remark import Demonstration
from chessapp.review.scale import Verdict, gravity, standing
from chessapp.review.threats import after
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.training.exercise import Outcome, Replies, Ruling
from chessapp.translation import translate


def loss_of(move: Move, beside: Move, replies: Replies) -> float:
    """The points of winning chance by which `move` is the worse of the two."""
    return gravity(replies[beside].preceded_by(beside).score, replies[move].score)


def is_nearly_as_good(move: Move, best: Move, replies: Replies) -> bool:
    return loss_of(move, best, replies) < Verdict.INACCURACY.least_loss


def refutation(position: Position, move: Move, best: Move, replies: Replies) -> Ruling:
    reply, reached = replies[move], after(position, move)
    if point := Comparison(position, move, replies[best].preceded_by(best), reply).punishment():
        return Ruling(Outcome.WRONG, shown(point.sentence(point.allowed)), point.demonstration(RED))
    if not reply.line:
        return Ruling(Outcome.WRONG, translate("exercises", "This leaves too few pieces for anyone to win."))
    if is_nearly_as_good(move, best, replies):
        return Ruling(
            Outcome.WRONG, translate("exercises", "That is no bad move, but there is a stronger one.")
        )
    text = translate("exercises", "After {reply} the chance is gone. {standing}.")
    words = text.format(reply=write_san(reached, reply.line[0]), standing=standing(reply.score, reached.turn))
    return Ruling(Outcome.WRONG, shown(words), Demonstration(reply.line[:1]))
