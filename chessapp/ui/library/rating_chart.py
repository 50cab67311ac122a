"""Rating over time, as lines."""

from collections.abc import Sequence
from datetime import date
from math import ceil, floor

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from chessapp.insights.figures import RatingLine
from chessapp.models.score_words import count_of_games
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.widgets import SingleClickButton
from chessapp.ui.library.chart_card import ChartCard, Ink

_INKS = (Ink.GREEN, Ink.BLUE, Ink.AMBER)
_STEPS = (25, 50, 100, 200, 250, 500, 1000, 5000)
_MOST_GRID_LINES, _DATES = 6, 5
_LINES_HIGH = 9


class RatingChart(ChartCard):
    """Under the lines, a button for each has its colour and the latest rating."""

    def show_lines(self, lines: Sequence[RatingLine]) -> None:
        self.lines, self._buttons = lines, QButtonGroup(key := QWidget())
        self._buttons.idClicked.connect(self._follow)
        row = QHBoxLayout(key)
        row.setContentsMargins(6, 0, 6, 2)
        for number, (line, ink) in enumerate(zip(lines, _INKS, strict=False)):
            found = line.lead.found
            text = f" {found.title}: {line.points[-1][1]} · {count_of_games(len(found.games))}"
            button, swatch = SingleClickButton(text.replace("&", "&&")), QPixmap(12, 12)
            swatch.fill(ink.colour)
            button.setIcon(swatch)
            button.setToolTip(self.tr("Show these games"))
            self._buttons.addButton(button, number)
            row.addWidget(button)
        row.addStretch()
        self.show_parts(
            [_Plot(lines), key] if lines else [], sum(len(line.lead.found.games) for line in lines)
        )

    def _follow(self, number: int) -> None:
        self.followed.emit(self.lines[number].lead)


class _Plot(QWidget):
    def __init__(self, lines: Sequence[RatingLine]) -> None:
        super().__init__()
        self.setFixedHeight(_LINES_HIGH * self.fontMetrics().height())
        self._lines = lines
        days, ratings = zip(*(point for line in lines for point in line.points), strict=True)
        self._first, self._days = min(days).toordinal(), (max(days) - min(days)).days
        self._step = next(
            step for step in _STEPS if max(ratings) - min(ratings) <= step * (_MOST_GRID_LINES - 2)
        )
        self._low = floor((min(ratings) - 1) / self._step) * self._step
        self._high = ceil((max(ratings) + 1) / self._step) * self._step

    def paintEvent(self, event: QPaintEvent) -> None:
        line_height = self.fontMetrics().height()
        area = QRectF(self.rect()).adjusted(
            self.fontMetrics().horizontalAdvance("0000") + 14, line_height, -10, -line_height - 6
        )
        with QPainter(self) as painter:
            self._draw_axes(painter, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, ink in reversed(list(zip(self._lines, _INKS, strict=False))):
                points = [self._point(area, day.toordinal(), rating) for day, rating in line.points]
                painter.setPen(QPen(ink.colour, 2))
                painter.drawPolyline(QPolygonF(points))
                painter.setBrush(ink.colour)
                painter.drawEllipse(points[-1], 2.5, 2.5)

    def _point(self, area: QRectF, day: int, rating: int) -> QPointF:
        across = (day - self._first) / self._days if self._days else 0.5
        up = (rating - self._low) / (self._high - self._low)
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    def _draw_axes(self, painter: QPainter, area: QRectF) -> None:
        look, metrics = current_look(), self.fontMetrics()
        for rating in range(self._low, self._high + 1, self._step):
            height = self._point(area, self._first, rating).y()
            painter.setPen(QColor(look.window))
            painter.drawLine(QPointF(area.left(), height), QPointF(area.right(), height))
            painter.setPen(QColor(look.quiet_text))
            painter.drawText(QPointF(6, height + metrics.capHeight() / 2), str(rating))
        for day in {self._first + self._days * number // (_DATES - 1) for number in range(_DATES)}:
            when = date.fromordinal(day)
            text = QLocale().toString(
                QDate(when.year, when.month, when.day), "MMM yyyy" if self._days > 150 else "d MMM"
            )
            width = metrics.horizontalAdvance(text)
            left = max(
                area.left(), min(self._point(area, day, self._low).x() - width / 2, area.right() - width)
            )
            painter.drawText(QPointF(left, area.bottom() + metrics.height()), text)
