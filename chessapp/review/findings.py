"""What an engine has said about the positions of a game, and what follows for each move."""

from collections.abc import Mapping, Sequence

from chessapp.engine.client_text import Score
from chessapp.review.appraisal import Appraisal
from chessapp.review.game_positions import positions_along, settled_by_the_rules
from chessapp.review.question import Question
from chessapp.review.scale import Verdict, gravity, verdict_on, win_percent
from chessapp.rules.moves import Move, NullMove
from chessapp.rules.position import Position

_AGREEMENT, _CLEAR_LOSS = 3.5, 8
"""In points of winning chance."""


class Findings:
    def __init__(
        self, start: Position, moves: Sequence[Move], drawn: bool, given: Mapping[int, Score]
    ) -> None:
        """With `drawn`, a draw that can be claimed after the last move was claimed.

        `given` has the scores that came with the game, by ply.
        """
        self.moves, self.positions = list(moves), positions_along(start, moves)
        # One score alone says nothing about a move.
        self._given = {ply: score for ply, score in given.items() if ply - 1 in given or ply + 1 in given}
        self._best = settled_by_the_rules(self.positions, moves, drawn)
        self.settled = frozenset(self._best)
        """The plies that need no engine."""
        self.looked_at: set[int] = set()
        """Those that have had more than a glance."""
        self._rivals: dict[int, Appraisal] = {}
        self._checked_rivals: dict[int, Appraisal] = {}
        self._threats: dict[tuple[int, Move], Appraisal] = {}
        self._glanced_losses: list[float] = []

    def record(self, question: Question, appraisal: Appraisal) -> None:
        ply = question.ply
        if question.threatener is not None:
            self._threats[ply, question.threatener] = appraisal
        elif question.rival is not None:
            self._checked_rivals[ply] = appraisal.preceded_by(question.rival)
        else:
            if ply in self._best:
                self.looked_at.add(ply)
            if question.among:
                self._checked_rivals.pop(ply, None)
            (self._rivals if question.among else self._best)[ply] = appraisal

    def end_glances(self) -> None:
        """Every position has been answered once."""
        self._glanced_losses = self._losses()

    def appraisals(self) -> list[Appraisal]:
        """One for each position, in hindsight: none is worth less than the move that was made in it."""
        known = [self._best[len(self.moves)]]
        for ply in reversed(range(len(self.moves))):
            known.append(self._in_hindsight(ply, known[-1]))
        return [
            each._replace(threat=self._threats.get((ply, each.line[0])) if each.line else None)
            for ply, each in enumerate(reversed(known))
        ]

    def scores(self) -> list[Score]:
        """One for each position. Those that came with the game go before the engine's."""
        return [self._given.get(ply, known.score) for ply, known in enumerate(self.appraisals())]

    def rival_of(self, ply: int) -> Appraisal | None:
        """The best of the moves that were not played there, if it is known."""
        found = self._rivals.get(ply, self._best[ply])
        return found if found.line and found.line[0] != self.moves[ply] else None

    def verdicts(self) -> list[Verdict | None]:
        """One for each move. A slight loss counts only if the first glance saw it too."""
        return [
            verdict_on(loss) if loss >= _CLEAR_LOSS or verdict_on(glanced) is not None else None
            for loss, glanced in zip(self._losses(), self._glanced_losses, strict=True)
        ]

    def suspects(self, least_loss: float) -> list[int]:
        """The plies of the moves that may lose so much, the worst first. The engine's own choice may."""
        known, losses = self.appraisals(), self._losses()
        for ply, move in enumerate(self.moves):
            if not isinstance(move, NullMove):
                hoped = self._rivals.get(ply, self._best[ply]).score
                losses[ply] = max(losses[ply], gravity(hoped, known[ply + 1].score))
        suspects = (ply for ply, loss in enumerate(losses) if loss >= least_loss and ply not in self.settled)
        return sorted(suspects, key=lambda ply: -losses[ply])

    def _losses(self) -> list[float]:
        known, losses = [each.score for each in self.appraisals()], []
        for ply, move in enumerate(self.moves):
            # Scores from two sources would make a loss of their disagreement.
            scores = self._given if ply in self._given and ply + 1 in self._given else known
            losses.append(0.0 if isinstance(move, NullMove) else gravity(scores[ply], scores[ply + 1]))
        return losses

    def _in_hindsight(self, ply: int, following: Appraisal) -> Appraisal:
        own, move = self._best[ply], self.moves[ply]
        if isinstance(move, NullMove):
            return own
        played, rival = following.preceded_by(move), self._rival_as_checked(ply, following)
        is_deeper = ply in self.looked_at and ply + 1 not in self.looked_at and played.score.mate is None
        agrees = abs(win_percent(own.score) - win_percent(played.score)) < _AGREEMENT
        if own.line[:1] == (move,) and is_deeper and agrees:
            played = own
        return rival if rival is not None and rival.score.value > played.score.value else played

    def _rival_as_checked(self, ply: int, following: Appraisal) -> Appraisal | None:
        rival, checked = self.rival_of(ply), self._checked_rivals.get(ply)
        if rival is None or checked is None:
            return rival
        is_refuted = gravity(checked.score, following.score) < Verdict.INACCURACY.least_loss
        if is_refuted or checked.score.value > rival.score.value:
            return checked
        # It is only less good than it seemed, so another rival will have been nearly as good.
        return Appraisal(rival.score, checked.line)
