"""Study's tabs."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from chessapp.ui.common.widgets import emphasise, named, plain_label, tab_button

_HEIGHT_FOR_ALL = 760
_SHARE_WHEN_EMPTY = 3


class Tabs(QWidget):
    """Not a QTabWidget, whose bar would take the arrow keys that step through the moves.

    Given a tall column of its own, it shows all its pages at once, each under its title.

    Signals:
        switched: other pages are showing.
    """

    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._buttons, self._bar = QButtonGroup(self), QWidget()
        self._headings: dict[QWidget, QLabel] = {}
        self._shares: dict[QWidget, int] = {}
        self._shows_all = False
        self._row, self._column = QHBoxLayout(self._bar), QVBoxLayout(self)
        for layout, spacing in ((self._row, 0), (self._column, 3)):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(spacing)
        self._column.addWidget(self._bar)
        self._buttons.idClicked.connect(self._show_pages)

    @property
    def current(self) -> QWidget:
        return list(self._headings)[self._buttons.checkedId()]

    def shows(self, page: QWidget) -> bool:
        return self._shows_all or page is self.current

    def add(self, name: str, title: str, page: QWidget, share: int) -> None:
        """`share` is its part of the height when all pages show, unless it is empty."""
        button = tab_button(name, title)
        button.setChecked(not self._headings)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._buttons.addButton(button, len(self._headings))
        self._row.addWidget(button, button.sizeHint().width())
        self._headings[page] = heading = named(plain_label(title), "heading")
        emphasise(heading)
        page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._column.addWidget(heading)
        self._column.addWidget(page)
        self._shares[page] = share
        if isinstance(page, StudyTab):
            page.filled_changed.connect(self._share_height)
        self._share_height()
        self._show_pages()

    def switch_to(self, page: QWidget) -> None:
        if page is not self.current:
            self._buttons.button(list(self._headings).index(page)).setChecked(True)
            self._show_pages()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (shows_all := self.height() >= _HEIGHT_FOR_ALL) != self._shows_all:
            self._shows_all = shows_all
            self._show_pages()

    def _share_height(self) -> None:
        for page, share in self._shares.items():
            is_empty = isinstance(page, StudyTab) and not page.is_filled
            self._column.setStretchFactor(page, _SHARE_WHEN_EMPTY if is_empty else share)

    def _show_pages(self) -> None:
        self._bar.setVisible(not self._shows_all)
        for page, heading in self._headings.items():
            heading.setVisible(self._shows_all)
            page.setVisible(self.shows(page))
        self.switched.emit()


class StudyTab(QWidget):
    """While it is empty, it says what will be there, and has the buttons that fill it."""

    filled_changed = Signal()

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
        self.filled_changed.emit()


def action_button(text: str, action: QAction, is_primary: bool = False) -> QPushButton:
    button = named(QPushButton(text), f"{action.objectName()}_button", text)
    button.setProperty("primary", is_primary)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setEnabled(action.isEnabled())
    button.clicked.connect(action.trigger)
    action.enabledChanged.connect(button.setEnabled)
    return button
