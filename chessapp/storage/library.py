"""The game library: every game, stored on every move."""

import json
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from chessapp.game.game import Game
from chessapp.storage.atomic import save_games
from chessapp.storage.database import Database
from chessapp.storage.errors import UnreadableGameError
from chessapp.storage.folding import folded, folded_column
from chessapp.storage.game_record import from_record
from chessapp.storage.game_row import INSERT, UPDATE, read_state, row_of
from chessapp.storage.profiles import ProfileTable
from chessapp.storage.ratings import RatingTable
from chessapp.storage.scores import Scores
from chessapp.storage.state import (
    IS_EARLIER_VERSION,
    OPEN_IN,
    ORIGIN,
    PLAY,
    SERIES,
    STUDY,
    Origin,
    State,
    has_first_release_session,
    origin_in,
    places_in,
)
from chessapp.storage.version import Version
from chessapp.translation import translate

SECONDS_TO_KEEP_DELETED = 30 * 24 * 3600
_GAMES_PER_TRANSACTION = 50
_DRAFTS = "SELECT id, state FROM games WHERE deleted_at IS NULL AND saved_at = 0"
# A game that is still as it was imported has no digest.
_DIGEST = "iif(digest = '', CAST(identity AS TEXT), digest)"
_VERSION = f"SELECT {_DIGEST}, deleted_at FROM games WHERE id = ?"
_SAVED_AT = "SELECT saved_at FROM games WHERE id = ?"
_GAME = f"""SELECT {_DIGEST}, state, record, line, result, white, black, event, date
    FROM games WHERE id = ?"""
_RESTORE = """UPDATE games SET deleted_at = NULL,
    state = CASE WHEN instr(state, :mark) THEN json_remove(state, '$.' || :mark) ELSE state END
    WHERE id = :id"""
_MARK_OPEN = """UPDATE games SET opened = (SELECT coalesce(max(opened), 0) + 1 FROM games), deleted_at = NULL
    WHERE id = ?"""


class GameKey(NamedTuple):
    """Which game, and how it stood when this copy of the program last saw it."""

    id: int
    digest: str


class StoredGame(NamedTuple):
    key: GameKey
    game: Game
    state: State


class Summary(NamedTuple):
    """A row of the list of games. `plies` counts the half-moves played; `saved_at` is Unix time."""

    id: int
    white: str
    black: str
    result: str
    event: str
    date: str
    variant: str
    plies: int
    saved_at: float


class FileGame(NamedTuple):
    id: int
    origin: Origin
    is_modified: bool


