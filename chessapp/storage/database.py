"""The library's SQLite file: opening it without harm, its schema, and its transactions."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

from chessapp.storage.errors import (
    DamagedLibraryError,
    DiskFullError,
    LibraryBusyError,
    NewerLibraryError,
    ReadOnlyError,
    StorageError,
    file_errors,
)
from chessapp.translation import translate

MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            white TEXT NOT NULL, black TEXT NOT NULL, result TEXT NOT NULL, event TEXT NOT NULL,
            date TEXT NOT NULL, variant TEXT NOT NULL, plies INTEGER NOT NULL, words TEXT NOT NULL,
            saved_at REAL NOT NULL, opened INTEGER, deleted_at REAL,
            digest TEXT NOT NULL, state TEXT NOT NULL, record TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_opened ON games (opened)",
        "CREATE INDEX games_by_saved ON games (deleted_at, saved_at)",
    ),
    (
        "CREATE TABLE profiles (id TEXT PRIMARY KEY, name TEXT NOT NULL, picture TEXT NOT NULL)",
        "ALTER TABLE games ADD COLUMN white_player TEXT",
        "ALTER TABLE games ADD COLUMN black_player TEXT",
        "ALTER TABLE games ADD COLUMN series TEXT",
        """CREATE INDEX games_by_players ON games (white_player, black_player, series, result, deleted_at)
            WHERE series IS NOT NULL""",
    ),
    (
        """CREATE TABLE rated_games (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, profile TEXT NOT NULL, ended_at REAL NOT NULL,
            opponent REAL NOT NULL, points REAL NOT NULL,
            rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL
        )""",
        "CREATE INDEX rated_games_by_profile ON rated_games (profile, id)",
    ),
    (
        """CREATE TABLE solved_exercises (
            profile TEXT NOT NULL, exercise TEXT NOT NULL, stars INTEGER NOT NULL, solved_at REAL NOT NULL,
            UNIQUE (profile, exercise)
        )""",
        """CREATE TABLE puzzle_tries (
            id INTEGER PRIMARY KEY, profile TEXT NOT NULL, puzzle TEXT NOT NULL, tried_at REAL NOT NULL,
            result TEXT NOT NULL, streak INTEGER NOT NULL, UNIQUE (profile, puzzle)
        )""",
        "CREATE INDEX puzzle_tries_in_order ON puzzle_tries (profile, id)",
        """CREATE TABLE puzzle_ratings (
            profile TEXT NOT NULL, theme TEXT NOT NULL, rated_at REAL NOT NULL,
            rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL, UNIQUE (profile, theme)
        )""",
        """CREATE TABLE schedules (
            profile TEXT NOT NULL, deck TEXT NOT NULL, position TEXT NOT NULL, due REAL NOT NULL,
            tried_at REAL, stability REAL, difficulty REAL, UNIQUE (profile, deck, position)
        )""",
        """CREATE TABLE reviewed_games (
            id INTEGER PRIMARY KEY, profile TEXT NOT NULL, game TEXT NOT NULL, themes TEXT NOT NULL,
            UNIQUE (profile, game)
        )""",
        """CREATE TABLE mistakes (
            profile TEXT NOT NULL, position TEXT NOT NULL, game TEXT NOT NULL, card TEXT NOT NULL,
            UNIQUE (profile, position)
        )""",
        """CREATE TABLE repertoires (
            id INTEGER PRIMARY KEY AUTOINCREMENT, profile TEXT NOT NULL, path TEXT NOT NULL,
            side TEXT NOT NULL, stamp TEXT NOT NULL, UNIQUE (profile, path, side)
        )""",
        """CREATE TABLE branches (
            profile TEXT NOT NULL, position TEXT NOT NULL, repertoire INTEGER NOT NULL, card TEXT NOT NULL,
            UNIQUE (profile, position, repertoire)
        )""",
        "CREATE INDEX branches_by_repertoire ON branches (repertoire)",
    ),
]
"""Item n takes a library from version n to n + 1. Add to the end; never edit one that was released."""

_APPLICATION_ID = int.from_bytes(b"CHES")
_SMALLEST_DATABASE = 512
_LARGEST_CHECKED_ON_OPENING = 16_000_000
_SECONDS_TO_WAIT = 0.2
_TRIES_TO_OPEN = 10


class Database:
    """Belongs to the thread that opened it. Once it has met damage, it writes no more."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_damaged = False
        with file_errors(path, writing=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            size = path.stat().st_size if path.exists() else 0
        # SQLite would take a stub for an empty database, and write over it.
        if 0 < size < _SMALLEST_DATABASE:
            raise DamagedLibraryError(path)
        with self._errors():
            self._connection = sqlite3.connect(
                address_of(path, _is_frozen(path)), timeout=_SECONDS_TO_WAIT, isolation_level=None, uri=True
            )
        try:
            self._prepare_patiently(check=size <= _LARGEST_CHECKED_ON_OPENING)
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def has_version(self, version: int) -> bool:
        """An older library that cannot be written to is read as it is, and lacks the later tables."""
        with self._errors():
            return self._version() >= version

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._errors():
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is stored, or none."""
        if self._is_damaged:
            raise DamagedLibraryError(self._path)
        with self._errors(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            self._migrate()
            yield self._connection

    def _prepare_patiently(self, check: bool) -> None:
        """Two copies that start together both find work to do, and SQLite will not wait for all of it."""
        for _ in range(_TRIES_TO_OPEN - 1):
            try:
                return self._prepare(check)
            except LibraryBusyError:
                time.sleep(0.02)
        return self._prepare(check)

    def _prepare(self, check: bool) -> None:
        with self.reading() as connection:
            version = self._version()
            if check and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedLibraryError(self._path)
            # With a write-ahead log a commit outlives the process without waiting for the disk.
            if version == 0:
                connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
        if version < len(MIGRATIONS):
            cannot_write = (ReadOnlyError, DiskFullError) if version else ()
            with suppress(*cannot_write), self.writing():
                pass

    def _migrate(self) -> None:
        """The version is read again, since a newer copy may have migrated the file meanwhile."""
        if missing := MIGRATIONS[self._version() :]:
            for statement in chain.from_iterable(missing):
                self._connection.execute(statement)
            self._connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            self._connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self) -> int:
        """Raises unless the file is empty, or a library that this release understands."""
        owner, version, tables = self._connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > len(MIGRATIONS):
            raise NewerLibraryError(self._path)
        if (owner != _APPLICATION_ID or version < 1) and (owner, version, tables) != (0, 0, 0):
            raise DamagedLibraryError(self._path)
        return int(version)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._explained(error) from error

    def _explained(self, error: Exception) -> StorageError:
        # An error with no code is stored text that could not be decoded.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        family = code & 0xFF
        if family in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL):
            return LibraryBusyError()
        if family == sqlite3.SQLITE_FULL or code == sqlite3.SQLITE_IOERR_SHMSIZE:
            return DiskFullError(self._path)
        if family == sqlite3.SQLITE_READONLY or (
            family == sqlite3.SQLITE_CANTOPEN and _is_locked(self._path)
        ):
            return ReadOnlyError(self._path)
        if family in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            self._is_damaged = True
            return DamagedLibraryError(self._path)
        text = translate("storage", "The game library {path} cannot be used: {cause}")
        return StorageError(text.format(path=self._path, cause=error))


def _is_locked(path: Path) -> bool:
    return not os.access(path.parent, os.W_OK)


def _is_frozen(path: Path) -> bool:
    """In a read-only folder SQLite cannot make its log, but the games can still be read without one."""
    return _is_locked(path) and path.exists() and not Path(f"{path}-wal").exists()


def address_of(path: Path, is_frozen: bool) -> str:
    """As SQLite's URI. A frozen database is only read, with no locks."""
    # Not as_uri, which makes a Windows share the URI's host; SQLite allows none.
    name = path.absolute().as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    return f"file://{'' if name.startswith('/') else '/'}{name}{'?mode=ro&immutable=1' if is_frozen else ''}"
