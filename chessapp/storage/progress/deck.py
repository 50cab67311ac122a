"""Cards that are known by their position, and when each is due."""

import json
from typing import Any, ClassVar

from chessapp.storage.progress.rows import ProfileRows
from chessapp.training.excerpt import Excerpt
from chessapp.training.schedule import Result, Schedule

_SCHEDULE = """SELECT due, tried_at, stability, difficulty FROM schedules
    WHERE profile = :profile AND deck = :deck AND position = :position"""
_SET = """INSERT OR REPLACE INTO schedules
    VALUES (:profile, :deck, :position, :due, :tried_at, :stability, :difficulty)"""


class Deck(ProfileRows):
    """A schedule is kept apart from its card, and so outlives a change or a removal of it."""

    table: ClassVar[str]
    """Where the cards are. It is also the deck's name among the schedules."""

    def due(self, until: float) -> list[str]:
        """The positions of the cards, the longest due first."""
        query = f"""SELECT position FROM schedules WHERE profile = :profile AND deck = :deck AND due <= :until
            AND EXISTS (SELECT 1 FROM {self.table} WHERE profile = :profile AND position = schedules.position)
            ORDER BY due, rowid"""
        return [position for (position,) in self._select(query, deck=self.table, until=until)]

    def schedule_of(self, position: str) -> Schedule | None:
        rows = self._select(_SCHEDULE, deck=self.table, position=position)
        return Schedule(*rows[0]) if rows else None

    def grade(self, position: str, result: Result, now: float) -> Schedule:
        with self._database.writing() as connection:
            schedule = (self.schedule_of(position) or Schedule(now)).after(result, now)
            connection.execute(_SET, self._with(deck=self.table, position=position, **schedule._asdict()))
        return schedule

    def _cards_at(self, position: str) -> list[dict[str, Any]]:
        """Their fields. Raises a ValueError, a TypeError or a LookupError if one is damaged."""
        query = f"SELECT card FROM {self.table} WHERE profile = :profile AND position = :position"
        cards = [json.loads(text) for (text,) in self._select(query, position=position)]
        return [card | {"lead": Excerpt(*card["lead"])} for card in cards]
