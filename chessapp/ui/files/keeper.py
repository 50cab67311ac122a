"""Gets games into the library, and holds on to those that it cannot take yet."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from chessapp.game.game import Game
from chessapp.storage.errors import DamagedLibraryError, LibraryBusyError, NewerLibraryError, StorageError
from chessapp.storage.library import GameKey, Library, StoredGame
from chessapp.storage.state import State

DRAFT_MARK = "is_draft"
_UNUSABLE = (DamagedLibraryError, NewerLibraryError)
_MOST_LIBRARIES = 20


class KeptGame:
    def __init__(self, game: Game, state: State, key: GameKey | None = None) -> None:
        self.game, self.state, self.key = game, state, key
        self.is_rescued = False
        """It is safe as it now stands, even while it waits: it was saved elsewhere, or has not changed."""


class Keeper:
    """A library that is damaged or newer is left alone, and the next one in the folder is used instead."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.waiting: list[KeptGame] = []
        """What is not stored yet, the latest last."""
        self.trouble: StorageError | None = None
        """Why it is not."""
        self.set_aside: StorageError | None = None
        """Why the first library is not the one in use."""
        self._numbers = count(2)
        self._library: Library | None = None

    def last_open(self) -> StoredGame | None:
        """Raises a StorageError."""
        while self.path.exists():
            try:
                return self._open().last_open()
            except _UNUSABLE as error:
                if not self._turn_to_next_library(error):
                    raise
        return None

    def store(self, kept: KeptGame) -> None:
        """Never raises: see `trouble` afterwards."""
        kept.is_rescued = False
        self.waiting = [*(other for other in self.waiting if other is not kept), kept]
        self.retry()

    def store_draft(self, kept: KeptGame) -> None:
        """A draft holds none of the user's work, so failing to store it is no trouble."""
        if not self.waiting:
            with suppress(StorageError):
                self._open().save_draft(kept.game, kept.state | {DRAFT_MARK: True})

    def retry(self) -> None:
        self.trouble = None
        while self.waiting and self.trouble is None:
            kept = self.waiting[0]
            try:
                kept.key = self._open().save(kept.game, kept.state, kept.key)
                del self.waiting[0]
            except LibraryBusyError as error:
                self.trouble = error
            except StorageError as error:
                # A library that was opened in a read-only folder stays read-only until it is opened again.
                self.close()
                if not (isinstance(error, _UNUSABLE) and self._turn_to_next_library(error)):
                    self.trouble = error

    def close(self) -> None:
        if self._library is not None:
            self._library.close()
            self._library = None

    def _open(self) -> Library:
        if self._library is None:
            self._library = Library(self.path)
        return self._library

    def _turn_to_next_library(self, cause: StorageError) -> bool:
        self.close()
        if (number := next(self._numbers)) > _MOST_LIBRARIES:
            return False
        self.path = self.path.with_name(f"library-{number}.sqlite")
        self.set_aside = self.set_aside or cause
        for kept in self.waiting:
            kept.key = None
        return True
