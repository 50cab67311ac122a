"""Works out the facts of the games that were saved since it last ran. A save is too urgent to do that."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from chessapp.storage.catalogue.facts import Facts, facts_of
from chessapp.storage.errors import DiskFullError, ReadOnlyError, UnreadableGameError
from chessapp.storage.library import Library

_GAMES_PER_STEP = 20
_WAITING = """SELECT id, digest FROM games INDEXED BY games_to_catalogue
    WHERE line IS NULL AND deleted_at IS NULL AND saved_at != 0 AND id > ? ORDER BY id LIMIT ?"""
_UPDATE = f"UPDATE games SET {', '.join(f'{name} = ?' for name in Facts._fields)} WHERE id = ? AND digest = ?"


def catalogue_saved_games(library: Library) -> Iterator[None]:
    """A library that cannot be written to is left as it is."""
    last = 0
    with suppress(ReadOnlyError, DiskFullError):
        while True:
            with library.database.reading() as connection:
                waiting = connection.execute(_WAITING, [last, _GAMES_PER_STEP]).fetchall()
            if not waiting:
                return
            rows = []
            for last, digest in waiting:
                with suppress(UnreadableGameError):
                    rows.append((*facts_of(library.load(last).game), last, digest))
            library.database.write_patiently(partial(_store, rows))
            yield None


def _store(rows: list[tuple[Any, ...]], connection: sqlite3.Connection) -> None:
    connection.executemany(_UPDATE, rows)
