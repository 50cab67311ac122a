"""The main window: the menus, the rail, and the place in use."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFileOpenEvent,
    QGuiApplication,
    QIcon,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QStackedLayout, QWidget

from chessapp.resource_files import resource_path
from chessapp.storage.state import PLAY, STUDY
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.appearance import apply_appearance
from chessapp.ui.common.file_chooser import file_in
from chessapp.ui.common.icons import recolour_icon
from chessapp.ui.common.notices import Notices
from chessapp.ui.common.settings import Settings
from chessapp.ui.screen.game_place import GamePlace
from chessapp.ui.screen.place import LEARN, LIBRARY, PUZZLES, Place
from chessapp.ui.screen.screen import Screen
from chessapp.ui.shell.menus import MenuBar
from chessapp.ui.shell.rail import Rail
from chessapp.ui.shell.title import title_for, title_of

PLACE_KEY = "window/place"
_IS_MACOS = sys.platform == "darwin"
_USUAL_SIZE = QSize(1240, 800)
_NARROW_BELOW = 900


class MainWindow(QMainWindow):
    """It shows whichever place it is given, and points the actions and the notices at it.

    Signals:
        file_given(Path): dropped on the window, or sent by the desktop.
        closed: its places have shut down.
    """

    file_given = Signal(object)
    closed = Signal()

    place: Place

    def __init__(self, settings: Settings, actions: Actions, notices: Notices) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.is_to_reopen = False
        self.close_guards: list[Callable[[], bool]] = []
        """Each may refuse to let the window close, and then says why."""
        self._settings, self._actions, self._notices = settings, actions, notices
        self._screen: Screen | None = None
        self.setWindowIcon(QIcon(str(resource_path("app-icon.svg"))))
        self.menu_bar = MenuBar(actions)
        self.setMenuBar(self.menu_bar)
        self.rail = Rail([actions[name] for name in (PLAY, STUDY, PUZZLES, LEARN, LIBRARY)])
        self._places = QStackedLayout()
        row = QHBoxLayout(centre := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.rail)
        row.addLayout(self._places, 1)
        self.setCentralWidget(centre)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.get("window/geometry", "").encode())):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        actions.offer({"quit": self.close, "full_screen": self._toggle_full_screen})
        settings.preferences_changed.connect(self._apply_appearance)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_appearance)
        if _IS_MACOS and (application := QCoreApplication.instance()) is not None:
            # Finder tells the application, not the window. The filter sees every event, so only here.
            application.installEventFilter(self)

    @property
    def shows_a_place(self) -> bool:
        return self._screen is not None

    @property
    def game_place(self) -> GamePlace:
        """The place in use, for commands that only the mode of an open game allows."""
        assert isinstance(self.place, GamePlace)
        return self.place

    def add_place(self, place: Place) -> None:
        self._places.addWidget(place)
        place.currentChanged.connect(self._follow_screen)
        if isinstance(place, GamePlace):
            place.mode.model.loaded.connect(self._notices.withdraw_passing)

    def show_place(self, place: Place) -> None:
        if self.shows_a_place:
            if place is self.place:
                return
            self.place.set_in_use(False)
        self.place = place
        self._places.setCurrentWidget(place)
        self._actions[place.name].setChecked(True)
        self._follow_screen()
        place.set_in_use(True)
        self.show_title()
        # A launch comes back to a game.
        if isinstance(place, GamePlace) and self._settings.get(PLACE_KEY, "") != place.name:
            self._settings.set(PLACE_KEY, place.name)

    def show_title(self) -> None:
        if self.shows_a_place and not isinstance(self.place, GamePlace):
            self.setWindowModified(False)
            self.setWindowTitle(title_of(self._actions[self.place.name].iconText()))
        elif self.shows_a_place:
            open_game = self.game_place.mode.open_game
            # Qt warns of a modified window whose title has no place for the mark.
            self.setWindowModified(self.isWindowModified() and open_game.is_modified)
            self.setWindowTitle(title_for(open_game))
            self.setWindowModified(open_game.is_modified)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rail.set_narrow(self.width() < _NARROW_BELOW)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._toggle_full_screen()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _accept_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if (path := _accept_file(event)) is not None:
            self.file_given.emit(path)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_given.emit(Path(event.file()))
        return isinstance(event, QFileOpenEvent)

    def close_to_reopen(self) -> None:
        """A new window takes its words anew, as after a change of language."""
        self.is_to_reopen = self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(may_close() for may_close in self.close_guards):
            event.ignore()
            return
        for place in self.findChildren(Place):
            place.shut_down()
        self.closed.emit()
        self._settings.set("window/geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        self._settings.flush()

    def _follow_screen(self) -> None:
        before, screen = self._screen, self.place.screen_in_use
        if screen is not before:
            if before is not None:
                before.set_in_use(False)
            self._screen = screen
            screen.set_in_use(True)
            self._actions.follow(screen.mode, screen.commands)
            self._notices.follow(screen.banner, screen.message)
            screen.setFocus()

    def _apply_appearance(self) -> None:
        apply_appearance(self._settings.preferences.appearance)
        for action in self.findChildren(QAction):
            recolour_icon(action)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _accept_file(event: QDropEvent) -> Path | None:
    if (path := file_in(event.mimeData())) is not None:
        # Never a move, which would let the source delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
    return path
