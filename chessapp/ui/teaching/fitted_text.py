"""Words as large as their room allows."""

from bisect import bisect_left

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

_SMALLEST_PIXELS = 12
_LONGEST_TEXT = 6000
"""No screen holds more, and measuring it would be slow."""


class FittedText(QLabel):
    """Plain text that shrinks to fit. What does not fit even in the smallest type ends in an ellipsis."""

    def __init__(self, alignment: Qt.AlignmentFlag) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.largest_pixels = _SMALLEST_PIXELS
        self._flags = alignment | Qt.TextFlag.TextWordWrap

    def setText(self, text: str) -> None:
        super().setText(text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…")

    def fitted(self) -> tuple[str, QFont]:
        text, sizes = self.text(), range(max(self.largest_pixels, _SMALLEST_PIXELS), _SMALLEST_PIXELS - 1, -1)
        step = bisect_left(sizes, True, key=lambda pixels: self._fits(text, pixels))
        if step < len(sizes):
            return text, self._font(sizes[step])
        end = bisect_left(range(len(text)), True, key=lambda at: not self._fits(text[:at] + "…", sizes[-1]))
        return text[: max(end - 1, 0)] + "…", self._font(sizes[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        text, font = self.fitted()
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), self._flags, text)

    def _font(self, pixels: int) -> QFont:
        font = self.font()
        font.setPixelSize(pixels)
        return font

    def _fits(self, text: str, pixels: int) -> bool:
        needed = QFontMetrics(self._font(pixels)).boundingRect(
            QRect(0, 0, self.width(), 0), self._flags, text
        )
        return needed.width() <= self.width() and needed.height() <= self.height()
