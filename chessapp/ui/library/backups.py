"""Backing the library up, and restoring it."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chessapp.models.open_games import OpenGames
from chessapp.models.score_words import count_of_games
from chessapp.storage.backup import SUFFIX, Contents, back_up, discard, restore, unpack_backup
from chessapp.translation import translate
from chessapp.ui.common.dialog import ConfirmDialog
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.library.slow_work import SlowWork
from chessapp.ui.screen.services import Services

_MOST_NAMES = 6


class Backups(QObject):
    """Signals:
    restoring: whatever works on the library's games must stop.
    restored: it may have been replaced.
    """

    restoring = Signal()
    restored = Signal()

    def __init__(self, games: OpenGames, services: Services, slow_work: SlowWork, parent: QWidget) -> None:
        super().__init__(parent)
        self._queue, self._work, self._parent = games.queue, slow_work, parent
        self._settings, self._notices = services.settings, services.notices
        self._kind = translate("library", "Backups of chessapp ({pattern})").format(pattern=f"*{SUFFIX}")

    @property
    def _draft(self) -> Path:
        return self._queue.path.with_name("restore.draft")

    def choose_target(self) -> None:
        if self._work.is_free():
            chooser = FileChooser(self.tr("Back Up the Library"), self._settings, self._parent, self._back_up)
            chooser.for_saving(f"chessapp {time.strftime('%Y-%m-%d')}{SUFFIX}", [self._kind]).open()

    def choose_backup(self) -> None:
        if self._work.is_free():
            chooser = FileChooser(self.tr("Restore from Backup"), self._settings, self._parent, self._check)
            chooser.of_kind(self._kind).open()

    def _back_up(self, path: Path) -> None:
        self._queue.retry()
        done = translate("library", "Games, profiles and progress are backed up in {name}").format(
            name=path.name
        )
        self._work.start(
            back_up(self._queue.path, path),
            self.tr("Backing up"),
            lambda _: self._notices.say(done),
            self.tr("No backup was made."),
        )

    def _check(self, path: Path) -> None:
        self._work.start(
            unpack_backup(path, self._draft),
            translate("library", "Checking {name}").format(name=path.name),
            partial(self._ask, path),
            self.tr("Nothing was restored."),
        )

    def _ask(self, path: Path, contents: Contents) -> None:
        text = translate(
            "library",
            "{name} holds {games}. Profiles: {profiles}.\n\n"
            "It replaces the games, profiles and progress that are here now. "
            "Those are first backed up themselves, so you can go back to them.",
        )
        profiles = ", ".join(contents.profiles[:_MOST_NAMES]) or self.tr("none")
        text = text.format(name=path.name, games=count_of_games(contents.games), profiles=profiles)
        question = ConfirmDialog(
            self.tr("Restore from Backup"), text, self.tr("Restore"), self._restore, self._parent
        )
        question.rejected.connect(self._discard_draft)
        question.open()

    def _restore(self) -> None:
        self.restoring.emit()
        self._queue.retry()
        safety_copy = self._queue.path.with_name(f"before-restore-{time.strftime('%Y-%m-%d-%H%M%S')}{SUFFIX}")
        done = translate("library", "Restored. The library as it was before is in {path}").format(
            path=safety_copy
        )
        steps = restore(self._draft, self._queue.path, safety_copy)
        self._work.start(steps, self.tr("Restoring"), partial(self._end_restore, done), self._stop_restore)

    def _end_restore(self, words: str, _: object) -> None:
        self.restored.emit()
        self._notices.say(words)

    def _stop_restore(self, cause: str) -> None:
        # A cancel may come just after the last step.
        self.restored.emit()
        stopped = self.tr("The restore was stopped.")
        self._notices.say(f"{stopped} {cause}".strip(), problem=bool(cause))

    def _discard_draft(self) -> None:
        discard(self._draft)
