"""One of the engine's lines, whose moves can be clicked."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from chessapp.review.appraisal import Appraisal, numbered_sans
from chessapp.review.scale import white_percent
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.widgets import named
from chessapp.ui.study.parts import BLACK_FILL, WHITE_FILL, score_text

_MOST_PLIES = 10
_MARGIN, _PADDING = 6, 3
_CENTRED = Qt.AlignmentFlag.AlignCenter


class LineRow(QWidget):
    """Signals:
    chosen(tuple[Move, ...]): the line up to the move that was clicked; by keyboard, all that shows.
    """

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        named(self, "engine_line", self.tr("Engine line"))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(self.fontMetrics().height() + 6)
        self.score = ""
        self.sans: list[str] = []
        self._moves: tuple[Move, ...] = ()
        self._white_leads = True
        self._pointer = QPointF(-1, -1)

    def show_line(self, position: Position, found: Appraisal | None) -> None:
        self._moves = () if found is None else found.line[:_MOST_PLIES]
        self.sans = numbered_sans(position, self._moves)
        self.score = "" if found is None else score_text(found.score, position.turn)
        self._white_leads = found is None or white_percent(found.score, position.turn) >= 50
        self.setAccessibleDescription(" ".join([self.score, *self.sans]))
        self.update()

    def move_areas(self) -> list[QRectF]:
        """For as many moves as fit."""
        areas: list[QRectF] = []
        left = self._score_area().right() + _PADDING
        for san in self.sans:
            width = self.fontMetrics().horizontalAdvance(san) + 2 * _PADDING
            if left + width > self.width():
                break
            areas.append(QRectF(left, 1, width, self.height() - 2))
            left += width
        return areas

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for count, area in enumerate(self.move_areas(), 1):
            if area.contains(event.position()) and event.button() == Qt.MouseButton.LeftButton:
                self.chosen.emit(self._moves[:count])
                return

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(QPointF(-1, -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self._moves[: len(self.move_areas())])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = current_look()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(look.accent), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 5, 5)
            if self.score:
                painter.setPen(QColor(look.line))
                painter.setBrush(WHITE_FILL if self._white_leads else BLACK_FILL)
                painter.drawRoundedRect(self._score_area(), 4, 4)
                painter.setPen(BLACK_FILL if self._white_leads else WHITE_FILL)
                painter.drawText(self._score_area(), _CENTRED, self.score)
            for ply, area in enumerate(self.move_areas()):
                if area.contains(self._pointer):
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(look.accent_wash))
                    painter.drawRoundedRect(area, 4, 4)
                painter.setPen(QColor(look.quiet_text if ply else look.text))
                painter.drawText(area, _CENTRED, self.sans[ply])

    def _score_area(self) -> QRectF:
        return QRectF(
            _MARGIN + 0.5, 1.5, self.fontMetrics().horizontalAdvance("−88.8") + 6, self.height() - 3
        )

    def _point_at(self, point: QPointF) -> None:
        self._pointer = point
        is_on_move = any(area.contains(point) for area in self.move_areas())
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_on_move else Qt.CursorShape.ArrowCursor)
        self.update()
