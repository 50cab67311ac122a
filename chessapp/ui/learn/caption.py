"""The sentence above a lesson's board."""

from PySide6.QtGui import QResizeEvent

from chessapp.ui.common.message import MessageLine

_SMALLEST_POINTS = 7


class Caption(MessageLine):
    """Its height is fixed, so that the board stands still. A long text gets smaller letters."""

    def __init__(self) -> None:
        super().__init__(lines=2, scale=1.5)
        self._room = self.minimumHeight()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_status(self._status)

    def _show(self, text: str, is_problem: bool, is_result: bool) -> None:
        super()._show(text, is_problem, is_result)
        font = self.font()
        while self.heightForWidth(self.width()) > self._room and font.pointSizeF() > _SMALLEST_POINTS:
            font.setPointSizeF(font.pointSizeF() - 0.5)
            self.setFont(font)
