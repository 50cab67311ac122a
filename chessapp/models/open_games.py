"""All the games that are open, each stored in the library whenever it changes."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from weakref import WeakSet

from PySide6.QtCore import QObject, Signal

from chessapp.game.game import Game
from chessapp.models.open_game import OpenGame
from chessapp.storage.errors import StorageError
from chessapp.storage.game_record import from_record
from chessapp.storage.library import FileGame, Library, StoredGame
from chessapp.storage.save_queue import LibraryEntry, SaveQueue
from chessapp.storage.state import IS_DRAFT, OPEN_IN, State
from chessapp.storage.version import version_of


class OpenGames(QObject):
    """A stored game has at most one `OpenGame`, so no writer can overwrite the work of another.

    Signals:
        stored(OpenGame): it has changed and is in the library, unless the queue is in trouble.
        forked: another running copy had changed a game too, so this version became a new entry.
        deleting(OpenGame): whoever holds it must let go, or its next change would bring it back.
    """

    stored = Signal(object)
    forked = Signal()
    deleting = Signal(object)

    def __init__(self, queue: SaveQueue, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.queue = queue
        self._open: WeakSet[OpenGame] = WeakSet()

    def new(self, game: Game, state: State | None = None, is_draft: bool = True) -> OpenGame:
        """It is first stored when it enters a place."""
        return self._add(game, LibraryEntry(version_of(game), (state or {}) | {OPEN_IN: []}), is_draft)

    def reopen(self, stored: StoredGame) -> OpenGame:
        """What is in memory may be ahead of what the library gave."""
        for open_game in self._open:
            if _is_among(open_game.entry, [stored.key.id]):
                return open_game
        for entry in self.queue.waiting:
            if _is_among(entry, [stored.key.id]):
                return self._add(from_record(entry.version.record), entry, is_draft=False)
        is_draft = bool(stored.state.pop(IS_DRAFT, False))
        key = None if is_draft else stored.key
        return self._add(
            stored.game, LibraryEntry(version_of(stored.game), stored.state | {OPEN_IN: []}, key), is_draft
        )

    def last_in(self, place: str) -> StoredGame | None:
        """Raises a StorageError."""
        return self.queue.look_up(lambda library: library.last_open(place))

    def last_place(self) -> str | None:
        with suppress(StorageError):
            return self.queue.look_up(Library.last_place)
        return None

    def from_file(self, path: Path) -> list[FileGame]:
        """A file can be opened even when the library cannot."""
        with suppress(StorageError):
            return self.queue.look_up(lambda library: library.from_file(path)) or []
        return []

    def let_go(self, game_ids: Collection[int]) -> None:
        """Call it before those games are deleted from the library."""
        for open_game in [each for each in self._open if _is_among(each.entry, game_ids)]:
            self.deleting.emit(open_game)

    def close(self) -> None:
        self.queue.retry()
        self.queue.close()

    def _add(self, game: Game, entry: LibraryEntry, is_draft: bool) -> OpenGame:
        open_game = OpenGame(game, entry, is_draft)
        open_game.changed.connect(self._store)
        self._open.add(open_game)
        return open_game

    def _store(self, open_game: OpenGame) -> None:
        entry, library = open_game.entry, self.queue.path
        before = entry.key
        if not open_game.is_draft:
            self.queue.store(entry)
        elif entry.state[OPEN_IN]:
            self.queue.store_draft(entry)
        self.stored.emit(open_game)
        if before and entry.key and entry.key.id != before.id and library == self.queue.path:
            self.forked.emit()


def _is_among(entry: LibraryEntry, game_ids: Collection[int]) -> bool:
    return entry.key is not None and entry.key.id in game_ids
