"""A second opinion on single moves, for the coach."""

from PySide6.QtCore import QObject, Signal

from chessapp.play.analysis.review_runner import ReviewRunner
from chessapp.play.engine_program import EngineProgram
from chessapp.review.remark import Remark
from chessapp.review.scale import FAULTS
from chessapp.review.survey import Survey
from chessapp.rules.moves import Move
from chessapp.rules.position import Position


class MoveJudge(QObject):
    """Signals:
    judged(Remark | None): None for a move that is about as good as the best.
    loading_changed(bool)
    failed(EngineError): it is of no more use.
    """

    judged = Signal(object)
    loading_changed = Signal(bool)
    failed = Signal(object)

    def __init__(self, program: EngineProgram, parent: QObject) -> None:
        super().__init__(parent)
        self.title = program.title
        self._runner = ReviewRunner(program, 1, self)
        self._runner.finished.connect(self._on_finished)
        self._runner.loading_changed.connect(self.loading_changed)
        self._runner.failed.connect(self.failed)

    @property
    def is_loading(self) -> bool:
        return self._runner.is_loading

    def judge(self, position: Position, move: Move) -> None:
        """Drops any move that is still being judged."""
        self._runner.run(Survey(position, [move]))

    def stop(self) -> None:
        self._runner.stop()

    def close(self) -> None:
        self._runner.close()
        self.deleteLater()

    def _on_finished(self, survey: Survey, remarks: list[Remark | None]) -> None:
        self.judged.emit(next((each for each in remarks if each and each.verdict in FAULTS), None))
