"""The line that gives the status, and says why a move was refused."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from chessapp.ui.common.widgets import emphasise, set_flag


class MessageLine(QLabel):
    """A remark covers the status until it is dismissed, which the next move or touch of the board does.

    Signals:
        said(str): a remark was made.
    """

    said = Signal(str)

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        emphasise(self, 1.1, bold=False)
        # Room for two lines, so that the panel does not jump when a refusal needs them.
        self.setMinimumSize(1, 2 * self.fontMetrics().lineSpacing() + 10)
        self._status = ""
        self._remark: str | None = None

    def set_status(self, text: str) -> None:
        self._status = text
        if self._remark is None:
            self.setText(text)

    def say(self, text: str, problem: bool = False) -> None:
        self._remark = text
        self.setText(text)
        set_flag(self, "problem", problem)
        self.said.emit(text)

    def dismiss(self) -> None:
        self._remark = None
        self.setText(self._status)
        set_flag(self, "problem", False)
