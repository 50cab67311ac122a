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
from chessapp.storage.library import FileGame, GameKey, Library, StoredGame
from chessapp.storage.profiles import Profile
from chessapp.storage.save_queue import LibraryEntry, SaveQueue
from chessapp.storage.scores import Score
from chessapp.storage.state import COPY_OF, IS_DRAFT, OPEN_IN, State, places_in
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
        if (held := self.holding(stored.key.id)) is not None:
            return held
        is_draft, places = bool(stored.state.pop(IS_DRAFT, False)), []
        with suppress(StorageError):
            places = self.queue.look_up(lambda library: library.places_of(stored.key.id)) or []
        # What is stored may be out of date for a place that has had its game since this launch.
        taken = [place for other in self._open for place in places_in(other.state)]
        state = stored.state | {OPEN_IN: [place for place in places if place not in taken]}
        entry = LibraryEntry(version_of(stored.game), state, None if is_draft else stored.key)
        return self._add(stored.game, entry, is_draft)

    def holding(self, game_id: int) -> OpenGame | None:
        """That game of the library, if it is open or has changes that are not stored yet."""
        for entry in [*(open_game.entry for open_game in self._open), *self.queue.waiting]:
            if _is_among(entry, [game_id]):
                return self._holding(entry)
        return None

    def source_of(self, copy: OpenGame) -> OpenGame | None:
        """The stored game that it was copied from, if that can still be read."""
        if isinstance(game_id := copy.state.get(COPY_OF), int):
            with suppress(StorageError):
                stored = self.queue.look_up(lambda library: library.load(game_id))
                return None if stored is None else self.reopen(stored)
        return None

    def unstored(self) -> list[OpenGame]:
        """The games that the library has not been able to take."""
        return [self._holding(entry) for entry in self.queue.waiting]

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

    def score_between(
        self, first: str, second: str, series: str | None = None, without: int | None = None
    ) -> Score:
        """As `Scores.between`. A library that cannot be read has no games to count."""
        with suppress(StorageError):
            stored = self.queue.look_up(
                lambda library: library.scores.between(first, second, series, without)
            )
            return stored or Score()
        return Score()

    def save_profile(self, profile: Profile) -> None:
        """The games that are open take its name through their own `OpenGame`. Raises a StorageError."""
        held = {*self._open, *self.unstored()}
        ids = {open_game.entry.key.id for open_game in held if open_game.entry.key is not None}
        naming = self.queue.change(lambda library: library.profiles.save(profile, ids))
        for open_game in held:
            open_game.take_naming(naming)

    def prepare_to_delete(self, game_ids: Collection[int]) -> None:
        """Call it before those games are deleted from the library."""
        for open_game in [each for each in self._open if _is_among(each.entry, game_ids)]:
            self.deleting.emit(open_game)

    def follow_restore(self) -> None:
        """The library has been replaced. A game that is open stays so, and is added if it is not there."""
        for open_game in {*self._open, *self.unstored()}:
            if open_game.entry.key is not None:
                open_game.entry.key = self._stored_as(open_game.entry.key)
            if open_game.entry.key is None or places_in(open_game.state):
                self._store(open_game)

    def close(self) -> None:
        self.queue.retry()
        self.queue.close()

    def _stored_as(self, key: GameKey) -> GameKey | None:
        """A game that is back to how it was imported is the same, under another key."""
        with suppress(StorageError):
            stored = self.queue.look_up(lambda library: library.load(key.id))
            if stored is not None and key.digest in (stored.key.digest, version_of(stored.game).digest):
                return stored.key
        return None

    def _holding(self, entry: LibraryEntry) -> OpenGame:
        held = next((open_game for open_game in self._open if open_game.entry is entry), None)
        return held or self._add(from_record(entry.version.record), entry, is_draft=False)

    def _add(self, game: Game, entry: LibraryEntry, is_draft: bool) -> OpenGame:
        open_game = OpenGame(game, entry, is_draft)
        open_game.changed.connect(self._store)
        open_game.entered.connect(self._on_entered)
        self._open.add(open_game)
        return open_game

    def _on_entered(self, newcomer: OpenGame, place: str) -> None:
        for open_game in self._open:
            if open_game is not newcomer:
                open_game.leave(place)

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
