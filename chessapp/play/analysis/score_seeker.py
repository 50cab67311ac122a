"""Carries out an inquiry with one of the window's engines."""

from PySide6.QtCore import QObject, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.engine.client_text import Line
from chessapp.engine.conversation import Answer, Search
from chessapp.play.engine_client import EngineClient
from chessapp.review.appraisal import Appraisal
from chessapp.review.inquiry import Inquiry


class ScoreSeeker(QObject):
    """Asks again until an answer that it hears has a score.

    Signals:
        concluded(Appraisal, int): with the depth of the last search.
        failed(EngineError): the engine gives no scores.
    """

    concluded = Signal(object, int)
    failed = Signal(object)

    def __init__(self, client: EngineClient) -> None:
        super().__init__(client)
        self._client = client
        self._inquiry: Inquiry | None = None

    def begin(self, search: Search) -> None:
        self._inquiry = Inquiry(search, self._client.conversation.title)
        self._client.search(search)

    def appraise(self, line: Line) -> Appraisal:
        assert self._inquiry is not None
        return self._inquiry.appraise(line)

    def hear(self, answer: Answer) -> None:
        assert self._inquiry is not None
        try:
            appraisal = self._inquiry.conclude(answer)
        except EngineError as error:
            self.failed.emit(error)
            return
        if appraisal is None:
            self._client.search(self._inquiry.search)
        else:
            self.concluded.emit(appraisal, answer.best_line.depth if answer.best_line else 0)
