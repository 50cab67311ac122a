"""Saying that games are not being stored, and offering a way out."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from chessapp.models.open_games import OpenGames
from chessapp.storage.atomic import save_games
from chessapp.storage.errors import StorageError
from chessapp.storage.game_record import from_record
from chessapp.storage.save_queue import LibraryEntry
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.common.notices import Notices
from chessapp.ui.common.settings import Settings

_RETRY_MS = 5000


class UnstoredGames(QObject):
    """While a game is in danger, the first request to close the window brings a question instead.

    Signals:
        quit_asked
    """

    quit_asked = Signal()

    def __init__(self, games: OpenGames, settings: Settings, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent)
        self._queue, self._settings, self._notices, self._parent = games.queue, settings, notices, parent
        self._put_off: list[LibraryEntry] = []
        self._listed: list[LibraryEntry] = []
        self._is_quitting = self._has_told_of_library = False
        self.retry_timer = QTimer(self, interval=_RETRY_MS)
        self.retry_timer.timeout.connect(self._retry)
        games.stored.connect(self._on_stored)
        games.forked.connect(self._tell_of_fork)

    def may_close(self) -> bool:
        self._queue.retry()
        if self._is_quitting or not self._in_danger():
            return True
        self._is_quitting, self._put_off = True, []
        self._refresh()
        return False

    def _in_danger(self) -> list[LibraryEntry]:
        return [entry for entry in self._queue.waiting if entry.is_at_risk]

    def _on_stored(self) -> None:
        # Whoever plays on has thought better of quitting.
        self._is_quitting = False
        self._refresh()

    def _retry(self) -> None:
        self._queue.retry()
        self._refresh()

    def _refresh(self) -> None:
        is_in_trouble = self._queue.trouble is not None
        if is_in_trouble and not self.retry_timer.isActive():
            self.retry_timer.start()
        elif self.retry_timer.isActive() and not is_in_trouble:
            self.retry_timer.stop()
            self._put_off, self._is_quitting = [], False
            self._notices.say(self.tr("All games are stored again"))
        self._notices.post("rescue", self._notice())
        if self._queue.set_aside is not None and not self._has_told_of_library:
            self._has_told_of_library = True
            text = translate("library", "{cause}. Games are kept in {name} beside it.")
            text = text.format(cause=self._queue.set_aside, name=self._queue.path.name)
            self._tell(self.tr("Using another library"), text, problem=True)

    def _notice(self) -> Notice | None:
        if all(entry in self._put_off for entry in self._in_danger()):
            return None
        count = len(self._in_danger())
        title = (
            self.tr("A game is not stored")
            if count == 1
            else translate("library", "{count} games are not stored", None, count)
        )
        save = Choice("save_elsewhere", self.tr("Save Elsewhere…"), self._choose_file)
        if self._is_quitting:
            text = translate("library", "{cause}. What is not stored is lost if you quit now.")
            other = Choice("quit_anyway", self.tr("Quit Anyway"), self.quit_asked.emit)
        else:
            text = translate(
                "library", "{cause}. Nothing is lost while this window is open, and it keeps trying."
            )
            other = Choice("rescue_later", self.tr("Later"), self._remind_later)
        return Notice(title.format(count=count), text.format(cause=self._queue.trouble), [save, other], True)

    def _tell_of_fork(self) -> None:
        text = self.tr("Another chessapp window has changed this game too. My Games keeps both versions.")
        self._tell(self.tr("Two versions"), text)

    def _tell(self, title: str, text: str, problem: bool = False) -> None:
        noted = Choice("library_noted", self.tr("OK"), partial(self._notices.post, "library", None))
        self._notices.post("library", Notice(title, text, [noted], problem))

    def _remind_later(self) -> None:
        """When another game is in danger too."""
        self._put_off = self._in_danger()
        self._refresh()

    def _choose_file(self) -> None:
        # Those rescued before go in again, since this may replace the file that holds them.
        self._listed = self._queue.waiting.copy()
        chooser = FileChooser(self.tr("Save Games Elsewhere"), self._settings, self._parent, self._save_to)
        chooser.for_saving(self.tr("My games") + ".pgn").open()

    def _save_to(self, path: Path) -> None:
        entries = list(dict.fromkeys(self._listed + self._queue.waiting))
        try:
            save_games(path, [from_record(entry.version.record) for entry in entries])
        except StorageError as error:
            self._notices.say(str(error), problem=True)
            return
        for entry in entries:
            entry.rescued = entry.version
        self._notices.say(translate("library", "Saved as {name}").format(name=path.name))
        self._refresh()
        if self._is_quitting:
            self.quit_asked.emit()
