"""What the charts have in common: a title, a legend, and the number of games that they rest on."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from chessapp.models.score_words import count_of_games
from chessapp.ui.common.appearance import DARK, current_look
from chessapp.ui.common.widgets import ElidedLabel, emphasise, plain_label
from chessapp.ui.screen.panel import tight_column

_SWATCH, _GAP = 10, 14


class Ink(Enum):
    """In the light look, and in the dark."""

    GREEN = "#2f8a5f", "#63c494"
    GREY = "#b9b4aa", "#77736b"
    RED = "#b5452f", "#e0705f"
    BLUE = "#2f74b0", "#6cb8f0"
    AMBER = "#d9942b", "#f0ab3c"

    @property
    def colour(self) -> QColor:
        return QColor(self.value[current_look() is DARK])


class ChartCard(QFrame):
    """While it is empty, it says what will be there, and may have a button that fills it.

    Signals:
        followed(Lead)
    """

    followed = Signal(object)

    def __init__(self, name: str, title: str, promise: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        heading, self.basis, self.legend = ElidedLabel(), plain_label(quiet=True), Legend()
        heading.setText(title)
        emphasise(heading, 1.1)
        self._promise = plain_label(promise, wrap=True, quiet=True)
        self._promise.setContentsMargins(6, 6, 6, 6)
        self._parts: Sequence[QWidget] = []
        self._button: QPushButton | None = None
        top, self._body = QHBoxLayout(), QVBoxLayout()
        top.setContentsMargins(6, 2, 6, 0)
        top.addWidget(heading, 1)
        top.addWidget(self.basis)
        self._column = tight_column(self, margin=8)
        self._column.addLayout(top)
        self._column.addWidget(self.legend)
        self._column.addLayout(self._body)
        self._column.addWidget(self._promise)
        self._column.addStretch()

    def offer(self, button: QPushButton) -> None:
        self._button, row = button, QHBoxLayout()
        row.setContentsMargins(6, 0, 6, 6)
        row.addWidget(button)
        row.addStretch()
        self._column.insertLayout(self._column.count() - 1, row)

    def show_parts(self, parts: Sequence[QWidget], games: int) -> None:
        for old in self._parts:
            self._body.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._parts = parts
        for part in parts:
            self._body.addWidget(part)
        self.basis.setText(count_of_games(games))
        self.legend.setVisible(bool(parts and self.legend.entries))
        self._promise.setVisible(not parts)
        if self._button is not None:
            self._button.setVisible(not parts)


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: dict[Ink, str] = {}
        self.setFixedHeight(self.fontMetrics().height() + 10)

    def show_entries(self, entries: dict[Ink, str]) -> None:
        self.entries = entries
        self.setAccessibleName(", ".join(entries.values()))

    def paintEvent(self, event: QPaintEvent) -> None:
        left = 6
        with QPainter(self) as painter:
            painter.setPen(QColor(current_look().quiet_text))
            for ink, words in self.entries.items():
                painter.fillRect(QRectF(left, (self.height() - _SWATCH) // 2, _SWATCH, _SWATCH), ink.colour)
                left += _SWATCH + 5
                painter.drawText(self.rect().adjusted(left, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, words)
                left += self.fontMetrics().horizontalAdvance(words) + _GAP
