"""Which positions to ask an engine about, and for how long. Whoever runs the engines does the asking."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from chessapp.engine.client_text import Score
from chessapp.review.appraisal import Appraisal
from chessapp.review.findings import Findings
from chessapp.review.game_positions import by_the_rules
from chessapp.review.question import Question
from chessapp.review.reasons import Comparison
from chessapp.review.scale import Verdict
from chessapp.review.threats import after, net_worth, passed, worth
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

_SHORTEST_GLANCE, _LONGEST_GLANCE = 0.09, 0.2
_GLANCING_SECONDS = 4.0
"""What the first round may spend on a short game."""
_FEWEST_MOVES_BUDGETED = 30
_SUSPICIOUS_LOSS = 3.5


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
    """A glance at every position, then closer looks around each move that seems to lose."""

    def __init__(
        self,
        start: Position,
        moves: Sequence[Move],
        drawn: bool = False,
        given: Mapping[int, Score] = MappingProxyType({}),
    ) -> None:
        self.findings = Findings(start, moves, drawn, given)
        self._moves, self._positions = self.findings.moves, self.findings.positions
        self.progress = 0.0
        """From 0 to 1. It never goes back."""
        self._seconds_left = 0.0

    def rounds(self) -> Iterator[list[Question]]:
        """Each round must be answered before the next is drawn up.

        Later positions come first, so that an engine remembers what a move led to when it weighs it.
        """
        moves = max(len(self._moves), _FEWEST_MOVES_BUDGETED)
        later = [
            _Round(self._closer_looks, 0.09 * moves, 0.2, 0.5),
            _Round(self._closer_looks, 0.02 * moves, 0.2, 0.5),
            _Round(self._rival_checks, 0.04 * moves, 0.2, 0.5),
            _Round(self._threat_probes, 0.015 * moves, 0.04, 0.06),
            _Round(self._looks_for_reasons, max(0.038 * moves, 2.0), 0.5, 0.8),
            _Round(self._threat_probes, 0.004 * moves, 0.04, 0.06),
        ]
        glance = max(_SHORTEST_GLANCE, min(_LONGEST_GLANCE, _GLANCING_SECONDS / len(self._positions)))
        plies = [ply for ply in reversed(range(len(self._positions))) if ply not in self.findings.settled]
        self._seconds_left = len(plies) * glance + sum(each.budget for each in later)
        yield [Question(ply, self._positions[ply], glance) for ply in plies]
        self.findings.end_glances()
        while later:
            questions = later.pop(0).questions()
            self._seconds_left = sum(each.seconds for each in questions) + sum(each.budget for each in later)
            yield questions

    def record(self, question: Question, appraisal: Appraisal) -> None:
        self.findings.record(question, appraisal)
        self.progress += (1 - self.progress) * question.seconds / max(self._seconds_left, question.seconds)
        self._seconds_left -= question.seconds

    def _closer_looks(self) -> list[Question]:
        suspects, questions = self.findings.suspects(_SUSPICIOUS_LOSS), dict[int, Question]()
        for ply in suspects:
            if ply not in self.findings.looked_at or self.findings.rival_of(ply) is None:
                questions |= {each.ply: each for each in self._about_the_others(ply)}
            if ply + 1 not in self.findings.looked_at | self.findings.settled:
                questions.setdefault(ply + 1, Question(ply + 1, self._positions[ply + 1]))
        return list(questions.values())

    def _rival_checks(self) -> list[Question]:
        """The move that was played has been seen from one ply further on, so its rival must be too.

        An answer to a mistake is a good find only if the other moves are worse.
        """
        questions = []
        for ply in self.findings.suspects(Verdict.INACCURACY.least_loss):
            rival = self.findings.rival_of(ply)
            if rival is not None and rival.score.mate is None:
                position = after(self._positions[ply], rival.line[0])
                if by_the_rules(position) is None:
                    questions.append(Question(ply, position, rival=rival.line[0]))
        answers = (
            ply + 1
            for ply in self.findings.suspects(Verdict.MISTAKE.least_loss)
            if ply + 1 < len(self._moves)
        )
        finds = [each for ply in answers if self._may_be_a_find(ply) for each in self._about_the_others(ply)]
        return finds + questions

    def _threat_probes(self) -> list[Question]:
        """The point of a quiet move is often what it threatens, which the best defence never lets one see."""
        known, questions = self.findings.appraisals(), []
        faults = self.findings.suspects(Verdict.INACCURACY.least_loss)
        for ply in dict.fromkeys(each for fault in faults for each in (fault + 1, fault)):
            for move in known[ply].line[:1] if known[ply].threat is None else ():
                position = after(self._positions[ply], move)
                is_quiet = not position.is_check() and net_worth(self._positions[ply], move) < 2
                if is_quiet and by_the_rules(position := passed(position)) is None:
                    questions.append(Question(ply, position, threatener=move))
        return questions

    def _looks_for_reasons(self) -> list[Question]:
        """A mistake whose lines show no reason is often one that the engine has only begun to see."""
        known, questions = self.findings.appraisals(), []
        for ply in self.findings.suspects(Verdict.MISTAKE.least_loss):
            move, best, reply = self._moves[ply], known[ply], known[ply + 1]
            if best.line[:1] in ((), (move,)) or ply + 1 in self.findings.settled:
                continue
            # Comparing is slow, and a line that soon wins a piece nearly always shows why.
            if max(_early_gain(best), _early_gain(reply)) < 3 and (
                Comparison(self._positions[ply], move, best, reply).reason() is None
            ):
                questions += [*self._about_the_others(ply), Question(ply + 1, self._positions[ply + 1])]
        return questions

    def _may_be_a_find(self, ply: int) -> bool:
        is_the_best = ply not in self.findings.settled and self.findings.rival_of(ply) is None
        return is_the_best and net_worth(self._positions[ply], self._moves[ply]) < 2

    def _about_the_others(self, ply: int) -> list[Question]:
        others = tuple(move for move in self._positions[ply].legal_moves() if move != self._moves[ply])
        return [Question(ply, self._positions[ply], among=others)] if others else []


def _early_gain(found: Appraisal) -> int:
    return sum(map(worth, found.line[0:6:2])) - sum(map(worth, found.line[1:6:2]))
