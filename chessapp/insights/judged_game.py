"""A person's moves in a game that has scores, from a review or from the site that it was played on."""

from enum import Enum
from typing import NamedTuple

from chessapp.engine.client_text import Score
from chessapp.game.game import Game
from chessapp.game.move_time import move_time
from chessapp.review.accuracy import move_weights
from chessapp.review.appraisal import CHECKMATED
from chessapp.review.features import is_ending
from chessapp.review.record import Step, stored_review
from chessapp.review.scale import loss_between, verdict_on
from chessapp.review.scores import given_scores
from chessapp.rules.colour import Colour
from chessapp.rules.position import Position
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_MOVES_OF_THE_OPENING = 10


class Phase(Enum):
    OPENING = QT_TRANSLATE_NOOP("insights", "Opening")
    MIDDLEGAME = QT_TRANSLATE_NOOP("insights", "Middlegame")
    ENDGAME = QT_TRANSLATE_NOOP("insights", "Endgame")

    @property
    def title(self) -> str:
        return translate("insights", self.value)

    @property
    def noun(self) -> str:
        """As it stands in a sentence."""
        nouns = (
            translate("insights", "the opening"),
            translate("insights", "the middlegame"),
            translate("insights", "the endgame"),
        )
        return dict(zip(Phase, nouns, strict=True))[self]


class JudgedMove(NamedTuple):
    step: Step
    phase: Phase
    weight: float
    ply: int


class JudgedGame(NamedTuple):
    id: int
    moves: list[JudgedMove]
    is_reviewed: bool
    """Only a review knows the tactics."""


def judged(game_id: int, game: Game, side: Colour) -> JudgedGame | None:
    review = stored_review(game)
    steps = _given_steps(game) if review is None else review.steps
    position, moves = Position(game.start), []
    for step, weight in zip(steps[1:], move_weights([step.white_percent for step in steps]), strict=True):
        if position.turn is side and step.loss is not None:
            moves.append(JudgedMove(step, _phase_of(position), weight, len(position.history) + 1))
        assert step.node.move is not None
        position.push(step.node.move)
    return JudgedGame(game_id, moves, review is not None) if moves else None


def _given_steps(game: Game) -> list[Step]:
    """As far as the scores go without a gap. The start has none, so the first move may not be judged."""
    scores = given_scores(game)
    steps = [Step(game.root, scores.get(0, Score()))]
    for ply, node in enumerate(game.head.path(), 1):
        if (score := CHECKMATED.score if node.san.endswith("#") else scores.get(ply)) is None:
            break
        loss = loss_between(steps[-1].score, score) if ply - 1 in scores else None
        steps.append(Step(node, score, loss, verdict_on(loss or 0), time=move_time(game, node)))
    return steps


def _phase_of(position: Position) -> Phase:
    if is_ending(position.board):
        return Phase.ENDGAME
    return Phase.OPENING if position.fullmove_number <= _MOVES_OF_THE_OPENING else Phase.MIDDLEGAME
