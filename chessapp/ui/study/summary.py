"""How well one side played."""

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QVBoxLayout, QWidget

from chessapp.game.node import Node
from chessapp.review.record import Review
from chessapp.review.scale import FAULTS, Verdict
from chessapp.rules.colour import Colour
from chessapp.translation import translate
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.widgets import ElidedLabel, emphasise, named
from chessapp.ui.study.score_display import dot_colour


class SideSummary(QWidget):
    """Signals:
    tour_asked(list[Node]): a count was clicked, and these are the moves behind it.
    """

    tour_asked = Signal(object)

    def __init__(self, side: Colour) -> None:
        super().__init__()
        self._side = side
        self.heading = named(ElidedLabel(), f"{side.name.lower()}_accuracy")
        self.heading.setContentsMargins(4, 0, 0, 1)
        self.heading.setToolTip(self.tr("Accuracy: 100% would be the engine's own choice at every move"))
        emphasise(self.heading)
        self.counts = [_Count(verdict) for verdict in (*FAULTS, Verdict.GOOD_FIND)]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.heading)
        for count in self.counts:
            count.setObjectName(f"{side.name}_{count.verdict.name}".lower())
            count.clicked.connect(self._on_clicked)
            column.addWidget(count)

    def show_review(self, review: Review, name: str) -> None:
        accuracy = review.accuracy(self._side)
        text = (
            translate("study", "{name}: no moves")
            if accuracy is None
            else translate("study", "{percent}% accurate: {name}")
        )
        self.heading.setText(text.format(name=name, percent=round(accuracy or 0)))
        for count in self.counts:
            count.show_moves(name, review.marked(self._side, count.verdict))

    def heights(self) -> tuple[int, int]:
        """Of the heading, and of the counts."""
        return self.heading.sizeHint().height(), sum(count.sizeHint().height() for count in self.counts)

    def set_counting(self, is_counting: bool) -> None:
        for count in self.counts:
            count.setVisible(is_counting)

    def _on_clicked(self) -> None:
        self.tour_asked.emit(next(count.moves for count in self.counts if count is self.sender()))


class _Count(QAbstractButton):
    """Its dot doubles as the key to the graph."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__()
        self.verdict = verdict
        self.moves: list[Node] = []
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_moves(self, side: str, moves: list[Node]) -> None:
        self.moves = moves
        self.setText(_counted(self.verdict, len(moves)))
        self.setAccessibleName(f"{side}: {self.text()}")
        self.setToolTip(self.tr("Show the next one") if moves else "")
        self.setEnabled(bool(moves))

    def sizeHint(self) -> QSize:
        return QSize(60, self.fontMetrics().height() + 3)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = current_look()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.moves and (self.underMouse() or self.hasFocus()):
                painter.setPen(QPen(QColor(look.accent), 2) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
                painter.setBrush(QColor(look.accent_wash))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 4, 4)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(dot_colour(self.verdict) if self.moves else QColor(look.line))
            painter.drawEllipse(QPointF(9, self.height() / 2), 4, 4)
            painter.setPen(QColor(look.text if self.moves else look.quiet_text))
            painter.drawText(self.rect().adjusted(19, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text())


def _counted(verdict: Verdict, count: int) -> str:
    return {
        Verdict.BLUNDER: translate("review", "1 blunder | {count} blunders", None, count),
        Verdict.MISTAKE: translate("review", "1 mistake | {count} mistakes", None, count),
        Verdict.INACCURACY: translate("review", "1 inaccuracy | {count} inaccuracies", None, count),
        Verdict.GOOD_FIND: translate("review", "1 good find | {count} good finds", None, count),
    }[verdict]
