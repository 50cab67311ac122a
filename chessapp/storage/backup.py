"""The whole library in one file, and back again. A backup is itself a library."""

import os
import sqlite3
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

from chessapp.storage.database import address_of, is_frozen
from chessapp.storage.errors import (
    DamagedLibraryError,
    DiskFullError,
    NewerLibraryError,
    StorageError,
    file_errors,
)
from chessapp.storage.library import Library
from chessapp.translation import translate

SUFFIX = ".chessbackup"
_PAGES_A_STEP, _SECONDS_A_STEP, _SECONDS_TO_WAIT = 500, 0.05, 0.5
_GAMES = "SELECT count(*) FROM games WHERE deleted_at IS NULL AND saved_at != 0"


class Contents(NamedTuple):
    games: int
    profiles: list[str]


def back_up(library: Path, path: Path, checks: bool = True) -> Generator[float, None, None]:
    """Yields its progress. If it is stopped or fails, `path` is left as it was. Saves go on meanwhile."""
    target = Path(os.path.realpath(path))
    with file_errors(path, writing=True), _draft_beside(target) as draft:
        if target.exists() and target.samefile(library):
            raise StorageError(translate("storage", "That is the library itself. Choose another name"))
        draft.touch(exist_ok=False)
        try:
            yield from _copy(
                address_of(library, is_frozen(library)), draft, path, is_plain=True, checks=checks
            )
        except DamagedLibraryError as error:
            raise DamagedLibraryError(library) from error
        draft.replace(target)


def unpack_backup(path: Path, draft: Path) -> Generator[float, None, Contents]:
    """Makes `draft` a checked copy, in this release's format. The backup is only read."""
    discard(draft)
    try:
        with file_errors(path):
            if not path.is_file() or not path.stat().st_size:
                raise DamagedLibraryError(path)
            path.open("rb").close()
        # A library that was copied while in use has its last saves in the log beside it.
        address = address_of(path, not Path(f"{path}-wal").exists())
        yield from _copy(address, draft, draft, checks=True)
        with Library(draft, checks=False) as library, library.database.reading() as connection:
            (games,) = connection.execute(_GAMES).fetchone()
            return Contents(games, [profile.name for profile in library.profiles.all()])
    except BaseException as error:
        discard(draft)
        if isinstance(error, NewerLibraryError):
            text = translate("storage", "{name} is a backup from a newer version of chessapp")
        elif isinstance(error, DamagedLibraryError):
            text = translate("storage", "{name} is not a backup of chessapp, or it is damaged")
        else:
            raise
        raise StorageError(text.format(name=path.name)) from error


def restore(draft: Path, library: Path, safety_copy: Path) -> Generator[float, None, None]:
    """The library is backed up to `safety_copy`, and then replaced in one transaction."""
    try:
        # Damage may be the very reason for restoring.
        for share in back_up(library, safety_copy, checks=False):
            yield share / 2
        for share in _copy(address_of(draft, False), library, library):
            yield (1 + share) / 2
    finally:
        discard(draft)


def discard(draft: Path) -> None:
    for suffix in ("", "-journal", "-wal", "-shm"):
        with suppress(OSError):
            Path(f"{draft}{suffix}").unlink()


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        yield draft
    finally:
        discard(draft)


def _copy(
    address: str, target: Path, named: Path, is_plain: bool = False, checks: bool = False
) -> Iterator[float]:
    """SQLite copies in one call, so that is made on a thread. A plain copy needs no log to be read."""
    done, stopped = 0.0, Event()

    def note(_: int, remaining: int, total: int) -> None:
        nonlocal done
        done = 1 - remaining / max(total, 1)
        if stopped.is_set():
            raise InterruptedError

    def copy() -> None:
        with _connection(address) as source, _connection(address_of(target, False)) as copy:
            # Outside a transaction, every save would make the copy start again.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            source.backup(copy, pages=_PAGES_A_STEP, progress=note, sleep=_SECONDS_A_STEP)
            if is_plain:
                copy.execute("PRAGMA journal_mode = DELETE")
            copy.set_progress_handler(stopped.is_set, 10_000)
            if checks and copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedLibraryError(named)

    with ThreadPoolExecutor(1) as threads:
        copying = threads.submit(copy)
        try:
            while not wait([copying], _SECONDS_A_STEP).done:
                yield done
        finally:
            stopped.set()
    try:
        copying.result()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise _explained(error, named) from error


def _connection(address: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(address, timeout=_SECONDS_TO_WAIT, isolation_level=None, uri=True))


def _explained(error: Exception, path: Path) -> StorageError:
    family = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if family == sqlite3.SQLITE_FULL:
        return DiskFullError(path)
    if family in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedLibraryError(path)
    return StorageError(f"{path}: {error}")
