"""An engine's best lines for one position at a time."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.engine.client_text import Line
from chessapp.engine.conversation import Answer, Search
from chessapp.play.analysis.score_seeker import ScoreSeeker
from chessapp.play.engine_client import EngineClient
from chessapp.play.engine_program import EngineProgram
from chessapp.review.appraisal import Appraisal
from chessapp.review.question import ENGINE_OPTIONS
from chessapp.rules.position import Position

# A window that is left open should not keep a core busy all night.
_LONGEST_THINK_SECONDS = 60
_REPORT_INTERVAL_MS = 120


class BestLines(NamedTuple):
    lines: list[Appraisal]
    """Best first."""
    depth: int
    speed: int = 0
    """Positions a second; 0 if the engine does not say."""


class Analyst(QObject):
    """Signals:
    found(Findings): the best lines so far, only ever for the last position.
    loading_changed(bool)
    failed(EngineError): it is of no more use.
    """

    found = Signal(object)
    loading_changed = Signal(bool)
    failed = Signal(object)

    def __init__(self, program: EngineProgram, line_count: int, parent: QObject) -> None:
        super().__init__(parent)
        self.program, self._line_count = program, line_count
        self._lines: dict[int, Line] = {}
        self._client = EngineClient(program, ENGINE_OPTIONS | {"MultiPV": str(line_count)}, self)
        self._client.line_found.connect(self._on_line)
        self._client.finished.connect(self._on_finished)
        self._client.loading_changed.connect(self.loading_changed)
        self._client.failed.connect(self.failed)
        self._seeker = ScoreSeeker(self._client)
        self._seeker.concluded.connect(self._on_concluded)
        self._seeker.failed.connect(self.failed)
        self._reporter = QTimer(self, singleShot=True, interval=_REPORT_INTERVAL_MS)
        self._reporter.timeout.connect(self._report)

    @property
    def is_loading(self) -> bool:
        return self._client.is_loading

    @property
    def engine_name(self) -> str:
        return self._client.conversation.name

    def set_line_count(self, count: int) -> None:
        """From the next `analyse` on."""
        self._line_count = count
        self._client.conversation.change_options({"MultiPV": str(count)})

    def analyse(self, position: Position | None) -> None:
        """The position must have a legal move. None lets the engine rest."""
        self._lines = {}
        self._reporter.stop()
        if position is None:
            self._client.stop()
        else:
            limits = f"movetime {1000 * _LONGEST_THINK_SECONDS}"
            self._seeker.begin(Search(position, limits, _LONGEST_THINK_SECONDS))

    def close(self) -> None:
        self._reporter.stop()
        self._client.close()
        self.deleteLater()

    def _on_line(self, line: Line) -> None:
        if line.moves and 1 <= line.rank <= self._line_count:
            self._lines[line.rank] = line
            if not self._reporter.isActive():
                self._reporter.start()

    def _on_finished(self, answer: Answer) -> None:
        if not self._lines:
            self._seeker.hear(answer)

    def _on_concluded(self, appraisal: Appraisal, depth: int) -> None:
        self.found.emit(BestLines([appraisal], depth))

    def _report(self) -> None:
        lines = [self._lines[rank] for rank in sorted(self._lines)]
        best: list[Appraisal] = []
        for found in map(self._seeker.appraise, lines):
            # While a depth is unfinished, a move can stand both in its new place and in its old one.
            if found.line and all(found.line[0] != other.line[0] for other in best):
                best.append(found)
        if best:
            self.found.emit(BestLines(best, lines[0].depth, lines[0].speed))
