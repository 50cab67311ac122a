"""The Library's one screen: its two tabs, and under them whatever work is going on."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from chessapp.ui.common.banner import Banner
from chessapp.ui.common.message import MessageLine
from chessapp.ui.common.widgets import emphasise, tab_button
from chessapp.ui.screen.screen import Screen

_TAB_WIDTH = 120


class LibraryScreen(Screen):
    """Signals:
    switched: another tab is showing.
    """

    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.commands, self.banner, self.message = {}, Banner(), MessageLine(lines=1, scale=1)
        self._buttons, self._pages = QButtonGroup(self), QStackedLayout()
        self._tab_row, self.footer, self.beside_message = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        self._tab_row.setSpacing(0)
        self._tab_row.addStretch()
        self.beside_message.addWidget(self.message, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 8, 12, 4)
        column.addLayout(self._tab_row)
        column.addSpacing(2)
        column.addLayout(self._pages, 1)
        column.addLayout(self.footer)
        column.addLayout(middle := QHBoxLayout())
        middle.addStretch(1)
        middle.addWidget(self.banner, 3)
        middle.addStretch(1)
        column.addLayout(self.beside_message)
        self._buttons.idClicked.connect(self._show_page)

    @property
    def tab(self) -> QWidget | None:
        return self._pages.currentWidget()

    def add_tab(self, name: str, title: str, page: QWidget) -> None:
        button, number = tab_button(name, title), self._pages.addWidget(page)
        # Otherwise its filters would set the least size of the window, in every place.
        page.setMinimumSize(1, 1)
        button.setMinimumWidth(_TAB_WIDTH)
        emphasise(button, 1.25)
        self._buttons.addButton(button, number)
        self._tab_row.insertWidget(number, button)
        if number == 0:
            button.setChecked(True)

    def switch_to(self, page: QWidget) -> None:
        if page is not self.tab:
            self._buttons.button(self._pages.indexOf(page)).click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Not by a focus proxy, for which Tab would skip all that stands before the table."""
        if self.tab is not None:
            self.tab.setFocus()

    def _show_page(self, number: int) -> None:
        self._pages.setCurrentIndex(number)
        self.setFocus()
        self.switched.emit()
