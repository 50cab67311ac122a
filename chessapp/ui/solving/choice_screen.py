"""A screen with no board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from chessapp.ui.common.banner import Banner
from chessapp.ui.common.message import MessageLine
from chessapp.ui.common.widgets import ElidedLabel, emphasise
from chessapp.ui.screen.panel import tight_column
from chessapp.ui.screen.screen import Screen
from chessapp.ui.solving.tiles import TileGrid

_WIDEST = 1280


class ChoiceScreen(Screen):
    """A title, and under it `body`, which scrolls. `footer` stays in sight, with the notices."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.commands, self.banner, self.message = {}, Banner(), MessageLine(lines=1)
        self.body, outer = QVBoxLayout(), tight_column(content := QWidget(), spacing=8)
        outer.addLayout(self.body)
        outer.addStretch()
        self.title_row = QHBoxLayout()
        self.title_row.addWidget(_heading(title, 1.9), 1)
        self.footer = QVBoxLayout()
        self.footer.addWidget(self.banner)
        column = tight_column(middle := QWidget(), spacing=8)
        middle.setMaximumWidth(_WIDEST)
        column.addLayout(self.title_row)
        column.addWidget(scrolling(content), 1)
        column.addLayout(self.footer)
        column.addWidget(self.message)
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 12, 12, 4)
        row.addWidget(middle)

    def add_section(self, title: str, narrowest: int) -> TileGrid:
        self.body.addSpacing(4)
        self.body.addWidget(_heading(title, 1.2))
        self.body.addWidget(grid := TileGrid(narrowest))
        return grid


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def _heading(text: str, scale: float) -> ElidedLabel:
    label = ElidedLabel()
    label.setText(text)
    emphasise(label, scale)
    return label
