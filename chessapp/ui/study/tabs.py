"""The tabs under Study's moves."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QStackedLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from chessapp.ui.common.widgets import named, plain_label


class Tabs(QWidget):
    """Not a QTabWidget, whose bar would take the arrow keys that step through the moves.

    Signals:
        switched
    """

    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._buttons, self._bar, self._pages = QButtonGroup(self), QHBoxLayout(), QStackedLayout()
        self._bar.setSpacing(0)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addLayout(self._bar)
        column.addLayout(self._pages, 1)
        self._buttons.idClicked.connect(self._pages.setCurrentIndex)
        self._pages.currentChanged.connect(self.switched)

    @property
    def current(self) -> QWidget | None:
        return self._pages.currentWidget()

    def add(self, name: str, title: str, page: QWidget) -> None:
        button = named(QToolButton(), name, title)
        button.setText(title)
        button.setCheckable(True)
        button.setChecked(not self._pages.count())
        button.setProperty("tab", True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._buttons.addButton(button, self._pages.addWidget(page))
        self._bar.addWidget(button, 1)

    def switch_to(self, page: QWidget) -> None:
        self._buttons.button(self._pages.indexOf(page)).setChecked(True)
        self._pages.setCurrentWidget(page)


class Page(QWidget):
    """While it is empty, it says what will be there, and has the buttons that fill it."""

    def __init__(self, promise: str, buttons: dict[str, QAction]) -> None:
        super().__init__()
        self.content, self.promise = QWidget(), plain_label(promise, wrap=True, quiet=True)
        self.promise.setAlignment(Qt.AlignmentFlag.AlignCenter)
        row = QHBoxLayout()
        row.addStretch()
        for text, action in buttons.items():
            row.addWidget(action_button(text, action, is_primary=row.count() == 1))
        row.addStretch()
        column = QVBoxLayout(empty := QWidget())
        column.addStretch()
        column.addWidget(self.promise)
        column.addLayout(row)
        column.addStretch()
        self._states = QStackedLayout(self)
        self._states.addWidget(empty)
        self._states.addWidget(self.content)

    @property
    def is_filled(self) -> bool:
        return self._states.currentWidget() is self.content

    def set_filled(self, is_filled: bool) -> None:
        self._states.setCurrentIndex(int(is_filled))


def action_button(text: str, action: QAction, is_primary: bool = False) -> QPushButton:
    button = named(QPushButton(text), f"{action.objectName()}_button", text)
    button.setProperty("primary", is_primary)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setEnabled(action.isEnabled())
    button.clicked.connect(action.trigger)
    action.enabledChanged.connect(button.setEnabled)
    return button
