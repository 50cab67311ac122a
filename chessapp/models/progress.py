"""The training of the person at the computer, as the library holds it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from chessapp.models.profiles import Profiles
from chessapp.storage.errors import StorageError
from chessapp.storage.library import Library
from chessapp.storage.progress.tables import ProgressTables
from chessapp.storage.save_queue import SaveQueue

T = TypeVar("T")


class Progress(QObject):
    """Anybody can train even while the library cannot be used.

    Signals:
        person_changed: another profile is the current one.
        failed(str): why something could not be stored.
    """

    person_changed = Signal()
    failed = Signal(str)

    def __init__(self, queue: SaveQueue, profiles: Profiles, now: Callable[[], float]) -> None:
        """`now` gives Unix time."""
        super().__init__(profiles)
        self._queue, self._profiles, self.now = queue, profiles, now
        self.profile_id = self._current_id()
        profiles.changed.connect(self._follow_profile)

    @property
    def library_path(self) -> Path:
        return self._queue.path

    def stars(self) -> dict[str, int]:
        """Those earned so far, by exercise."""
        return self.ask(lambda tables: tables.solved.stars(), {})

    def ask(self, question: Callable[[ProgressTables], T], default: T, profile_id: str | None = None) -> T:
        with suppress(StorageError):
            answer = self._queue.look_up(partial(self._put, question, profile_id))
            return default if answer is None else answer
        return default

    def store(self, step: Callable[[ProgressTables], T], profile_id: str | None = None) -> T | None:
        try:
            return self._queue.change(partial(self._put, step, profile_id))
        except StorageError as error:
            self.failed.emit(str(error))
            return None

    def _put(self, step: Callable[[ProgressTables], T], profile_id: str | None, library: Library) -> T:
        return step(ProgressTables(library, self.profile_id if profile_id is None else profile_id))

    def _current_id(self) -> str:
        return "" if (profile := self._profiles.current) is None else profile.id

    def _follow_profile(self) -> None:
        if self.profile_id != self._current_id():
            self.profile_id = self._current_id()
            self.person_changed.emit()
