"""Puts a review's questions to an engine, one after another."""

from collections import deque

from PySide6.QtCore import QObject, Signal

from chessapp.play.analysis.score_seeker import ScoreSeeker
from chessapp.play.engine_client import EngineClient
from chessapp.play.engine_program import EngineProgram
from chessapp.review.appraisal import Appraisal
from chessapp.review.question import ENGINE_OPTIONS, Question


class QuestionQueue(QObject):
    """One engine and the questions that wait for it.

    Signals:
        answered(Question, Appraisal)
        failed(EngineError)
    """

    answered = Signal(object, object)
    failed = Signal(object)

    def __init__(self, program: EngineProgram, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting: deque[Question] = deque()
        self._pace = program.pace
        self.client = EngineClient(program, ENGINE_OPTIONS, self)
        self._seeker = ScoreSeeker(self.client)
        self._seeker.concluded.connect(self._on_concluded)
        self._seeker.failed.connect(self.failed)
        self.client.finished.connect(self._seeker.hear)
        self.client.failed.connect(self.failed)

    def ask(self, questions: list[Question]) -> None:
        self.waiting = deque(questions)
        self._ask_next()

    def _ask_next(self) -> None:
        if self.waiting:
            self._seeker.begin(self.waiting[0].search(self._pace))
        else:
            self.client.stop()

    def _on_concluded(self, appraisal: Appraisal) -> None:
        question = self.waiting.popleft()
        self._ask_next()
        self.answered.emit(question, appraisal)
