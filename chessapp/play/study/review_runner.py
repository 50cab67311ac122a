"""Carries out a survey in the background."""

from collections import deque
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.engine.client_text import Line
from chessapp.play.engine_client import EngineClient, Search
from chessapp.play.engine_program import EngineProgram
from chessapp.review.appraisal import Appraisal, conclude
from chessapp.review.survey import ENGINE_OPTIONS, Question, Survey, share_out
from chessapp.rules.moves import Move


class _Lane(QObject):
    """One engine and the questions that wait for it.

    Signals:
        answered(Question, Appraisal)
        failed(str)
    """

    answered = Signal(object, object)
    failed = Signal(str)

    def __init__(self, program: EngineProgram, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting: deque[Question] = deque()
        self._lines: list[Line] = []
        self.client = EngineClient(program, ENGINE_OPTIONS, self)
        self.client.line_found.connect(self._on_line)
        self.client.finished.connect(self._on_finished)
        self.client.failed.connect(self.failed)

    def ask(self, questions: list[Question]) -> None:
        self.waiting = deque(questions)
        self._ask_next()

    def _ask_next(self) -> None:
        self._lines = []
        if self.waiting:
            question = self.waiting[0]
            self.client.search(Search(question.position, question.limits, question.seconds))
        else:
            self.client.stop()

    def _on_line(self, _search: Search, line: Line) -> None:
        self._lines.append(line)

    def _on_finished(self, search: Search, move: Move) -> None:
        appraisal = conclude(search.position, self._lines, move)
        if appraisal is None:
            message = self.tr("{engine} gives no scores, so it cannot judge moves")
            self.failed.emit(message.format(engine=self.client.name))
            return
        question = self.waiting.popleft()
        self._ask_next()
        self.answered.emit(question, appraisal)


class ReviewRunner(QObject):
    """Runs one survey at a time. Its engines start at once, and stay ready until `close`.

    Signals:
        progressed(Survey)
        finished(Survey)
        failed(str): it has been closed, and why.
    """

    progressed = Signal(object)
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, program: EngineProgram, engines: int, parent: QObject) -> None:
        super().__init__(parent)
        self._survey: Survey | None = None
        self._rounds: Iterator[list[Question]] = iter(())
        # Finding the reasons for a whole game at once would hold the window up, so it is done move by move.
        self._criticisms: Iterator[object] = iter(())
        self._criticiser = QTimer(self, interval=0)
        self._criticiser.timeout.connect(self._criticise_next)
        self._lanes = [_Lane(program, self) for _ in range(engines)]
        for lane in self._lanes:
            lane.answered.connect(self._on_answered)
            lane.failed.connect(self._on_failed)

    @property
    def engine_name(self) -> str:
        return self._lanes[0].client.name

    def run(self, survey: Survey) -> None:
        """Replaces any that is running."""
        self._criticiser.stop()
        self._survey, self._rounds = survey, survey.rounds()
        self._next_round(survey)

    def stop(self) -> None:
        self._survey = None
        self._criticiser.stop()
        for lane in self._lanes:
            lane.ask([])

    def close(self) -> None:
        self._survey = None
        self._criticiser.stop()
        for lane in self._lanes:
            lane.client.close()
        self.deleteLater()

    def _next_round(self, survey: Survey) -> None:
        questions = next(filter(None, self._rounds), [])
        for lane, share in zip(self._lanes, share_out(questions, len(self._lanes)), strict=True):
            lane.ask(share)
        if not questions:
            self._criticisms = survey.criticisms()
            self._criticiser.start()

    def _criticise_next(self) -> None:
        try:
            next(self._criticisms)
        except StopIteration:
            survey = self._survey
            self.stop()
            self.finished.emit(survey)

    def _on_answered(self, question: Question, appraisal: Appraisal) -> None:
        if (survey := self._survey) is not None:
            survey.record(question, appraisal)
            self.progressed.emit(survey)
            if not any(lane.waiting for lane in self._lanes):
                self._next_round(survey)

    def _on_failed(self, message: str) -> None:
        self.close()
        self.failed.emit(message)
