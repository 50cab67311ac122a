"""Saying that games are not being stored, and offering a way out."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer

from chessapp.storage.errors import StorageError
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.features.feature import Feature
from chessapp.ui.files.autosave import Autosave
from chessapp.ui.files.keeper import KeptGame
from chessapp.ui.shell.main_window import MainWindow

_RETRY_MS = 5000


class Rescue(Feature):
    """While a game is in danger, the first request to close the window brings a question instead."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._autosave = Autosave.of(window)
        self._keeper = self._autosave.keeper
        self._is_put_off = self._is_quitting = self._has_told_of_library = False
        self.retrying = QTimer(self, interval=_RETRY_MS)
        self.retrying.timeout.connect(self._retry)
        self._autosave.tried.connect(self._on_tried)
        self._autosave.forked.connect(self._tell_of_fork)
        self.match.started.connect(self._remind)
        window.closing.connect(self.retrying.stop)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._is_quitting:
            return False
        self._keeper.retry()
        if not self._in_danger():
            return False
        self._is_quitting, self._is_put_off = True, False
        self._refresh()
        event.ignore()
        return True

    def _in_danger(self) -> list[KeptGame]:
        return [kept for kept in self._keeper.waiting if not kept.is_rescued]

    def _on_tried(self) -> None:
        # Whoever plays on has thought better of quitting.
        self._is_quitting = False
        self._refresh()

    def _remind(self) -> None:
        self._is_put_off = False
        self._refresh()

    def _retry(self) -> None:
        self._keeper.retry()
        self._refresh()

    def _refresh(self) -> None:
        is_in_trouble = self._keeper.trouble is not None
        if is_in_trouble and not self.retrying.isActive():
            self.retrying.start()
            self.window.installEventFilter(self)
        elif self.retrying.isActive() and not is_in_trouble:
            self.retrying.stop()
            self.window.removeEventFilter(self)
            self._is_put_off = self._is_quitting = False
            self.panel.message.say(self.tr("All games are stored again"))
        self.panel.banner.post("rescue", self._notice())
        if self._keeper.set_aside is not None and not self._has_told_of_library:
            self._has_told_of_library = True
            text = self.tr("{cause}. Games are kept in {name} beside it.")
            text = text.format(cause=self._keeper.set_aside, name=self._keeper.path.name)
            choices = [Choice("library_noted", self.tr("OK"), self._withdraw_library_notice)]
            self.panel.banner.post("library", Notice(self.tr("Using another library"), text, choices, True))

    def _notice(self) -> Notice | None:
        count = len(self._in_danger())
        if not count or self._is_put_off:
            return None
        title = self.tr("A game is not stored") if count == 1 else self.tr("{count} games are not stored")
        save = Choice("save_elsewhere", self.tr("Save Elsewhere…"), self._choose_file)
        if self._is_quitting:
            text = self.tr("{cause}. What is not stored is lost if you quit now.")
            other = Choice("quit_anyway", self.tr("Quit Anyway"), self.window.close)
        else:
            text = self.tr("{cause}. Nothing is lost while this window is open, and it keeps trying.")
            other = Choice("rescue_later", self.tr("Later"), self._put_off)
        return Notice(title.format(count=count), text.format(cause=self._keeper.trouble), [save, other], True)

    def _tell_of_fork(self) -> None:
        text = self.tr("Another chessapp window has changed this game too. My Games keeps both versions.")
        choices = [Choice("library_noted", self.tr("OK"), self._withdraw_library_notice)]
        self.panel.banner.post("library", Notice(self.tr("Two versions"), text, choices))

    def _put_off(self) -> None:
        self._is_put_off = True
        self._refresh()

    def _withdraw_library_notice(self) -> None:
        self.panel.banner.post("library", None)

    def _choose_file(self) -> None:
        from chessapp.ui.common.file_chooser import FileChooser

        chooser = FileChooser(self.tr("Save Games Elsewhere"), self.settings, self.window, self._save_to)
        chooser.for_saving(self.tr("My games") + ".pgn").open()

    def _save_to(self, path: Path) -> None:
        from chessapp.storage.atomic import save_games

        # Those rescued before go in again, since this may replace the file that holds them.
        games = self._keeper.waiting or [self._autosave.current]
        try:
            save_games(path, [kept.game for kept in games])
        except StorageError as error:
            self.panel.message.say(str(error), problem=True)
            return
        for kept in games:
            kept.is_rescued = True
        self.panel.message.say(self.tr("Saved as {name}").format(name=path.name))
        self._refresh()
        if self._is_quitting:
            self.window.close()
