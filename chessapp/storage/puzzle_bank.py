"""Puzzles in SQLite, indexed by theme and rating: those that ship, and those that were imported."""

import csv
import sqlite3
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

from chessapp.resource_files import resource_path
from chessapp.storage.database import address_of
from chessapp.training.exercise import Exercise
from chessapp.training.glicko import Rating
from chessapp.training.puzzle import SHIPPED_FILE, Puzzle
from chessapp.training.themes import Theme, themes_named

FORMAT_VERSION = 1
IMPORTED_FILE = "puzzles.sqlite"
"""It lies beside the library."""
_SCHEMA = f"""
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE puzzles (number INTEGER PRIMARY KEY, id, fen, moves, rating, deviation, themes);
    CREATE TABLE by_theme (theme, band, number, PRIMARY KEY (theme, band, number)) WITHOUT ROWID;
    CREATE TABLE counts (theme PRIMARY KEY, count);"""
_IN_BAND = """SELECT id, fen, moves, rating, deviation, themes FROM by_theme JOIN puzzles USING (number)
    WHERE theme = ? AND band = ? AND number >= ? AND number < ? ORDER BY number"""
_ANY_THEME = ""
_BAND_WIDTH, _BANDS = 50, 80


class Row(NamedTuple):
    id: str
    fen: str
    moves: str
    rating: int
    deviation: int
    themes: str


class PuzzleBank:
    """Belongs to the thread that opened it. A damaged one has no puzzles to give."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._counts = connection, Counter[str]()

    @classmethod
    def create(cls, connection: sqlite3.Connection) -> Self:
        connection.executescript(_SCHEMA)
        return cls(connection)

    @classmethod
    def shipped(cls) -> Self:
        bank = cls.create(sqlite3.connect(":memory:"))
        with resource_path(SHIPPED_FILE).open(encoding="ascii", newline="") as file:
            _, *rows = csv.reader(file)
        bank.add([Row(row[0], row[1], row[2], int(row[3]), int(row[4]), row[7]) for row in rows])
        return bank

    @classmethod
    def imported(cls, path: Path) -> Self | None:
        """None if there is none that this release can read."""
        with suppress(sqlite3.Error):
            bank = cls(connection := sqlite3.connect(address_of(path, is_frozen=True), uri=True))
            with suppress(sqlite3.Error):
                if connection.execute("PRAGMA user_version").fetchone() == (FORMAT_VERSION,):
                    bank._counts.update(dict(connection.execute("SELECT * FROM counts")))
                    return bank
            bank.close()
        return None

    def close(self) -> None:
        self._connection.close()

    def count(self, theme: Theme | None = None) -> int:
        return self._counts[_ANY_THEME if theme is None else theme.key]

    def add(self, rows: Iterable[Row]) -> None:
        puzzles, entries = [], []
        for number, row in enumerate(rows, self.count()):
            keys = _known_keys(row.themes)
            puzzles.append((number, *row[:-1], " ".join(keys)))
            entries += [(key, row.rating // _BAND_WIDTH, number) for key in (_ANY_THEME, *keys)]
        self._counts.update(entry[0] for entry in entries)
        self._connection.executemany("INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?)", puzzles)
        self._connection.executemany("INSERT INTO by_theme VALUES (?, ?, ?)", entries)
        self._connection.executemany("INSERT OR REPLACE INTO counts VALUES (?, ?)", self._counts.items())

    def in_band(self, theme: Theme | None, band: int, chance: Random) -> Iterator[Row]:
        """All of them, from a random one on."""
        key, first = _ANY_THEME if theme is None else theme.key, chance.randrange(self.count() or 1)
        with suppress(sqlite3.Error):
            for span in ((first, self.count()), (0, first)):
                yield from map(Row._make, self._connection.execute(_IN_BAND, (key, band, *span)))


def choose_puzzle(
    banks: Sequence[PuzzleBank],
    theme: Theme | None,
    rating: float,
    unwanted: Container[str],
    chance: Random,
) -> tuple[Puzzle, Exercise] | None:
    """The nearest to that rating whose id is not `unwanted`. One with an impossible move is passed over."""
    for band in sorted(range(_BANDS), key=lambda band: abs((band + 0.5) * _BAND_WIDTH - rating)):
        for row in (each for bank in banks for each in bank.in_band(theme, band, chance)):
            if row.id not in unwanted:
                themes = themes_named(row.themes.split())
                puzzle = Puzzle(row.id, row.fen, row.moves, Rating(row.rating, row.deviation), themes)
                with suppress(ValueError):
                    return puzzle, puzzle.exercise()
    return None


@lru_cache(20_000)
def _known_keys(themes: str) -> tuple[str, ...]:
    return tuple(theme.key for theme in themes_named(themes.split()))
