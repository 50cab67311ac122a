"""A review is stored in the game itself, and can be read back from it with no engine."""

from collections.abc import Sequence
from typing import NamedTuple

from chessapp.engine.client_text import Score
from chessapp.game.game import Game
from chessapp.game.move_time import MoveTime, move_time
from chessapp.game.node import Node
from chessapp.review.accuracy import game_accuracy, move_weights
from chessapp.review.findings import Findings
from chessapp.review.haste import haste_words
from chessapp.review.motifs import Motif
from chessapp.review.notes import ReviewNote
from chessapp.review.remark import Remark
from chessapp.review.scale import GRAVE_FAULTS, Verdict, loss_between, verdict_on, white_percent
from chessapp.review.scores import (
    erase_score,
    given_scores,
    protect_given_scores,
    stored_score,
    turn_after,
    write_score,
)
from chessapp.review.signature import sign, signature_of
from chessapp.review.survey import Survey
from chessapp.rules.colour import Colour
from chessapp.rules.moves import NullMove
from chessapp.rules.position import Position


class Step(NamedTuple):
    """The start of the game or a move, with the score of the side that is then to move."""

    node: Node
    score: Score
    loss: float | None = None
    """None for the start, and for a pass."""
    verdict: Verdict | None = None
    motif: Motif | None = None
    is_missed: bool = False
    time: MoveTime | None = None

    @property
    def turn(self) -> Colour:
        return turn_after(self.node)

    @property
    def white_percent(self) -> float:
        return white_percent(self.score, self.turn)


class Review(NamedTuple):
    steps: list[Step]
    """As far as the game had got when it was reviewed."""
    engine: str

    def moves_by(self, side: Colour) -> list[Step]:
        return [step for step in self.steps if step.loss is not None and step.turn is not side]

    def accuracy(self, side: Colour) -> float | None:
        """None for a side that made no move."""
        weights = move_weights([step.white_percent for step in self.steps])
        weight_of = dict(zip(self.steps[1:], weights, strict=True))
        moves = self.moves_by(side)
        losses = [step.loss or 0 for step in moves]
        return game_accuracy(losses, [weight_of[step] for step in moves]) if moves else None

    def marked(self, side: Colour, *verdicts: Verdict) -> list[Node]:
        return [step.node for step in self.moves_by(side) if step.verdict in verdicts]

    def covers(self, game: Game) -> bool:
        return self.steps[-1].node is game.head


def survey_of(game: Game) -> Survey:
    drawn = game.status.is_over and game.status.winner is None
    return Survey(Position(game.start), game.moves(), drawn, given_scores(game))


def store_review(game: Game, findings: Findings, remarks: Sequence[Remark | None], engine: str) -> None:
    """Replaces an earlier review. The game must still begin with the moves that were surveyed."""
    nodes = [game.root, *game.head.path()][: len(findings.positions)]
    protect_given_scores(game)
    sign(game, engine)
    for node, remark in zip(nodes[1:], remarks, strict=True):
        note = ReviewNote(game, node)
        note.erase()
        if remark is not None:
            haste = haste_words(node.san, move_time(game, node)) if remark.verdict in GRAVE_FAULTS else ""
            note.write(remark._replace(aside=f"{remark.aside} {haste}".strip()))
    for node, score in zip(nodes, findings.scores(), strict=True):
        write_score(node, score)


def erase_review_from(game: Game, node: Node) -> None:
    """The review's notes, and anybody's scores, on that move and all after it."""
    for each in (node, *node.descendants()):
        ReviewNote(game, each).erase()
        erase_score(each)


def stored_review(game: Game) -> Review | None:
    if (signature := signature_of(game)) is None or (score := stored_score(game.root)) is None:
        return None
    steps = [Step(game.root, score)]
    for node in game.head.path():
        if (score := stored_score(node)) is None:
            break
        loss = None if isinstance(node.move, NullMove) else loss_between(steps[-1].score, score)
        note = ReviewNote(game, node)
        # Format 1 marked every move by its loss, and so did not store the verdicts.
        verdict = verdict_on(loss or 0) if signature.version == "1" else note.verdict
        steps.append(Step(node, score, loss, verdict, note.motif, note.is_missed, move_time(game, node)))
    return Review(steps, signature.engine) if len(steps) > 1 else None
