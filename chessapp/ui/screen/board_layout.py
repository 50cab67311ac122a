"""Shares the window between the board and the panel beside it."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

_GAP = 12
_GAUGE_WIDTH = 22
_NARROWEST_PANEL, _WIDEST_PANEL = 290, 440
_SMALLEST_BOARD = 320


class BoardLayout(QWidget):
    """The board is square and as large as fits; the pair is centred. No stock layout does both."""

    def __init__(self, board: QWidget, panel: QWidget) -> None:
        super().__init__()
        self._board, self._panel = board, panel
        self._gauge: QWidget | None = None
        board.setParent(self)
        panel.setParent(self)

    def set_gauge(self, gauge: QWidget | None) -> None:
        """A narrow bar along the left of the board, or none."""
        if self._gauge is not None:
            self._gauge.hide()
        self._gauge = gauge
        if gauge is not None:
            gauge.setParent(self)
            gauge.show()
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(_SMALLEST_BOARD + _NARROWEST_PANEL + 2 * _GAP, 480)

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

    def _reading_place(self, widget: QWidget) -> tuple[int, int]:
        corner = widget.mapTo(self, QPoint())
        return corner.y(), corner.x()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        gauge_room = 0 if self._gauge is None else _GAUGE_WIDTH + _GAP // 2
        # The rail's own margin is the gap on the left.
        width, height = self.width() - 2 * _GAP - gauge_room, self.height() - 2 * _GAP
        side = max(min(width - _NARROWEST_PANEL, height), 64)
        # Squares of whole device pixels keep edges and pieces sharp.
        scale = self.devicePixelRatioF()
        side -= side % next((8 * step for step in (1, 2, 4) if (step * scale).is_integer()), 8)
        panel_width = min(width - side, _WIDEST_PANEL)
        left = (width - side - panel_width) // 4 * 2
        top = (_GAP + (height - side) // 2) // 2 * 2
        if self._gauge is not None:
            self._gauge.setGeometry(left, top, _GAUGE_WIDTH, side)
        self._board.setGeometry(left + gauge_room, top, side, side)
        # Beside a small board the panel needs all the height that there is.
        panel_top, panel_height = (top, side) if side >= min(height - 16, 680) else (_GAP, height)
        self._panel.setGeometry(left + gauge_room + side + _GAP, panel_top, panel_width, panel_height)
