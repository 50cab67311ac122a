"""A row of buttons for actions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from chessapp.ui.common.widgets import tool_button

_BESIDE = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
_SLACK = 4
"""A button asks for this much more than its label needs."""


class ToolRow(QWidget):
    """A button whose action is disabled stays, so that the others keep their places."""

    def __init__(self, style: Qt.ToolButtonStyle) -> None:
        super().__init__()
        self._style = style
        self._widths: dict[QToolButton, int] = {}
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)

    def add(self, actions: list[QAction]) -> None:
        for action in actions:
            button = tool_button(action, self._style)
            width = self._widths[button] = button.sizeHint().width()
            # The spare room is shared out, so that a long label fits a narrow panel.
            self._layout.addWidget(button, width)
            if self._style is _BESIDE:
                # Qt keeps such a label at the left, so the spare room goes round the button.
                button.setMaximumWidth(width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Icons alone, with their tool tips, are plainer than labels that are cut."""
        has_room = sum(self._widths.values()) <= self.width() + _SLACK * len(self._widths)
        for button in self._widths:
            button.setToolButtonStyle(self._style if has_room else Qt.ToolButtonStyle.ToolButtonIconOnly)
