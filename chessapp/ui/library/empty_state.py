"""What stands in the place of a table or of charts that have nothing to show."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from chessapp.ui.common.widgets import emphasise, plain_label, push_button
from chessapp.ui.screen.panel import tight_column


class EmptyState(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.words, self._row = plain_label(wrap=True, quiet=True), QHBoxLayout()
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        emphasise(self.words, 1.15, bold=False)
        self._row.addStretch()
        self._row.addStretch()
        column = tight_column(self, margin=24, spacing=12)
        column.addStretch()
        column.addWidget(self.words)
        column.addLayout(self._row)
        column.addStretch()

    def add_button(self, name: str, text: str, slot: Callable[[], object]) -> QPushButton:
        """The first is the main one."""
        button = push_button(name, text, slot, is_primary=self._row.count() == 2)
        self._row.insertWidget(self._row.count() - 1, button)
        return button
