"""Adds games to a collection, and none twice."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from pathlib import Path

from chessapp.pgn.problems import PgnError, Problem
from chessapp.pgn.reader import read_game
from chessapp.pgn.splitter import GameText, split_games
from chessapp.storage.catalogue.cataloguing import catalogue_saved_games
from chessapp.storage.catalogue.collection import FILE, Collections
from chessapp.storage.catalogue.explorer import search_blocks
from chessapp.storage.catalogue.merging import improved
from chessapp.storage.catalogue.packers import packed_batches
from chessapp.storage.catalogue.packing import COLUMNS, Row
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.errors import file_errors
from chessapp.storage.game_source import GameSource
from chessapp.storage.held_files import read_when_free
from chessapp.storage.library import Library
from chessapp.translation import translate

_MOST_PROBLEMS_KEPT = 1000
_SUFFIXES = (".zip", ".zst", ".gz", ".bz2", ".xz", ".pgn", ".epd")
_IDENTITY, _REMARKS = map(COLUMNS.index, ("identity", "remarks"))
_KNOWN = """SELECT value, games.id FROM json_each(?)
    CROSS JOIN games ON identity = value OR first_identity = value ORDER BY deleted_at IS NULL"""
_LAST_ID = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'"
_INSERT = f"""INSERT INTO games (digest, state, id, saved_at, {", ".join(COLUMNS)})
    VALUES ('', '{{}}', ?, ?{", ?" * len(COLUMNS)})"""
_STORED_COPY = f"SELECT digest = '', deleted_at, {', '.join(COLUMNS)} FROM games WHERE id = ?"
_REPLACE = f"UPDATE games SET {', '.join(f'{name} = ?' for name in COLUMNS)} WHERE id = ?"


@dataclass
class Tally:
    """It stays true if the import is stopped or fails."""

    added: int = 0
    known: int = 0
    completed: int = 0
    """Known games that took the notes or the further moves of the new copy."""
    other_notes: int = 0
    """Known games whose new copy has notes that were not taken."""
    other_variants: int = 0
    unreadable: int = 0
    problems: list[Problem] = field(default_factory=list)
    collection: int = 0

    def words(self) -> str:
        counts = (
            (self.known, translate("library", "Already in the library: {count:,}.")),
            (
                self.completed,
                translate("library", "Of those, given the new copy's notes or moves: {count:,}."),
            ),
            (self.other_notes, translate("library", "Of those, left with their own notes: {count:,}.")),
            (
                self.other_variants,
                translate("library", "Skipped as variants that are not played here: {count:,}."),
            ),
            (self.unreadable, translate("library", "Not readable: {count:,}.")),
        )
        added = translate("library", "Games added: {count:,}.").format(count=self.added)
        return " ".join([added, *(text.format(count=count) for count, text in counts if count)])


class Importer:
    """Each method yields its progress, and may be left at any yield: a batch of games is one transaction."""

    def __init__(
        self, library: Library, tally: Tally, keeps_doubles: bool = False, restores: bool = True
    ) -> None:
        """If it `restores`, a game that was deleted comes back when it is met again."""
        self._library, self._tally = library, tally
        self._keeps_doubles, self._restores = keeps_doubles, restores
        self._collections = Collections(library.database)

    def import_file(self, path: Path, code_page: str = "") -> Iterator[float]:
        """Into the collection that has the file's name. One that would hold nothing new is not made."""
        name = path.name
        for suffix in _SUFFIXES:
            name = name[: -len(suffix)] or name if name.lower().endswith(suffix) else name
        with file_errors(path):
            # A pipe or a device might never answer.
            if path.exists() and not path.is_file():
                raise PgnError(translate("files", "This is not a file"))
            with read_when_free(path) as stream:
                source, existing = GameSource(stream, code_page), self._collections.find(FILE, name)
                collection = existing or self._collections.add(FILE, name)
                try:
                    for _ in self._import(source.games(), collection.id):
                        yield source.progress
                finally:
                    if existing is None and not self._tally.added:
                        self._tally.collection = 0
                        list(self._collections.remove(collection))
        if self._tally == Tally(collection=self._tally.collection):
            raise PgnError(translate("files", "This file holds no games"))
        if self._tally.collection:
            for _ in search_blocks(self._library.database, Selection(collection.id)):
                yield 1.0

    def import_text(self, pgn: bytes, collection: int) -> Iterator[float]:
        for _ in self._import(split_games(stream := BytesIO(pgn)), collection):
            yield stream.tell() / max(len(pgn), 1)

    def _import(self, texts: Iterator[GameText], collection: int) -> Iterator[None]:
        tally = self._tally
        tally.collection = collection
        yield from catalogue_saved_games(self._library)
        with closing(packed_batches(texts)) as batches:
            for packed in batches:
                step = self._library.database.write_patiently(partial(self._store, packed.rows, collection))
                tally.added += step.added
                tally.known += step.known
                tally.completed += step.completed
                tally.other_notes += step.other_notes
                tally.other_variants += packed.other_variants
                tally.unreadable += packed.unreadable
                for text in packed.faulty:
                    if (room := _MOST_PROBLEMS_KEPT - len(tally.problems)) > 0:
                        tally.problems += read_game(GameText.from_tuple(text)).problems[:room]
                yield None

    def _store(self, rows: list[Row], collection: int, connection: sqlite3.Connection) -> Tally:
        step, now, new, copies = Tally(), time.time(), list[Row](), list[tuple[int, Row]]()
        identities = json.dumps([row[_IDENTITY] for row in rows])
        known: dict[int, int] = dict(connection.execute(_KNOWN, [identities]))
        (last,) = connection.execute(_LAST_ID).fetchone()
        for row in rows:
            if row[_IDENTITY] in known and not self._keeps_doubles:
                copies.append((known[row[_IDENTITY]], row))
            else:
                known[row[_IDENTITY]] = last = last + 1
                new.append((last, now, *row))
        connection.executemany(_INSERT, new)
        step.added = len(new)
        for game_id, row in copies:
            self._merge(connection, game_id, row, step)
        members = [(collection, each[0]) for each in (*new, *copies)]
        connection.executemany("INSERT OR IGNORE INTO members VALUES (?, ?)", members)
        return step

    def _merge(self, connection: sqlite3.Connection, game_id: int, row: Row, step: Tally) -> None:
        is_untouched, deleted_at, *stored = connection.execute(_STORED_COPY, [game_id]).fetchone()
        better = improved(tuple(stored), row) if is_untouched else None
        if better is not None:
            connection.execute(_REPLACE, [*better, game_id])
        if deleted_at is not None and self._restores:
            connection.execute("UPDATE games SET deleted_at = NULL WHERE id = ?", [game_id])
            step.added += 1
            return
        step.known += 1
        step.completed += better is not None
        step.other_notes += better is None and row[_REMARKS] not in (0, stored[_REMARKS])
