"""A figure as bars. Each bar is a button, and so can be reached by the keyboard and a screen reader."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from chessapp.insights.figures import Bar, Figure
from chessapp.models.score_words import count_of_games
from chessapp.ui.common.appearance import current_look
from chessapp.ui.library.chart_card import ChartCard, Ink

_LEFT = Qt.AlignmentFlag.AlignVCenter
_RIGHT = _LEFT | Qt.AlignmentFlag.AlignRight
_LABELS_SHARE, _THICKNESS = 0.34, 12


class BarChart(ChartCard):
    def __init__(self, name: str, title: str, legend: dict[Ink, str], promise: str) -> None:
        super().__init__(name, title, promise)
        self._inks = list(legend)
        self.bars: list[BarButton] = []
        self.legend.show_entries(legend)

    def show_figure(self, figure: Figure) -> None:
        self.bars = [BarButton(bar, self._inks) for bar in figure.bars]
        for button in self.bars:
            button.clicked.connect(self._follow)
        self.show_parts(self.bars, figure.games)

    def _follow(self) -> None:
        self.followed.emit(next(button.bar.lead for button in self.bars if button is self.sender()))


class BarButton(QAbstractButton):
    def __init__(self, bar: Bar, inks: Sequence[Ink]) -> None:
        super().__init__()
        self.bar, self._inks, self._games = bar, inks, count_of_games(bar.games)
        self.setAccessibleName(", ".join(filter(None, (bar.label, bar.value, self._games))))
        self.setToolTip(self.tr("Show these games") if bar.lead.drill is None else self.tr("Practise this"))
        self.setEnabled(bool(bar.lead.found.games))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height() + 9)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, metrics = current_look(), self.fontMetrics()
        area = self.rect().adjusted(6, 0, -6, 0)
        label = QRect(area.x(), 0, round(area.width() * _LABELS_SHARE), area.height())
        value = area.adjusted(0, 0, -metrics.horizontalAdvance(count_of_games(9999)), 0)
        end = value.right() - metrics.horizontalAdvance("000 + 00")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isEnabled() and (self.underMouse() or self.hasFocus()):
                painter.setPen(QPen(QColor(look.accent if self.hasFocus() else look.accent_wash), 2))
                painter.setBrush(QColor(look.accent_wash))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 6, 6)
            painter.setPen(QColor(look.text))
            painter.drawText(
                label,
                _LEFT,
                metrics.elidedText(self.bar.label, Qt.TextElideMode.ElideRight, label.width() - 8),
            )
            painter.drawText(value, _RIGHT, self.bar.value)
            painter.setPen(QColor(look.quiet_text))
            painter.drawText(area, _RIGHT, self._games)
            self._draw_bar(
                painter,
                QRectF(label.right(), (area.height() - _THICKNESS) / 2, end - label.right(), _THICKNESS),
            )

    def _draw_bar(self, painter: QPainter, track: QRectF) -> None:
        outline, left = QPainterPath(), track.left()
        outline.addRoundedRect(track, 3, 3)
        painter.setClipPath(outline)
        painter.fillRect(track, QColor(current_look().window))
        for share, ink in zip(self.bar.parts, self._inks, strict=True):
            painter.fillRect(QRectF(left, track.top(), share * track.width(), track.height()), ink.colour)
            left += share * track.width()
