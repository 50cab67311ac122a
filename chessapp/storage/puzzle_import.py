"""Makes a bank of the puzzles in a file."""

import sqlite3
import time
from collections.abc import Generator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from chessapp.storage.errors import DiskFullError, StorageError, file_errors
from chessapp.storage.held_files import read_when_free
from chessapp.storage.puzzle_bank import PuzzleBank
from chessapp.storage.puzzle_csv import PuzzleCsv, PuzzleFileError
from chessapp.translation import translate

_ROWS_PER_STEP = 1500
_SECONDS_UNTIL_ABANDONED = 3600
# The draft is worthless until it is whole, so it needs no journal.
_SETTINGS = "PRAGMA journal_mode = OFF; PRAGMA cache_size = -32000;"


class Imported(NamedTuple):
    puzzles: int
    skipped: int
    first_skipped: int


def import_puzzles(source: Path, draft: Path) -> Generator[float, None, Imported]:
    """Yields its progress. If it is stopped, or raises a StorageError or a NotationError, no draft stays."""
    try:
        with file_errors(draft, writing=True):
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
        return (yield from _fill(source, draft))
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if not isinstance(error, sqlite3.Error):
            raise
        is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        raise DiskFullError(draft) if is_full else StorageError(f"{draft}: {error}") from error


def import_download(source: Path, draft: Path) -> Generator[float, None, Imported]:
    """As `import_puzzles`, and then the source is deleted."""
    try:
        return (yield from import_puzzles(source, draft))
    finally:
        with suppress(OSError):
            source.unlink()


def remove_leftover(path: Path) -> None:
    """What a killed import left can be large. One that another window is still writing stays."""
    with suppress(OSError):
        if time.time() - path.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
            path.unlink()


def _fill(source: Path, draft: Path) -> Generator[float, None, Imported]:
    with file_errors(source), read_when_free(source) as file, closing(sqlite3.connect(draft)) as connection:
        connection.executescript(_SETTINGS)
        bank, table = PuzzleBank.create(connection), PuzzleCsv(file)
        with closing(table.rows()) as rows:
            while some := list(islice(rows, _ROWS_PER_STEP)):
                bank.add(filter(None, some))
                yield table.progress
        if not bank.count():
            text = translate("puzzles", "It holds no puzzles: no line has an id, a FEN, moves and a rating")
            raise PuzzleFileError(text)
        connection.commit()
    return Imported(bank.count(), table.skipped, table.first_skipped)
