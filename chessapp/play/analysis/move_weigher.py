"""Finds what follows each of a few moves."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from chessapp.play.analysis.question_queue import QuestionQueue
from chessapp.play.engine_program import EngineProgram
from chessapp.review.appraisal import Appraisal
from chessapp.review.game_positions import by_the_rules
from chessapp.review.question import Question
from chessapp.review.threats import after
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

_SECONDS_A_MOVE = 0.35


class MoveWeigher(QObject):
    """Signals:
    weighed(Replies): at once, if the rules settle every move.
    failed(EngineError): it is of no more use.
    """

    weighed = Signal(object)
    failed = Signal(object)

    def __init__(self, program: EngineProgram, parent: QObject) -> None:
        super().__init__(parent)
        self._replies: dict[Move, Appraisal] = {}
        self._questions = QuestionQueue(program, self)
        self._questions.answered.connect(self._on_answered)
        self._questions.failed.connect(self.failed)
        self.client = self._questions.client

    def weigh(self, position: Position, moves: Sequence[Move]) -> None:
        """Drops any that are still being weighed."""
        self._replies, questions = {}, []
        for move in moves:
            if (settled := by_the_rules(reached := after(position, move))) is None:
                questions.append(Question(0, reached, _SECONDS_A_MOVE, rival=move))
            else:
                self._replies[move] = settled
        self._questions.ask(questions)
        self._report_if_done()

    def stop(self) -> None:
        self._questions.ask([])

    def close(self) -> None:
        self.client.close()
        self.deleteLater()

    def _on_answered(self, question: Question, appraisal: Appraisal) -> None:
        assert question.rival is not None
        self._replies[question.rival] = appraisal
        self._report_if_done()

    def _report_if_done(self) -> None:
        if not self._questions.waiting:
            self.weighed.emit(self._replies)
