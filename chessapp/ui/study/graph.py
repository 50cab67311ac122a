"""The course of a game as a picture."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from chessapp.game.glyphs import MOVE_GLYPHS
from chessapp.game.node import Node
from chessapp.notation.signs import shown
from chessapp.review.haste import duration_words
from chessapp.review.record import Review, Step
from chessapp.review.scale import Verdict, standing
from chessapp.ui.common.appearance import DARK, current_look
from chessapp.ui.common.widgets import emphasise, named
from chessapp.ui.study.score_display import BLACK_FILL, WHITE_FILL, dot_colour

_INSET = 6
_HEIGHT_FOR_KEY = 56
_LONGEST_ENGINE_NAME = 24
_DOT_RADII = {Verdict.INACCURACY: 2.8, Verdict.MISTAKE: 3.6, Verdict.BLUNDER: 4.4, Verdict.GOOD_FIND: 3.6}
_ALIGN = Qt.AlignmentFlag


class Graph(QWidget):
    """White hills where White is ahead, black valleys where Black is, and a dot on each marked move.

    Signals:
        chosen(Node)
    """

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        named(self, "graph", self.tr("Who was ahead at each move"))
        emphasise(self, 0.85, bold=False)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.steps: list[Step] = []
        self.engine = ""
        self._current: int | None = None
        self._hovered: int | None = None

    def show_review(self, review: Review) -> None:
        if (review.steps, review.engine) != (self.steps, self.engine):
            self.steps, self.engine, self._current, self._hovered = review.steps, review.engine, None, None
            self.update()

    def mark(self, viewed: Node) -> None:
        """In a variation, the move from which it branches."""
        places = {step.node: index for index, step in enumerate(self.steps)}
        self._current = next((places[node] for node in reversed(viewed.path()) if node in places), 0)
        self.setAccessibleDescription(self._caption(self._current))
        self.update()

    def point_of(self, index: int) -> QPointF:
        step, area = self.steps[index], self._plot()
        return QPointF(
            area.left() + area.width() * index / (len(self.steps) - 1),
            area.bottom() - area.height() * step.white_percent / 100,
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.steps:
            self.chosen.emit(self.steps[self._index_at(event.position())].node)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.steps:
            self._hovered = self._index_at(event.position())
            self.update()
        if event.buttons():
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.steps:
            return
        look, points = current_look(), [self.point_of(index) for index in range(len(self.steps))]
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()), 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(frame, QColor("#5e5a52" if look is DARK else "#c6c1b7"))
            self._paint_land(painter, points)
            for index, colour in ((self._hovered, look.quiet_text), (self._current, look.accent)):
                if index is not None:
                    painter.fillRect(QRectF(points[index].x() - 1, 0, 2, self.height()), QColor(colour))
            self._paint_labels(painter)
            self._paint_dots(painter, points)
            if self.hasFocus():
                painter.strokePath(frame, QPen(QColor(look.accent), 4))

    def _paint_land(self, painter: QPainter, points: list[QPointF]) -> None:
        middle, look = self._plot().center().y(), current_look()
        land = QPolygonF([QPointF(points[0].x(), middle), *points, QPointF(points[-1].x(), middle)])
        painter.setPen(Qt.PenStyle.NoPen)
        for top, fill in ((0, WHITE_FILL), (middle, BLACK_FILL.darker(190) if look is DARK else BLACK_FILL)):
            painter.setClipRect(QRectF(0, top, self.width(), middle))
            painter.setBrush(fill)
            painter.drawPolygon(land)
        painter.setClipping(False)
        painter.setPen(QPen(QColor("#8d887e"), 1))
        painter.drawLine(QPointF(0, middle), QPointF(self.width(), middle))
        painter.drawPolyline(points)

    def _paint_labels(self, painter: QPainter) -> None:
        """In the corners that the start and the end of a game leave free; under the pointer, that move."""
        if self._hovered is None:
            white, black = self.tr("White is ahead"), self.tr("Black is ahead")
            engine, width_of = self.engine[:_LONGEST_ENGINE_NAME], painter.fontMetrics().horizontalAdvance
            needed = max(width_of(white), width_of(black)) + width_of(engine) + 4 * _INSET
            if self.height() >= _HEIGHT_FOR_KEY and self.width() >= needed:
                self._paint_label(painter, white, _ALIGN.AlignTop)
                self._paint_label(painter, black, _ALIGN.AlignBottom)
            edge = _ALIGN.AlignBottom if self.steps[-1].white_percent >= 50 else _ALIGN.AlignTop
            self._paint_label(painter, engine, edge | _ALIGN.AlignRight)
        else:
            is_high = self.point_of(self._hovered).y() < self._plot().center().y()
            self._paint_label(
                painter, self._caption(self._hovered), _ALIGN.AlignBottom if is_high else _ALIGN.AlignTop
            )

    def _paint_label(self, painter: QPainter, text: str, edge: Qt.AlignmentFlag) -> None:
        area = painter.boundingRect(QRectF(self.rect()).adjusted(7, 4, -7, -4), edge, text)
        backing = QColor(current_look().card)
        backing.setAlphaF(0.8)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(backing)
        painter.drawRoundedRect(area.adjusted(-4, -1, 4, 1), 4, 4)
        painter.setPen(QColor(current_look().text))
        painter.drawText(area, _ALIGN.AlignCenter, text)

    def _paint_dots(self, painter: QPainter, points: list[QPointF]) -> None:
        scale = min(1.0, 0.45 + self.height() / 200)
        painter.setPen(QPen(QColor(current_look().card), 1.2 * scale))
        for step, point in zip(self.steps, points, strict=True):
            if (verdict := step.verdict) is not None:
                painter.setBrush(dot_colour(verdict))
                painter.drawEllipse(point, scale * _DOT_RADII[verdict], scale * _DOT_RADII[verdict])

    def _caption(self, index: int) -> str:
        step = self.steps[index]
        move = repr(step.node) if index else self.tr("Start")
        glyph = "" if step.verdict is None else MOVE_GLYPHS[step.verdict.nag]
        took = "" if step.time is None else f" ({duration_words(step.time.spent)})"
        return f"{shown(move)}{glyph}{took}  {standing(step.score, step.turn)}"

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_INSET, _INSET, -_INSET, -_INSET)

    def _index_at(self, point: QPointF) -> int:
        """A dot under the pointer wins over the move that is nearest from side to side."""
        area, last = self._plot(), len(self.steps) - 1
        near = {
            (self.point_of(index) - point).manhattanLength(): index
            for index, step in enumerate(self.steps)
            if step.verdict is not None
        }
        if near and min(near) <= _INSET:
            return near[min(near)]
        return max(0, min(last, round((point.x() - area.left()) / area.width() * last)))
