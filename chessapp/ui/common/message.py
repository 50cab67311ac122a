"""The line that gives the status, and says why a move was refused."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from chessapp.ui.common.widgets import emphasise, set_flag


class MessageLine(QLabel):
    """A remark covers the status until it is dismissed, which the next move or touch of the board does.

    Signals:
        said(str): a remark was made.
        changed: whatever it said before is gone.
    """

    said = Signal(str)
    changed = Signal()

    def __init__(self, lines: int, scale: float = 1.1) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        emphasise(self, scale, bold=False)
        # Room for that many lines, so that the panel does not jump when a refusal needs them.
        self.setMinimumSize(1, lines * self.fontMetrics().lineSpacing() + 10)
        self._usual_size, self._is_large = self.font().pointSizeF(), False
        self._status, self._is_result = "", False
        self._remark: str | None = None

    def set_status(self, text: str, is_result: bool = False) -> None:
        self._status, self._is_result = text, is_result
        if self._remark is None:
            self.dismiss()

    def set_large(self, is_large: bool) -> None:
        self._is_large = is_large
        self.set_status(self._status, self._is_result)

    def say(self, text: str, problem: bool = False) -> None:
        self._remark = text
        self._show(text, problem, False)
        self.said.emit(text)

    def dismiss(self) -> None:
        self._remark = None
        self._show(self._status, False, self._is_result)

    def _show(self, text: str, is_problem: bool, is_result: bool) -> None:
        self.setText(text)
        self.changed.emit()
        set_flag(self, "problem", is_problem)
        font = self.font()
        font.setBold(is_result)
        # A remark can be long, so it grows less than the status.
        growth = (1.15 if self._remark else 1.5) if self._is_large else 1.15 if is_result else 1
        font.setPointSizeF(self._usual_size * growth)
        if font != self.font():
            self.setFont(font)
