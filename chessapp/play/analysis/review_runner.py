"""Carries out a survey in the background."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.play.analysis.question_queue import QuestionQueue
from chessapp.play.engine_program import EngineProgram
from chessapp.review.appraisal import Appraisal
from chessapp.review.commentary import remarks_on
from chessapp.review.question import Question, share_out
from chessapp.review.remark import Remark
from chessapp.review.survey import Survey


class ReviewRunner(QObject):
    """Runs one survey at a time. Its engines start at once, and stay ready until `close`.

    Signals:
        progressed
        finished(Survey, list[Remark | None])
        loading_changed(bool): whether any of its engines is slow to start.
        failed(EngineError): it has been closed.
    """

    progressed = Signal()
    finished = Signal(object, object)
    loading_changed = Signal(bool)
    failed = Signal(object)

    def __init__(self, program: EngineProgram, engines: int, parent: QObject) -> None:
        super().__init__(parent)
        self.title = program.title
        self._survey: Survey | None = None
        self._rounds: Iterator[list[Question]] = iter(())
        # Finding the reasons for a whole game at once would hold the window up, so it is done move by move.
        self._remarks_to_come: Iterator[Remark | None] = iter(())
        self._remarks: list[Remark | None] = []
        self._remarker = QTimer(self, interval=0)
        self._remarker.timeout.connect(self._remark_on_next)
        self._lanes = [QuestionQueue(program, self) for _ in range(engines)]
        for lane in self._lanes:
            lane.answered.connect(self._on_answered)
            lane.client.loading_changed.connect(self._on_loading_changed)
            lane.failed.connect(self._on_failed)

    @property
    def engine_name(self) -> str:
        return self._lanes[0].client.conversation.name

    @property
    def progress(self) -> float:
        return 0.0 if self._survey is None else self._survey.progress

    @property
    def is_loading(self) -> bool:
        return any(lane.client.is_loading for lane in self._lanes)

    def lower_priority(self) -> None:
        for lane in self._lanes:
            lane.client.lower_priority()

    def run(self, survey: Survey) -> None:
        """Replaces any that is running."""
        self._remarker.stop()
        self._survey, self._rounds = survey, survey.rounds()
        self._next_round(survey)

    def stop(self) -> None:
        self._survey = None
        self._remarker.stop()
        for lane in self._lanes:
            lane.ask([])

    def close(self) -> None:
        self._survey = None
        self._remarker.stop()
        for lane in self._lanes:
            lane.client.close()
        self.deleteLater()

    def _next_round(self, survey: Survey) -> None:
        questions = next(filter(None, self._rounds), [])
        for lane, share in zip(self._lanes, share_out(questions, len(self._lanes)), strict=True):
            lane.ask(share)
        if not questions:
            self._remarks_to_come, self._remarks = remarks_on(survey.findings), []
            self._remarker.start()

    def _remark_on_next(self) -> None:
        try:
            self._remarks.append(next(self._remarks_to_come))
        except StopIteration:
            survey = self._survey
            self.stop()
            self.finished.emit(survey, self._remarks)

    def _on_answered(self, question: Question, appraisal: Appraisal) -> None:
        if (survey := self._survey) is not None:
            survey.record(question, appraisal)
            self.progressed.emit()
            if not any(lane.waiting for lane in self._lanes):
                self._next_round(survey)

    def _on_loading_changed(self) -> None:
        self.loading_changed.emit(self.is_loading)

    def _on_failed(self, error: EngineError) -> None:
        self.close()
        self.failed.emit(error)
