"""A person's finished games, as far as the catalogue knows them."""

from collections.abc import Generator
from typing import NamedTuple

from chessapp.game.results import POINTS_FOR_WHITE
from chessapp.rules.colour import COLOURS, WHITE, Colour
from chessapp.storage.catalogue.selection import Person, Selection
from chessapp.storage.database import Database

_ROWS_PER_STEP = 2000
_IS_RATED = "variant = 'Standard' AND start IS NULL AND event NOT LIKE 'casual%'"
_SOURCE = """SELECT min(collection) FROM members AS m WHERE m.collection IN ({}) AND m.game = games.id"""


class OwnGame(NamedTuple):
    id: int
    side: Colour
    points: float
    day: int
    pace: int | None
    rating: int | None
    """None unless it is that for ordinary chess, and was at stake."""
    opening: str
    notes: int
    collection: int | None
    """None for My Games."""


def own_games(database: Database, person: Person) -> Generator[None, None, list[OwnGame]]:
    """The latest first. A game in which the person had both sides says nothing, and is left out."""
    source = _SOURCE.format(", ".join(str(int(number)) for number, _ in person.names))
    found: dict[int, OwnGame | None] = {}
    for side in COLOURS:
        name = side.name.lower()
        clauses, values = Selection(person=person, side=name).clauses()
        query = f"""SELECT id, result, day, pace, iif({_IS_RATED}, {name}_rating, NULL), opening, notes,
            ({source}) {clauses}
            AND line NOT NULL AND result IN ('1-0', '1/2-1/2', '0-1')"""
        with database.reading() as connection:
            rows = connection.execute(query, values)
            while some := rows.fetchmany(_ROWS_PER_STEP):
                for game_id, result, *facts in some:
                    points = POINTS_FOR_WHITE[result] if side is WHITE else 1 - POINTS_FOR_WHITE[result]
                    found[game_id] = None if game_id in found else OwnGame(game_id, side, points, *facts)
                yield None
    return sorted(filter(None, found.values()), key=lambda game: (game.day, game.id), reverse=True)
