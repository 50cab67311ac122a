"""The games that wait for a review in the background."""

import json
import sqlite3
from collections.abc import Generator, Sequence
from functools import partial

from chessapp.storage.catalogue.facts import IS_REVIEWED
from chessapp.storage.database import Database

_GAMES_PER_STEP = 2000
_ADD = f"""INSERT OR IGNORE INTO review_queue (game) SELECT games.id FROM json_each(?)
    CROSS JOIN games ON games.id = value WHERE plies > 0 AND notes IS NOT {IS_REVIEWED}"""


class ReviewQueue:
    """Any method may raise a StorageError."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, ids: Sequence[int]) -> Generator[float, None, int]:
        """Yields its progress, and returns how many it took: not those with a review or with no moves."""
        taken = 0
        for start in range(0, len(ids), _GAMES_PER_STEP):
            taken += self._database.write_patiently(partial(_add, ids[start : start + _GAMES_PER_STEP]))
            yield start / len(ids)
        return taken

    def count(self) -> int:
        with self._database.reading() as connection:
            return int(connection.execute("SELECT count(*) FROM review_queue").fetchone()[0])

    def first(self) -> int | None:
        with self._database.reading() as connection:
            row = connection.execute("SELECT game FROM review_queue ORDER BY id LIMIT 1").fetchone()
        return None if row is None else int(row[0])

    def remove(self, game_id: int) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM review_queue WHERE game = ?", [game_id])

    def clear(self) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM review_queue")


def _add(ids: Sequence[int], connection: sqlite3.Connection) -> int:
    return connection.execute(_ADD, [json.dumps(list(ids))]).rowcount