class Library:
    """Opening creates the file if need be. That and every method may raise a StorageError.

    An instance belongs to one thread: a worker opens its own on the same path.

        key = library.save(game, state)        # a new game
        key = library.save(game, state, key)   # after each move
    """

    def __init__(self, path: Path, checks: bool = True) -> None:
        """Unless it `checks`, damage is found only when it is met."""
        self.path = path
        self.database = Database(path, checks)
        self.profiles, self.scores = ProfileTable(self.database), Scores(self.database)
        self.ratings = RatingTable(self.database)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def save(self, game: Game | Version, state: State, key: GameKey | None = None) -> GameKey:
        """Store the whole game as the open one, and return the key for its next save.

        If another running copy has changed it meanwhile, both versions are kept, and the key that comes back
        has a new id. After an error keep the old key: the next save that succeeds makes up for it.
        """
        row = row_of(game, state)
        with self.database.writing() as connection:
            stored, deleted_at = _stored_version(connection, key)
            is_behind = key is not None and (stored != key.digest or deleted_at is not None)
            if key is not None and stored and is_behind and row["digest"] == key.digest:
                # This copy has no move to add, so it neither splits the game nor brings it back.
                return key
            if key is not None and stored in (key.digest, row["digest"]):
                game_id = key.id
                connection.execute(UPDATE, row | {"id": game_id})
            else:
                game_id = connection.execute(INSERT, row).lastrowid or 0
            connection.execute(_MARK_OPEN, [game_id])
        return GameKey(game_id, row["digest"])

    def save_draft(self, game: Game | Version, state: State) -> None:
        """Store a game for `last_open` alone: it is not listed, and its place's next draft replaces it."""
        row = row_of(game, state) | {"saved_at": 0}
        with self.database.writing() as connection:
            for game_id, text in connection.execute(_DRAFTS).fetchall():
                if places_in(read_state(text)) == places_in(state):
                    connection.execute("DELETE FROM games WHERE id = ?", [game_id])
            connection.execute(_MARK_OPEN, [connection.execute(INSERT, row).lastrowid])

    def save_in_passing(self, stored: StoredGame) -> bool:
        """For a game that is not open: it keeps its place in the lists. False if it has changed meanwhile."""
        row = row_of(stored.game, stored.state)
        with self.database.writing() as connection:
            if _stored_version(connection, stored.key)[0] != stored.key.digest:
                return False
            (saved_at,) = connection.execute(_SAVED_AT, [stored.key.id]).fetchone()
            connection.execute(UPDATE, row | {"id": stored.key.id, "saved_at": saved_at})
        return True

    def keep_earlier_version(self, version: Version, state: State) -> None:
        """Put a game that is about to lose moves among the deleted. Restored, it is in no file or score."""
        kept = {name: value for name, value in state.items() if name not in (ORIGIN, SERIES)}
        row = row_of(version, kept | {OPEN_IN: [], IS_EARLIER_VERSION: True})
        with self.database.writing() as connection:
            _purge(connection)
            connection.execute(
                "DELETE FROM games WHERE deleted_at > 0 AND digest = :digest AND state = :state", row
            )
            game_id = connection.execute(INSERT, row).lastrowid
            connection.execute("UPDATE games SET deleted_at = saved_at WHERE id = ?", [game_id])

    def load(self, game_id: int) -> StoredGame:
        """Only reads. Save the game to make it the one that `last_open` returns."""
        with self.database.reading() as connection:
            row = connection.execute(_GAME, [game_id]).fetchone()
        if row is None:
            raise UnreadableGameError(translate("storage", "That game is no longer in the library"))
        try:
            game, state = _game_in(*row[2:]), dict(json.loads(row[1]))
            if has_first_release_session(state):
                game.ends_when_dead = False
            return StoredGame(GameKey(game_id, row[0]), game, state)
        except (ValueError, TypeError) as error:
            text = translate("storage", "That game cannot be opened: {cause}")
            raise UnreadableGameError(text.format(cause=error)) from error

    def last_open(self, place: str | None = None) -> StoredGame | None:
        """The game most recently given to `save` or `save_draft`, of those not deleted."""
        found = self._last_open(place)
        return None if found is None else self.load(found[0])

    def places_of(self, game_id: int) -> list[str]:
        """Those for which it is the game of `last_open`."""
        return [place for place in (PLAY, STUDY) if (found := self._last_open(place)) and found[0] == game_id]

    def last_place(self) -> str | None:
        """Where the game of `last_open` was open."""
        found = self._last_open(None)
        return None if found is None else next(iter(places_in(found[1])), None)

    def from_file(self, path: Path) -> list[FileGame]:
        """The games that came from that PGN file or were saved in it, the latest last."""
        query = """SELECT id, digest, state FROM games
            WHERE opened > 0 AND +deleted_at IS NULL AND saved_at != 0 AND instr(state, ?) ORDER BY opened"""
        with self.database.reading() as connection:
            rows = connection.execute(query, [json.dumps(str(path))]).fetchall()
        origins = [(game_id, digest, origin_in(read_state(text))) for game_id, digest, text in rows]
        return [
            FileGame(game_id, origin, digest != origin.on_board)
            for game_id, digest, origin in origins
            if origin is not None and origin.path == str(path)
        ]

    def search(self, text: str = "", limit: int = -1, offset: int = 0) -> list[Summary]:
        """The games whose tags hold every word of `text`, whatever the case or accents; latest first."""
        words = folded(text).split()[:50]
        stored = folded_column("words")
        query = f"""SELECT {", ".join(Summary._fields)} FROM games
            WHERE deleted_at IS NULL AND saved_at != 0 {f"AND instr({stored}, ?) " * len(words)}
            ORDER BY saved_at DESC, id DESC LIMIT ? OFFSET ?"""
        with self.database.reading() as connection:
            return [Summary(*row) for row in connection.execute(query, [*words, limit, offset])]

    def delete(self, game_ids: Iterable[int]) -> None:
        """Hide the games. `restore` brings them back for at least 30 days."""
        now = time.time()
        with self.database.writing() as connection:
            _purge(connection)
            connection.executemany(
                "UPDATE games SET deleted_at = ? WHERE id = ?", [(now, i) for i in game_ids]
            )

    def restore(self, game_ids: Iterable[int]) -> None:
        with self.database.writing() as connection:
            connection.executemany(_RESTORE, [{"id": i, "mark": IS_EARLIER_VERSION} for i in game_ids])

    def import_games(self, games: Iterable[Game]) -> int:
        """Add games, with an empty state, and return how many. Use a worker thread for more than a few.

        They are stored a few at a time, so saves go on meanwhile. To cancel, let `games` end.
        """
        count, waiting = 0, iter(games)
        while rows := [row_of(game, {}) for game in islice(waiting, _GAMES_PER_TRANSACTION)]:
            with self.database.writing() as connection:
                connection.executemany(INSERT, rows)
            count += len(rows)
        return count

    def export(self, game_ids: Iterable[int], path: Path) -> None:
        """Write the games to a PGN file, atomically."""
        save_games(path, (self.load(game_id).game for game_id in game_ids))

    def _last_open(self, place: str | None) -> tuple[int, State] | None:
        query = "SELECT id, state FROM games WHERE opened > 0 AND +deleted_at IS NULL ORDER BY opened DESC"
        with self.database.reading() as connection, closing(connection.execute(query)) as rows:
            for game_id, text in rows:
                state = read_state(text)
                if place is None or place in places_in(state):
                    return game_id, state
                if OPEN_IN not in state:
                    # Version 1.0 stored it, and had put away all that are older.
                    break
        return None


def _game_in(record: str | bytes, line: bytes, result: str, *listed_tags: str) -> Game:
    if isinstance(record, str):
        return from_record(record)
    # Here, so that a launch does not wait for the reader of PGN.
    from chessapp.storage.catalogue.packing import unpacked

    return unpacked(record, line, result, listed_tags)


def _stored_version(connection: sqlite3.Connection, key: GameKey | None) -> tuple[str, float | None]:
    row = key and connection.execute(_VERSION, [key.id]).fetchone()
    return (row[0], row[1]) if row else ("", None)


def _purge(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM games WHERE deleted_at < ?", [time.time() - SECONDS_TO_KEEP_DELETED])
