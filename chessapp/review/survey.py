"""Which positions to ask an engine about, and for how long. Whoever runs the engines does the asking."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from chessapp.engine.client_text import Score
from chessapp.review.appraisal import Appraisal
from chessapp.review.course import by_the_rules, positions_along, settled_by_the_rules
from chessapp.review.question import Question
from chessapp.review.scale import Verdict, gravity, verdict_on, win_percent
from chessapp.review.threats import after, net_worth, passed
from chessapp.rules.moves import Move, NullMove
from chessapp.rules.position import Position

_SHORTEST_GLANCE, _LONGEST_GLANCE = 0.09, 0.2
_GLANCING_SECONDS = 4.0
"""What the first round may spend on a short game."""
_FEWEST_MOVES_BUDGETED = 30
_SUSPICIOUS_LOSS, _GLANCED_LOSS, _CLEAR_LOSS = 3.5, 4, 7


class _Round(NamedTuple):
    """`plan` gives the questions, the most urgent first. The rest is in seconds."""

    plan: Callable[[], list[Question]]
    budget: float
    shortest: float
    longest: float

    def questions(self) -> list[Question]:
        wanted = self.plan()[: int(self.budget / self.shortest)]
        seconds = min(self.longest, self.budget / max(len(wanted), 1))
        return [each._replace(seconds=seconds) for each in sorted(wanted, key=lambda each: -each.ply)]


class Survey:
    """A glance at every position, a closer look at each move that seems to lose, then one at its rival."""

    def __init__(
        self,
        start: Position,
        moves: Sequence[Move],
        drawn: bool = False,
        given: Mapping[int, Score] = MappingProxyType({}),
    ) -> None:
        """With `drawn`, a draw that can be claimed after the last move was claimed.

        `given` has the scores that came with the game, by ply.
        """
        self.moves = list(moves)
        # One score alone says nothing about a move.
        self._given = {ply: score for ply, score in given.items() if ply - 1 in given or ply + 1 in given}
        self.positions = positions_along(start, moves)
        self._found = settled_by_the_rules(self.positions, moves, drawn)
        self._ruled = frozenset(self._found)
        self._rivals: dict[int, Appraisal] = {}
        self._checks: dict[int, Appraisal] = {}
        self._threats: dict[tuple[int, Move], Appraisal] = {}
        self._looked_at: set[int] = set()
        self._glanced_losses: list[float] = []
        self.progress = 0.0
        """From 0 to 1. It never goes back."""
        self._seconds_left = 0.0

    def rounds(self) -> Iterator[list[Question]]:
        """Each round must be answered before the next is drawn up.

        Later positions come first, so that an engine remembers what a move led to when it weighs it.
        """
        moves = max(len(self.moves), _FEWEST_MOVES_BUDGETED)
        later = [
            _Round(self._closer_looks, 0.1 * moves, 0.2, 0.5),
            _Round(self._closer_looks, 0.025 * moves, 0.2, 0.5),
            _Round(self._rival_checks, 0.04 * moves, 0.2, 0.5),
            _Round(self._threat_probes, 0.015 * moves, 0.04, 0.06),
        ]
        glance = max(_SHORTEST_GLANCE, min(_LONGEST_GLANCE, _GLANCING_SECONDS / len(self.positions)))
        plies = [ply for ply in reversed(range(len(self.positions))) if ply not in self._ruled]
        self._seconds_left = len(plies) * glance + sum(each.budget for each in later)
        yield [Question(ply, self.positions[ply], glance) for ply in plies]
        self._glanced_losses = self._losses()
        while later:
            questions = later.pop(0).questions()
            self._seconds_left = sum(each.seconds for each in questions) + sum(each.budget for each in later)
            yield questions

    def record(self, question: Question, appraisal: Appraisal) -> None:
        ply = question.ply
        if question.threatener is not None:
            self._threats[ply, question.threatener] = appraisal
        elif question.rival is not None:
            self._checks[ply] = appraisal.preceded_by(question.rival)
        else:
            if ply in self._found:
                self._looked_at.add(ply)
            (self._rivals if question.among else self._found)[ply] = appraisal
        self.progress += (1 - self.progress) * question.seconds / max(self._seconds_left, question.seconds)
        self._seconds_left -= question.seconds

    def appraisals(self) -> list[Appraisal]:
        """One for each position, in hindsight: none is worth less than the move that was made in it."""
        known = [self._found[len(self.moves)]]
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
        found = self._rivals.get(ply, self._found[ply])
        return found if found.line and found.line[0] != self.moves[ply] else None

    def verdicts(self) -> list[Verdict | None]:
        """One for each move. A slight loss counts only if the first glance saw it too."""
        return [
            verdict_on(loss) if loss >= _CLEAR_LOSS or glanced >= _GLANCED_LOSS else None
            for loss, glanced in zip(self._losses(), self._glanced_losses, strict=True)
        ]

    def _losses(self) -> list[float]:
        known = [each.score for each in self.appraisals()]
        losses = []
        for ply, move in enumerate(self.moves):
            # Scores from two sources would make a loss of their disagreement.
            scores = self._given if ply in self._given and ply + 1 in self._given else known
            losses.append(0 if isinstance(move, NullMove) else gravity(scores[ply], scores[ply + 1]))
        return losses

    def _in_hindsight(self, ply: int, following: Appraisal) -> Appraisal:
        own, move, rival = self._found[ply], self.moves[ply], self.rival_of(ply)
        if isinstance(move, NullMove):
            return own
        played = following.preceded_by(move)
        is_deeper = ply in self._looked_at and ply + 1 not in self._looked_at and played.score.mate is None
        agrees = abs(win_percent(own.score) - win_percent(played.score)) < _SUSPICIOUS_LOSS
        if own.line[:1] == (move,) and is_deeper and agrees:
            played = own
        if rival is not None and (check := self._checks.get(ply)) is not None:
            # If it is only less good than it seemed, another rival will have been nearly as good.
            is_refuted = gravity(check.score, following.score) < Verdict.INACCURACY.least_loss
            rival = (
                check
                if is_refuted or check.score.value > rival.score.value
                else Appraisal(rival.score, check.line)
            )
        return rival if rival is not None and rival.score.value > played.score.value else played

    def _suspects(self, least_loss: float) -> list[int]:
        """The worst first."""
        known, losses = self.appraisals(), self._losses()
        for ply, move in enumerate(self.moves):
            if not isinstance(move, NullMove):
                hoped = self._rivals.get(ply, self._found[ply]).score
                losses[ply] = max(losses[ply], gravity(hoped, known[ply + 1].score))
        suspects = (ply for ply, loss in enumerate(losses) if loss >= least_loss and ply not in self._ruled)
        return sorted(suspects, key=lambda ply: -losses[ply])

    def _closer_looks(self) -> list[Question]:
        suspects, questions = self._suspects(_SUSPICIOUS_LOSS), dict[int, Question]()
        for ply in suspects:
            if ply not in self._looked_at or self.rival_of(ply) is None:
                questions |= {each.ply: each for each in self._about_the_others(ply)}
            if ply + 1 not in self._looked_at | self._ruled:
                questions.setdefault(ply + 1, Question(ply + 1, self.positions[ply + 1]))
        return list(questions.values())

    def _rival_checks(self) -> list[Question]:
        """The move that was played has been seen from one ply further on, so its rival must be too.

        An answer to a mistake is a good find only if the other moves are worse.
        """
        questions = []
        for ply in self._suspects(Verdict.INACCURACY.least_loss):
            rival = self.rival_of(ply)
            if rival is not None and rival.score.mate is None:
                position = after(self.positions[ply], rival.line[0])
                if by_the_rules(position) is None:
                    questions.append(Question(ply, position, rival=rival.line[0]))
        answers = (ply + 1 for ply in self._suspects(Verdict.MISTAKE.least_loss) if ply + 1 < len(self.moves))
        finds = [each for ply in answers if self._may_be_a_find(ply) for each in self._about_the_others(ply)]
        return finds + questions

    def _threat_probes(self) -> list[Question]:
        """The point of a quiet move is often what it threatens, which the best defence never lets one see."""
        known, questions = self.appraisals(), []
        faults = self._suspects(Verdict.INACCURACY.least_loss)
        for ply in dict.fromkeys(each for fault in faults for each in (fault + 1, fault)):
            for move in known[ply].line[:1]:
                position = after(self.positions[ply], move)
                is_quiet = not position.is_check() and net_worth(self.positions[ply], move) < 2
                if is_quiet and by_the_rules(position := passed(position)) is None:
                    questions.append(Question(ply, position, threatener=move))
        return questions

    def _may_be_a_find(self, ply: int) -> bool:
        is_the_best = ply not in self._ruled and self.rival_of(ply) is None
        return is_the_best and net_worth(self.positions[ply], self.moves[ply]) < 2

    def _about_the_others(self, ply: int) -> list[Question]:
        others = tuple(move for move in self.positions[ply].legal_moves() if move != self.moves[ply])
        return [Question(ply, self.positions[ply], among=others)] if others else []
