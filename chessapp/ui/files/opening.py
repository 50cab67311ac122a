"""The ways of opening a PGN file: dialog, command line, recent files and the desktop."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QAction, QDropEvent, QFileOpenEvent, QKeySequence

from chessapp.ui.common.widgets import named, tool_button
from chessapp.ui.features.feature import Feature
from chessapp.ui.files.autosave import Autosave
from chessapp.ui.files.origin import origin_in
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

if TYPE_CHECKING:
    from PySide6.QtWidgets import QToolButton

    from chessapp.ui.files.open_file import OpenFile

_IS_MACOS = sys.platform == "darwin"
_MOST_RECENT = 10
_SECONDS_TO_WAIT_AT_LAUNCH = 1.0


class Opening(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.file: OpenFile | None = None
        self._candidate: OpenFile | None = None
        """It takes the place of `file` once it has turned out to hold games."""
        self._autosave = Autosave.of(window)
        self._way_back: QToolButton | None = None
        place = (Menu.FILE, 10)
        self.menus.add(place, "open", self.tr("&Open…"), self._choose, [QKeySequence.StandardKey.Open])
        self.recent_menu = self.menus.add_submenu(place, self.tr("Open &Recent"))
        self.recent_menu.aboutToShow.connect(self._fill_recent)
        self.recent_menu.triggered.connect(self._open_recent)
        self._list = self.menus.add(
            place, "file_games", self.tr("&Games in File…"), self._show_list, ["Ctrl+Shift+L"], "library"
        )
        self._autosave.tried.connect(self._refresh)
        self._refresh()
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        if _IS_MACOS and (application := QCoreApplication.instance()) is not None:
            # Finder tells the application, not the window. The filter sees every event, so only here.
            application.installEventFilter(self)

    def on_launch(self, arguments: Namespace) -> None:
        if arguments.file is not None:
            blank = self.model.game
            file = self.open(Path(arguments.file))
            file.wait_for_step(_SECONDS_TO_WAIT_AT_LAUNCH)
            if self.model.game is blank:
                self._autosave.reopen_last()
                if file.complaint:
                    # Bringing up a game has cleared the message line.
                    self.panel.message.say(file.complaint, problem=True)

    def open(self, path: Path, only_list: bool = False) -> OpenFile:
        """A file that cannot be opened leaves the game as it is."""
        from chessapp.ui.files.open_file import OpenFile

        if self._candidate is not None:
            self._candidate.close()
        self._candidate = OpenFile(Path(os.path.realpath(path)), self._autosave, only_list)
        self._candidate.found_games.connect(self._take_candidate)
        return self._candidate

    def remember(self, path: Path) -> None:
        recent = self._recent()
        if recent[:1] != [str(path)]:
            self.settings.set("files/recent", list(dict.fromkeys([str(path), *recent]))[:_MOST_RECENT])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.open(Path(event.file()))
            return True
        if watched is self.window and isinstance(event, QDropEvent) and (path := file_in(event.mimeData())):
            # Never a move, which would let the source delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self.open(path)
            return True
        return False

    def _choose(self) -> None:
        from chessapp.ui.common.file_chooser import FileChooser

        FileChooser(self.tr("Open Games"), self.settings, self.window, self.open).open()

    def _take_candidate(self) -> None:
        if self.file is not None:
            self.file.close()
        self.file, self._candidate = self._candidate, None
        assert self.file is not None
        self.remember(self.file.pgn.path)
        self._refresh()

    def _recent(self) -> list[str]:
        stored: list[object] = self.settings.get("files/recent", [])
        return [name for name in stored if isinstance(name, str)]

    def _fill_recent(self) -> None:
        self.recent_menu.clear()
        for path in map(Path, self._recent()):
            self.recent_menu.addAction(f"{path.name} — {path.parent.name}".replace("&", "&&")).setData(
                str(path)
            )
        self.recent_menu.addSeparator()
        self.recent_menu.addAction(self.tr("&Clear List")).setEnabled(bool(self._recent()))

    def _open_recent(self, action: QAction) -> None:
        if action.data():
            self.open(Path(action.data()))
        else:
            self.settings.set("files/recent", [])

    def _show_list(self) -> None:
        origin = origin_in(self._autosave.current.state)
        if origin and origin.is_one_of_many and not (self.file and self.file.pgn.path == Path(origin.path)):
            self.open(Path(origin.path), only_list=True)
        elif self.file is not None:
            self.file.show_list()

    def _refresh(self) -> None:
        origin = origin_in(self._autosave.current.state)
        is_from_list = origin is not None and origin.is_one_of_many
        self._list.setEnabled(is_from_list or (self.file is not None and self.file.has_many))
        if origin is not None and is_from_list:
            self._list.setIconText(self.tr("Game {number} · All Games in File").format(number=origin.number))
            self._way_back = self._way_back or self._add_way_back()
        if self._way_back is not None:
            self._way_back.setVisible(is_from_list)

    def _add_way_back(self) -> QToolButton:
        button = named(tool_button(self._list), "back_to_list")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.panel.above_history.insertWidget(0, button)
        return button


def file_in(data: QMimeData) -> Path | None:
    """The first file of those that are being dragged or were copied."""
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
