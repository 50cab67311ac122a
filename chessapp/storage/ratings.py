"""The results that make up each profile's rating. Editing or deleting a stored game does not touch them."""

import sqlite3
from typing import NamedTuple

from chessapp.storage.database import Database
from chessapp.training.glicko import SECONDS_IN_A_PERIOD, Rating

_OPPONENTS_DEVIATION = 60
_LAST_BEFORE = """SELECT ended_at, rating, deviation, volatility FROM rated_games
    WHERE profile = :profile AND (:id IS NULL OR id < :id) ORDER BY id DESC LIMIT 1"""
_FIND = "SELECT id, profile, rating, deviation, volatility FROM rated_games WHERE game = ?"
_LATER = """SELECT game, profile, ended_at, opponent, points FROM rated_games
    WHERE profile = ? AND id > ? ORDER BY id"""


class RatedGame(NamedTuple):
    game: str
    profile: str
    ended_at: float
    opponent: float
    points: float


class RatingChange(NamedTuple):
    before: Rating | None
    """None for a first rated game."""
    after: Rating


class RatingTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, profile_id: str) -> Rating | None:
        with self._database.reading() as connection:
            return _last(connection, profile_id)[1]

    def history(self, profile_id: str) -> list[tuple[float, float]]:
        """When each rated game ended, and the rating after it."""
        with self._database.reading() as connection:
            query = "SELECT ended_at, rating FROM rated_games WHERE profile = ? ORDER BY id"
            return connection.execute(query, [profile_id]).fetchall()

    def change_by(self, game: str) -> RatingChange | None:
        with self._database.reading() as connection:
            if (row := connection.execute(_FIND, [game]).fetchone()) is None:
                return None
            return RatingChange(_last(connection, row[1], before=row[0])[1], Rating(*row[2:]))

    def add(self, game: RatedGame) -> None:
        """A game that has been added before is left as it was."""
        with self._database.writing() as connection:
            _add(connection, game)

    def withdraw(self, game: str) -> None:
        """The profile's later games are rated again without it."""
        with self._database.writing() as connection:
            if (row := connection.execute(_FIND, [game]).fetchone()) is not None:
                number, profile_id = row[:2]
                later = connection.execute(_LATER, [profile_id, number]).fetchall()
                connection.execute(
                    "DELETE FROM rated_games WHERE profile = ? AND id >= ?", [profile_id, number]
                )
                for columns in later:
                    _add(connection, RatedGame(*columns))


def _add(connection: sqlite3.Connection, game: RatedGame) -> None:
    last_played, rating = _last(connection, game.profile)
    # Whom a person picks for a first game says more of their strength than any fixed start could.
    before = (
        Rating(game.opponent)
        if rating is None
        else rating.after_rest((game.ended_at - last_played) / SECONDS_IN_A_PERIOD)
    )
    after = before.after([(Rating(game.opponent, _OPPONENTS_DEVIATION), game.points)])
    connection.execute(
        "INSERT OR IGNORE INTO rated_games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", [*game, *after]
    )


def _last(
    connection: sqlite3.Connection, profile_id: str, before: int | None = None
) -> tuple[float, Rating | None]:
    row = connection.execute(_LAST_BEFORE, {"profile": profile_id, "id": before}).fetchone()
    return (0, None) if row is None else (row[0], Rating(*row[1:]))
