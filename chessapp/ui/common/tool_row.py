"""A row of buttons for actions."""

from bisect import bisect

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from chessapp.ui.common.widgets import tool_button


class ToolRow(QWidget):
    def __init__(self, labelled: bool) -> None:
        super().__init__()
        self._labelled = labelled
        self._orders: list[int] = []
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)

    def add(self, order: int, action: QAction, only_when_enabled: bool = False) -> QToolButton:
        """Buttons stand in the order of their numbers."""
        button, place = tool_button(action, self._labelled), bisect(self._orders, order)
        self._orders.insert(place, order)
        self._layout.insertWidget(place, button, 1)
        if only_when_enabled:
            button.setVisible(action.isEnabled())
            action.enabledChanged.connect(button.setVisible)
        return button
