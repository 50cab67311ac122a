"""Shares the window between the board and its panel."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from chessapp.ui.screen.panel import Panel
from chessapp.ui.screen.screen import Screen
from chessapp.ui.screen.side_panel import COLUMN_GAP

_GAP = 12
_GAUGE_WIDTH = 22
_NARROWEST_COLUMN, _WIDEST_COLUMN = 290, 460
_NARROWEST_PAIR = 2 * 310 + COLUMN_GAP
_LOWEST_PANEL = 440
_SMALLEST_BOARD = 320
_SLIM_MARGIN_BELOW = 820


class BoardLayout(Screen):
    """The board is square and as large as fits, with the panel beside or under it, and the pair centred."""

    def __init__(self, board: QWidget, panel: Panel) -> None:
        super().__init__()
        self._board, self._panel = board, panel
        self._gauge: QWidget | None = None
        self._caption: QWidget | None = None
        board.setParent(self)
        panel.setParent(self)

    def add_gauge(self, gauge: QWidget) -> None:
        """A narrow bar along the left of the board. Its room is kept while it is hidden."""
        self._gauge = gauge
        gauge.setParent(self)
        self._arrange()

    def add_caption(self, caption: QWidget) -> None:
        """A strip of fixed height above the board."""
        self._caption = caption
        caption.setParent(self)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(_SMALLEST_BOARD + _NARROWEST_COLUMN + 2 * _GAP, 480)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes in reading order, whatever the order in which the controls were added."""
        controls = [child for child in self._panel.findChildren(QWidget) if self._takes_tab(child)]
        controls.sort(key=self._reading_place)
        for first, second in pairwise([self._board, *controls]):
            QWidget.setTabOrder(first, second)
        return super().focusNextPrevChild(forward)

    def _takes_tab(self, widget: QWidget) -> bool:
        tabbable = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
        return (
            tabbable and widget.isVisible() and widget.window() is self.window() and not widget.focusProxy()
        )

    def _reading_place(self, widget: QWidget) -> tuple[bool, int, int]:
        corner = widget.mapTo(self._panel, QPoint())
        is_split = self._panel.most_columns > 1 and self._panel.width() >= _NARROWEST_PAIR
        is_in_second_column = is_split and 2 * corner.x() > self._panel.width()
        return is_in_second_column, corner.y(), corner.x()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        gauge_room = 0 if self._gauge is None else _GAUGE_WIDTH + _GAP // 2
        caption_room = 0 if self._caption is None else self._caption.height() + _GAP // 2
        # The rail's own margin is the gap on the left. A narrow window has little to spare on the right.
        margin = _GAP // 2 if self.width() < _SLIM_MARGIN_BELOW else _GAP
        width, height = self.width() - margin - gauge_room, self.height() - 2 * _GAP - caption_room
        beside = min(width - _GAP - _NARROWEST_COLUMN, height)
        above = min(width, height - _GAP - _LOWEST_PANEL)
        side = self._sharp_side(max(beside, above))
        room, columns = QSize(width, height), self._panel.most_columns
        board, panel = _upright(room, side) if above > beside else _side_by_side(room, side, columns)
        if self._caption is not None:
            self._caption.setGeometry(board.x(), board.y() + _GAP, side, self._caption.height())
            board.translate(0, caption_room)
            panel.adjust(0, caption_room if above > beside else 0, 0, caption_room)
        if self._gauge is not None:
            self._gauge.setGeometry(board.x(), board.y() + _GAP, _GAUGE_WIDTH, side)
        self._board.setGeometry(board.translated(gauge_room, _GAP))
        self._panel.set_shape(columns > 1 and panel.width() >= _NARROWEST_PAIR, is_under_board=above > beside)
        self._panel.setGeometry(panel.translated(gauge_room, _GAP))

    def _sharp_side(self, room: int) -> int:
        """Squares of whole device pixels keep edges and pieces sharp."""
        side, scale = max(room, 64), self.devicePixelRatioF()
        return side - side % next((8 * step for step in (1, 2, 4) if (step * scale).is_integer()), 8)


def _side_by_side(room: QSize, side: int, columns: int) -> tuple[QRect, QRect]:
    spare = room.width() - side - _GAP
    panel_width = min(spare, columns * (_WIDEST_COLUMN + COLUMN_GAP) - COLUMN_GAP)
    board = QRect(_half(spare - panel_width), _half(room.height() - side), side, side)
    # Beside a small board the panel needs all the height that there is.
    top, height = (board.y(), side) if side >= min(room.height() - 16, 760) else (0, room.height())
    return board, QRect(board.x() + side + _GAP, top, panel_width, height)


def _upright(room: QSize, side: int) -> tuple[QRect, QRect]:
    panel_width = min(max(side, _NARROWEST_PAIR), room.width())
    panel = QRect(_half(room.width() - panel_width), side + _GAP, panel_width, room.height() - side - _GAP)
    return QRect(_half(room.width() - side), 0, side, side), panel


def _half(length: int) -> int:
    """An even number, which is whole in device pixels at 150% too."""
    return length // 4 * 2
