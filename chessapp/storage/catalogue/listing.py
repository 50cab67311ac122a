"""The rows of a table of games. Only their ids are held, and the rest is fetched for those in sight."""

import json
from array import array
from collections.abc import Generator, Sequence
from typing import NamedTuple

from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.database import Database
from chessapp.storage.state import IS_EARLIER_VERSION

_IDS_PER_STEP = 20_000
_EXPRESSIONS = {"is_earlier_version": f"(instr(state, '\"{IS_EARLIER_VERSION}\"') > 0)"}
_TEXTS = ("white", "black", "event", "opening")


class Listed(NamedTuple):
    """A game that is still to be catalogued has no day, ratings, opening or notes."""

    id: int
    white: str = ""
    black: str = ""
    result: str = ""
    event: str = ""
    plies: int = 0
    saved_at: float = 0
    day: int | None = None
    white_rating: int | None = None
    black_rating: int | None = None
    opening: str | None = None
    notes: int | None = None
    deleted_at: float | None = None
    is_earlier_version: bool = False


class Order(NamedTuple):
    field: str = "day"
    """Of `Listed`."""
    is_descending: bool = True


def list_ids(
    database: Database, selection: Selection, order: Order, among: Sequence[int] | None = None
) -> Generator[None, None, Sequence[int]]:
    assert order.field in Listed._fields
    clauses, values = selection.clauses()
    if among is not None:
        clauses, values = f"{clauses} AND id IN (SELECT value FROM json_each(?))", [*values, _as_json(among)]
    direction, ids = "DESC" if order.is_descending else "ASC", array("q")
    collation = "COLLATE NOCASE" if order.field in _TEXTS else ""
    with database.reading() as connection:
        rows = connection.execute(
            f"SELECT id {clauses} ORDER BY +{_column(order.field)} {collation} {direction}, id {direction}",
            values,
        )
        while some := rows.fetchmany(_IDS_PER_STEP):
            ids.extend([game_id for (game_id,) in some])
            yield None
    return ids


def listed_games(database: Database, ids: Sequence[int]) -> list[Listed]:
    """In that order. One that has gone is left blank."""
    columns = ", ".join(map(_column, Listed._fields))
    query = f"SELECT {columns} FROM games WHERE id IN (SELECT value FROM json_each(?))"
    with database.reading() as connection:
        found = {row[0]: Listed(*row) for row in connection.execute(query, [_as_json(ids)])}
    return [found.get(game_id) or Listed(game_id) for game_id in ids]


def _column(field: str) -> str:
    return _EXPRESSIONS.get(field, field)


def _as_json(ids: Sequence[int]) -> str:
    return json.dumps(list(ids))
