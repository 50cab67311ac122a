"""A person's repertoires. Their positions are copied, so a drill does not need the file."""

import json
from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from chessapp.rules.colour import BLACK, WHITE, Colour
from chessapp.storage.progress.deck import Deck
from chessapp.training.repertoire import Branch

_ALL = "SELECT id, path, side, stamp FROM repertoires WHERE profile = :profile ORDER BY id"
_SAVE = """INSERT INTO repertoires VALUES (NULL, :profile, :path, :side, :stamp)
    ON CONFLICT (profile, path, side) DO UPDATE SET stamp = :stamp"""
_FIND = "SELECT id FROM repertoires WHERE profile = :profile AND path = :path AND side = :side"
_EMPTY = "DELETE FROM branches WHERE repertoire = :id"
_MOVES = """SELECT position, json_extract(card, '$.moves') FROM branches
    WHERE repertoire = :id AND json_valid(card) AND json_type(card, '$.moves') = 'object'"""
_WITH_SCHEDULES = """FROM branches LEFT JOIN schedules ON schedules.profile = :profile AND deck = :deck
    AND schedules.position = branches.position WHERE repertoire = :id"""
_COUNTS = f"SELECT count(*), count(due), count(nullif(due <= :now, 0)) {_WITH_SCHEDULES}"
_WAITING = f"""SELECT branches.position {_WITH_SCHEDULES} AND coalesce(due, 0) <= :now
    ORDER BY due IS NULL, branches.rowid LIMIT :count"""


class Repertoire(NamedTuple):
    id: int
    path: Path
    side: Colour
    stamp: str
    """Of the file as it was read."""


class Counts(NamedTuple):
    positions: int = 0
    tried: int = 0
    due: int = 0


class RepertoireDeck(Deck):
    table = "branches"

    def all(self) -> list[Repertoire]:
        return [
            Repertoire(number, Path(json.loads(path)), WHITE if side == WHITE.name else BLACK, stamp)
            for number, path, side, stamp in self._select(_ALL)
        ]

    def save(self, path: Path, side: Colour, stamp: str, branches: Iterable[Branch]) -> Repertoire:
        """The branches replace those that the same file gave before."""
        # As JSON, because a file's name may hold bytes that SQLite does not take for text.
        values = self._with(path=json.dumps(str(path)), side=side.name, stamp=stamp)
        cards = [(branch.position, json.dumps(branch._asdict())) for branch in branches]
        with self._database.writing() as connection:
            connection.execute(_SAVE, values)
            (number,) = connection.execute(_FIND, values).fetchone()
            connection.execute(_EMPTY, {"id": number})
            rows = ((self._profile, position, number, card) for position, card in cards)
            connection.executemany("INSERT INTO branches VALUES (?, ?, ?, ?)", rows)
        return Repertoire(number, path, side, stamp)

    def remove(self, repertoire: Repertoire) -> None:
        with self._database.writing() as connection:
            for statement in (_EMPTY, "DELETE FROM repertoires WHERE id = :id"):
                connection.execute(statement, {"id": repertoire.id})

    def counts(self, repertoire: Repertoire, now: float) -> Counts:
        return Counts(*self._select(_COUNTS, id=repertoire.id, deck=self.table, now=now)[0])

    def waiting(self, repertoire: Repertoire, now: float, count: int) -> list[str]:
        """The first so many positions: those that are due, then the new ones, in the order of the file."""
        rows = self._select(_WAITING, id=repertoire.id, deck=self.table, now=now, count=count)
        return [position for (position,) in rows]

    def moves_in(self, repertoire: Repertoire) -> list[tuple[str, list[str]]]:
        """Each position, with its moves in UCI notation."""
        rows = self._select(_MOVES, id=repertoire.id)
        return [(position, list(json.loads(moves))) for position, moves in rows]

    def card(self, position: str) -> Branch:
        """With the moves that any of the repertoires has there."""
        return reduce(Branch.joined, [Branch(**card) for card in self._cards_at(position)])
