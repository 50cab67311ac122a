"""One of the engine's lines, whose moves can be clicked."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from chessapp.notation.signs import shown
from chessapp.review.appraisal import Appraisal, numbered_sans
from chessapp.review.scale import white_percent
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.icons import set_icon
from chessapp.ui.common.widgets import named, small_button
from chessapp.ui.study.score_display import BLACK_FILL, WHITE_FILL, score_text

_MARGIN, _PADDING = 6, 3
_MOST_TEXT_ROWS = 5
_BUTTON_WIDTH = 24
_CENTRED = Qt.AlignmentFlag.AlignCenter


class LineRow(QWidget):
    """Its moves wrap, as far as its height allows.

    Signals:
        chosen(tuple[Move, ...]): the line up to the move that was clicked; by keyboard, all that shows.
        added(tuple[Move, ...]): the whole line is to become a variation.
    """

    chosen = Signal(object)
    added = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        named(self, "engine_line", self.tr("Engine line"))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(self._text_height)
        self.setMaximumHeight(_MOST_TEXT_ROWS * self._text_height + _PADDING)
        self.score = ""
        self.sans: list[str] = []
        self._moves: tuple[Move, ...] = ()
        """Empty unless they can be played."""
        self._white_leads = True
        self._pointer = QPointF(-1, -1)
        add = QAction(self.tr("Add this line as a variation"), self)
        set_icon(add, "plus")
        add.triggered.connect(self._add)
        self.add_button = named(small_button(add), "add_line", add.text())
        self.add_button.setParent(self)
        self.add_button.setFixedSize(_BUTTON_WIDTH, self._text_height)
        self.add_button.hide()

    def show_line(self, position: Position, found: Appraisal | None, is_playable: bool = True) -> None:
        self._moves = found.line if found is not None and is_playable else ()
        self.add_button.setVisible(bool(self._moves))
        self.sans = numbered_sans(position, () if found is None else found.line)
        self.score = "" if found is None else score_text(found.score, position.turn)
        self._white_leads = found is None or white_percent(found.score, position.turn) >= 50
        self.setAccessibleDescription(" ".join([self.score, *map(shown, self.sans)]))
        self.update()

    def move_areas(self) -> list[QRectF]:
        """For as many moves as fit."""
        areas: list[QRectF] = []
        indent, height = self._score_area().right() + _PADDING, self._text_height
        left, top = indent, 0
        for san in map(shown, self.sans):
            width = self.fontMetrics().horizontalAdvance(san) + 2 * _PADDING
            if left + width > self.width() - (0 if top else _BUTTON_WIDTH):
                left, top = indent, top + height
            if top + height > self.height():
                break
            areas.append(QRectF(left, top, width, height))
            left += width
        return areas

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.add_button.move(self.width() - _BUTTON_WIDTH, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for count, area in enumerate(self.move_areas(), 1):
            if area.contains(event.position()) and event.button() == Qt.MouseButton.LeftButton:
                self._choose(count)
                return

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(QPointF(-1, -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(len(self.move_areas()))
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
                if area.contains(self._pointer) and self._moves:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(look.accent_wash))
                    painter.drawRoundedRect(area, 4, 4)
                painter.setPen(QColor(look.quiet_text if ply else look.text))
                painter.drawText(area, _CENTRED, shown(self.sans[ply]))

    @property
    def _text_height(self) -> int:
        return self.fontMetrics().height() + 2

    def _score_area(self) -> QRectF:
        width = self.fontMetrics().horizontalAdvance("−88.8") + 6
        return QRectF(_MARGIN + 0.5, 0.5, width, self._text_height - 2)

    def _choose(self, count: int) -> None:
        if self._moves:
            self.chosen.emit(self._moves[:count])

    def _add(self) -> None:
        self.added.emit(self._moves)

    def _point_at(self, point: QPointF) -> None:
        self._pointer = point
        is_on_move = bool(self._moves) and any(area.contains(point) for area in self.move_areas())
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_on_move else Qt.CursorShape.ArrowCursor)
        self.update()
