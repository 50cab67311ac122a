"""A person's first try at each puzzle, and the ratings and the streak that follow from them."""

from typing import NamedTuple

from chessapp.storage.progress.rows import ProfileRows
from chessapp.training.glicko import SECONDS_IN_A_PERIOD, Rating
from chessapp.training.puzzle import Puzzle
from chessapp.training.schedule import Result
from chessapp.training.themes import THEMES_BY_KEY, Theme

FIRST_RATING = Rating(900)
_RATINGS = (
    "SELECT theme, rated_at, rating, deviation, volatility FROM puzzle_ratings WHERE profile = :profile"
)
_RATE = """INSERT OR REPLACE INTO puzzle_ratings
    VALUES (:profile, :theme, :now, :value, :deviation, :volatility)"""
_RESULT = "SELECT result FROM puzzle_tries WHERE profile = :profile AND puzzle = :puzzle"
_ADD = "INSERT OR REPLACE INTO puzzle_tries VALUES (NULL, :profile, :puzzle, :now, :result, :streak)"
_STREAK = "SELECT streak FROM puzzle_tries WHERE profile = :profile ORDER BY id DESC LIMIT 1"
_BEST_STREAK = "SELECT max(streak) FROM puzzle_tries WHERE profile = :profile GROUP BY profile"
_COUNT = "SELECT count(*) FROM puzzle_tries WHERE profile = :profile AND tried_at >= :since"


class Streak(NamedTuple):
    now: int = 0
    best: int = 0


class PuzzleTries(ProfileRows):
    def ratings(self) -> dict[Theme | None, Rating]:
        """Under None the overall one. There is none for what has not been tried."""
        return {theme: rating for theme, (_, rating) in self._dated_ratings().items()}

    def rating(self, theme: Theme | None) -> Rating:
        """A theme's begins where the overall one stands."""
        ratings = self.ratings()
        return ratings.get(theme, Rating(ratings.get(None, FIRST_RATING).value))

    def streak(self) -> Streak:
        return Streak(*(count for query in (_STREAK, _BEST_STREAK) for (count,) in self._select(query)))

    def tried(self) -> set[str]:
        return {name for (name,) in self._select("SELECT puzzle FROM puzzle_tries WHERE profile = :profile")}

    def count_since(self, since: float) -> int:
        return sum(count for (count,) in self._select(_COUNT, since=since))

    def add(self, puzzle: Puzzle, result: Result, now: float) -> None:
        """Only the first result counts, or a miss after a hint. A hint alone moves no rating."""
        with self._database.writing() as connection:
            earlier = [Result(text) for (text,) in self._select(_RESULT, puzzle=puzzle.id)]
            if earlier and (earlier[0], result) != (Result.HINTED, Result.MISSED):
                return
            streak = self.streak().now + 1 if result is Result.CLEAN else 0
            connection.execute(
                _ADD, self._with(puzzle=puzzle.id, now=now, result=result.value, streak=streak)
            )
            if result is Result.HINTED:
                return
            known, unknown = self._dated_ratings(), (now, Rating(self.rating(None).value))
            for theme in (None, *puzzle.themes):
                rated_at, before = known.get(theme, unknown)
                rested = before.after_rest((now - rated_at) / SECONDS_IN_A_PERIOD)
                rating = rested.after([(puzzle.rating, result is Result.CLEAN)])
                key = "" if theme is None else theme.key
                connection.execute(_RATE, self._with(theme=key, now=now, **rating._asdict()))

    def _dated_ratings(self) -> dict[Theme | None, tuple[float, Rating]]:
        return {
            THEMES_BY_KEY.get(key): (rated_at, Rating(*rating))
            for key, rated_at, *rating in self._select(_RATINGS)
            if not key or key in THEMES_BY_KEY
        }
