"""A review is stored in the game itself, and can be read back from it with no engine."""

import re
from typing import NamedTuple

from chessapp.engine.client_text import Score
from chessapp.game.comments import command_of, with_command
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.review.accuracy import game_accuracy, move_weights
from chessapp.review.appraisal import CHECKMATED
from chessapp.review.notes import ReviewNote
from chessapp.review.scale import Verdict, for_white, loss_between, verdict_on, white_percent
from chessapp.review.signature import is_signed, sign
from chessapp.review.survey import Survey
from chessapp.rules.colour import BLACK, WHITE, Colour
from chessapp.rules.moves import NullMove

_EVAL = re.compile(r"#([-+]?[0-9]{1,4})|([-+]?[0-9]{1,10}(?:\.[0-9]+)?)")


class Step(NamedTuple):
    """The start of the game or a move, with the score of the side that is then to move."""

    node: Node
    score: Score
    loss: float | None = None
    """None for the start, and for a pass."""

    @property
    def turn(self) -> Colour:
        return _turn_after(self.node)

    @property
    def verdict(self) -> Verdict | None:
        return verdict_on(self.loss or 0)


class Review(NamedTuple):
    steps: list[Step]
    """As far as the game had got when it was reviewed."""

    def moves_by(self, side: Colour) -> list[Step]:
        return [step for step in self.steps if step.loss is not None and step.turn is not side]

    def accuracy(self, side: Colour) -> float | None:
        """None for a side that made no move."""
        weights = move_weights([white_percent(step.score, step.turn) for step in self.steps])
        weight_of = dict(zip(self.steps[1:], weights, strict=True))
        moves = self.moves_by(side)
        losses = [step.loss or 0 for step in moves]
        return game_accuracy(losses, [weight_of[step] for step in moves]) if moves else None

    def marked(self, side: Colour, *verdicts: Verdict) -> list[Node]:
        return [step.node for step in self.moves_by(side) if step.verdict in verdicts]

    def covers(self, game: Game) -> bool:
        return self.steps[-1].node is game.head


def store_review(game: Game, survey: Survey, engine: str) -> None:
    """Replaces an earlier review. The game must still begin with the moves that were surveyed."""
    nodes = [game.root, *game.head.path()][: len(survey.positions)]
    sign(game, engine)
    for node, criticism in zip(nodes[1:], survey.criticisms(), strict=True):
        note = ReviewNote(game, node)
        note.erase()
        if criticism is not None:
            note.write(criticism)
    for node, appraisal in zip(nodes, survey.appraisals(), strict=True):
        node.comment = with_command(node.comment, "eval", _eval_text(appraisal.score, _turn_after(node)))


def erase_review_from(game: Game, node: Node) -> None:
    """The review's notes, and anybody's scores, on that move and all after it."""
    for each in (node, *node.descendants()):
        ReviewNote(game, each).erase()
        each.comment = with_command(each.comment, "eval", None)


def stored_review(game: Game) -> Review | None:
    if not is_signed(game):
        return None
    steps: list[Step] = []
    for node in (game.root, *game.head.path()):
        if (score := _stored_score(node)) is None:
            break
        is_judged = bool(steps) and not isinstance(node.move, NullMove)
        steps.append(Step(node, score, loss_between(steps[-1].score, score) if is_judged else None))
    return Review(steps) if len(steps) > 1 else None


def _turn_after(node: Node) -> Colour:
    return BLACK if node.is_white_move else WHITE


def _eval_text(score: Score, turn: Colour) -> str | None:
    """By custom a checkmate has none."""
    centipawns, mate = for_white(score, turn)
    return f"{centipawns / 100:.2f}" if mate is None else f"#{mate}" if mate else None


def _stored_score(node: Node) -> Score | None:
    if node.san.endswith("#"):
        return CHECKMATED.score
    match = _EVAL.match(command_of(node.comment, "eval") or "")
    if match is None:
        return None
    score = Score(0, int(match[1])) if match[1] else Score(round(100 * float(match[2])))
    return for_white(score, _turn_after(node))
