"""What the tables of training have in common."""

from typing import Any

from chessapp.storage.database import Database


class ProfileRows:
    """The rows of one profile, whose id each statement calls :profile. The guest's id is empty."""

    def __init__(self, database: Database, profile_id: str) -> None:
        self._database, self._profile = database, profile_id

    def _select(self, query: str, **values: object) -> list[Any]:
        with self._database.reading() as connection:
            return connection.execute(query, self._with(**values)).fetchall()

    def _with(self, **values: object) -> dict[str, object]:
        return values | {"profile": self._profile}
