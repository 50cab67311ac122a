"""The library's SQLite file: opening it without harm, migrating it, and its transactions."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

from chessapp.storage.errors import (
    DamagedLibraryError,
    DiskFullError,
    LibraryBusyError,
    NewerLibraryError,
    ReadOnlyError,
    StorageError,
    file_errors,
)
from chessapp.storage.folding import folded
from chessapp.storage.schema import MIGRATIONS
from chessapp.translation import translate

T = TypeVar("T")
_APPLICATION_ID = int.from_bytes(b"CHES")
_SMALLEST_DATABASE = 512
_LARGEST_CHECKED_ON_OPENING = 16_000_000
_SECONDS_TO_WAIT = 0.2
_TRIES_TO_OPEN, _TRIES_TO_WRITE = 10, 50


class Database:
    """Belongs to the thread that opened it. Once it has met damage, it writes no more."""

    def __init__(self, path: Path, checks: bool = True) -> None:
        self._path = path
        self._is_damaged = False
        self._stand_in: sqlite3.Connection | None = None
        """An older library that cannot be written to is read from a migrated copy in memory."""
        with file_errors(path, writing=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            size = path.stat().st_size if path.exists() else 0
        # SQLite would take a stub for an empty database, and write over it.
        if 0 < size < _SMALLEST_DATABASE:
            raise DamagedLibraryError(path)
        with self._errors():
            self._connection = _connect(address_of(path, is_frozen(path)))
        try:
            self._prepare_patiently(check=checks and size <= _LARGEST_CHECKED_ON_OPENING)
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()
        self._drop_stand_in()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._errors():
            yield self._stand_in or self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is stored, or none."""
        if self._is_damaged:
            raise DamagedLibraryError(self._path)
        with self._errors(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            self._migrate(self._connection)
            yield self._connection
        self._drop_stand_in()

    def write_patiently(self, step: Callable[[sqlite3.Connection], T]) -> T:
        """For a worker, which can wait for other writers as the window's thread must not."""
        for _ in range(_TRIES_TO_WRITE - 1):
            with suppress(LibraryBusyError), self.writing() as connection:
                return step(connection)
        with self.writing() as connection:
            return step(connection)

    def _drop_stand_in(self) -> None:
        if self._stand_in is not None:
            self._stand_in.close()
            self._stand_in = None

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
            try:
                with self.writing():
                    pass
            except cannot_write:
                with self._errors():
                    self._stand_in = _connect(":memory:")
                    self._connection.backup(self._stand_in)
                    self._migrate(self._stand_in)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """The version is read again, since a newer copy may have migrated the file meanwhile."""
        if missing := MIGRATIONS[self._version() :]:
            for statement in chain.from_iterable(missing):
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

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


def _connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=_SECONDS_TO_WAIT, isolation_level=None, uri=True)
    connection.create_function("folded", 1, folded, deterministic=True)
    return connection


def _is_locked(path: Path) -> bool:
    return not os.access(path.parent, os.W_OK)


def is_frozen(path: Path) -> bool:
    """In a read-only folder SQLite cannot make its log, but the games can still be read without one."""
    return _is_locked(path) and path.exists() and not Path(f"{path}-wal").exists()


def address_of(path: Path, is_frozen: bool) -> str:
    """As SQLite's URI. A frozen database is only read, with no locks."""
    # Not as_uri, which makes a Windows share the URI's host; SQLite allows none.
    name = path.absolute().as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    return f"file://{'' if name.startswith('/') else '/'}{name}{'?mode=ro&immutable=1' if is_frozen else ''}"
