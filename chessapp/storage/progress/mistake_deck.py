"""The mistakes from a person's reviewed games."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chessapp.storage.progress.deck import Deck
from chessapp.training.mistakes import Mistake
from chessapp.training.schedule import start_of_day
from chessapp.training.themes import THEMES_BY_KEY, Theme

_RECENT_GAMES = 10
_KNOWN = "SELECT 1 FROM reviewed_games WHERE profile = :profile AND game = :game"
_ADD_GAME = """INSERT INTO reviewed_games VALUES (NULL, :profile, :game, :themes)
    ON CONFLICT (profile, game) DO UPDATE SET themes = :themes"""
_FORGET_UNTRIED = """DELETE FROM mistakes WHERE profile = :profile AND game = :game AND position IN
    (SELECT position FROM schedules WHERE profile = :profile AND deck = :deck AND tried_at IS NULL)"""
_ADD = "INSERT OR REPLACE INTO mistakes VALUES (:profile, :position, :game, :card)"
_SCHEDULE = """INSERT INTO schedules (profile, deck, position, due) VALUES (:profile, :deck, :position, :due)
    ON CONFLICT (profile, deck, position) DO UPDATE SET due = min(due, :due) WHERE :is_new"""
_RECENT = "SELECT themes FROM reviewed_games WHERE profile = :profile ORDER BY id DESC LIMIT :count"


class Misses(NamedTuple):
    """How often each theme was the reason for a mistake, in so many of the latest games."""

    counts: Counter[Theme]
    games: int


class MistakeDeck(Deck):
    table = "mistakes"

    def has_game(self, game: str) -> bool:
        return bool(self._select(_KNOWN, game=game))

    def add_game(self, game: str, mistakes: Sequence[Mistake], now: float) -> None:
        """Its cards are due tomorrow, even one that was made before. Another review of it resets none."""
        themes = " ".join(mistake.theme for mistake in mistakes)
        values = self._with(game=game, deck=self.table, themes=themes, due=start_of_day(now, 1))
        with self._database.writing() as connection:
            values["is_new"] = not self.has_game(game)
            connection.execute(_ADD_GAME, values)
            connection.execute(_FORGET_UNTRIED, values)
            for mistake in mistakes:
                values |= {"position": mistake.position, "card": json.dumps(mistake._asdict())}
                connection.execute(_ADD, values)
                connection.execute(_SCHEDULE, values)

    def card(self, position: str) -> Mistake:
        return Mistake(**self._cards_at(position)[0])

    def misses(self) -> Misses:
        games = self._select(_RECENT, count=_RECENT_GAMES)
        keys = [key for (themes,) in games for key in themes.split() if key in THEMES_BY_KEY]
        return Misses(Counter(THEMES_BY_KEY[key] for key in keys), len(games))
