"""The groups that games are in: My Games, each online account, and each imported file."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from chessapp.storage.database import Database
from chessapp.storage.folding import folded
from chessapp.translation import translate

MY_GAMES = 1
"""The id of the collection of the games that were played or entered here."""
OWN, FILE = "own", "file"
"""Kinds of collection. An account's kind is the name of its site."""

_GAMES_PER_STEP = 2000
_ALL = "SELECT id, kind, name, profile, player, bookmark FROM collections ORDER BY id > 1, kind = 'file', id"
_COUNT = """SELECT (SELECT count(*) FROM members WHERE collection = :id) - (
    SELECT count(*) FROM games CROSS JOIN members ON collection = :id AND game = id
    WHERE deleted_at > 0 OR (deleted_at IS NULL AND saved_at = 0))"""
_LAST_OF_STEP = "SELECT max(game) FROM (SELECT game FROM members WHERE collection = ? ORDER BY game LIMIT ?)"
_ONLY_HERE = """SELECT id FROM members AS own CROSS JOIN games ON id = own.game
    WHERE own.collection = :id AND own.game <= :last AND NOT EXISTS (SELECT 1 FROM members
        WHERE collection IN (SELECT id FROM collections WHERE id != :id) AND game = own.game)"""
_REMOVAL = (
    f"INSERT INTO members SELECT {MY_GAMES}, id FROM games WHERE id IN ({_ONLY_HERE}) AND digest != ''",
    f"DELETE FROM games WHERE id IN ({_ONLY_HERE})",
    "DELETE FROM members WHERE collection = :id AND game <= :last",
    "DELETE FROM search_blocks WHERE block <= :last >> 11",
)


class Collection(NamedTuple):
    id: int
    kind: str
    name: str
    profile: str | None = None
    """Whose games these are, if anybody's here. The guest's id is empty."""
    player: str = ""
    """That person's name in them."""
    bookmark: str = ""
    """How far an account's games have been fetched, in the terms of its site."""

    @property
    def is_account(self) -> bool:
        return self.kind not in (OWN, FILE)

    @property
    def title(self) -> str:
        if self.is_account:
            return translate("library", "{name} on {site}").format(name=self.name, site=self.kind)
        return translate("library", "My Games") if self.kind == OWN else self.name


class Collections:
    """A game may be in several. Any method may raise a StorageError."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Collection]:
        with self._database.reading() as connection:
            return [Collection(*row) for row in connection.execute(_ALL)]

    def count(self, collection: Collection) -> int:
        with self._database.reading() as connection:
            return int(connection.execute(_COUNT, {"id": collection.id}).fetchone()[0])

    def find(self, kind: str, name: str) -> Collection | None:
        wanted = (kind, _storable(name).casefold())
        return next((each for each in self.all() if (each.kind, each.name.casefold()) == wanted), None)

    def owner_of(self, player: str) -> str | None:
        owned = (each for each in self.all() if each.profile is not None and each.player)
        return next((each.profile for each in owned if folded(each.player) == folded(player)), None)

    def add(self, kind: str, name: str, profile: str | None = None) -> Collection:
        """With a `profile`, the name is also the player's."""
        values = (kind, _storable(name), profile, "" if profile is None else name)
        statement = "INSERT INTO collections (kind, name, profile, player) VALUES (?, ?, ?, ?)"
        number = self._database.write_patiently(
            lambda connection: connection.execute(statement, values).lastrowid
        )
        return Collection(number or 0, *values)

    def set_owner(self, collection: Collection, profile: str | None, player: str) -> None:
        with self._database.writing() as connection:
            statement = "UPDATE collections SET profile = ?, player = ? WHERE id = ?"
            connection.execute(statement, [profile, player, collection.id])

    def set_bookmark(self, collection: Collection, bookmark: str) -> None:
        statement, values = "UPDATE collections SET bookmark = ? WHERE id = ?", [bookmark, collection.id]
        self._database.write_patiently(lambda connection: connection.execute(statement, values))

    def remove(self, collection: Collection) -> Iterator[float]:
        """Yields its progress. Games that are in no other go too, but to My Games if ever opened."""
        total, done = max(self.count(collection), 1), 0
        # If this is cut short, the next fetch must not take the games that are gone for fetched.
        self.set_bookmark(collection, "")
        while self._database.write_patiently(partial(_remove_some, collection.id)):
            done += _GAMES_PER_STEP
            yield min(1, done / total)


def _remove_some(number: int, connection: sqlite3.Connection) -> bool:
    (last,) = connection.execute(_LAST_OF_STEP, [number, _GAMES_PER_STEP]).fetchone()
    for statement in _REMOVAL if last else ["DELETE FROM collections WHERE id = :id"]:
        connection.execute(statement, {"id": number, "last": last})
    return last is not None


def _storable(name: str) -> str:
    """A file's name may hold bytes that SQLite does not take for text."""
    return name.encode(errors="replace").decode()
