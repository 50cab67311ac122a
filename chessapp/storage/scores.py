"""Scores, which are counted from the stored games and are never stored themselves."""

from typing import NamedTuple

from chessapp.game.results import POINTS_FOR_WHITE
from chessapp.storage.database import Database

_RESULTS = """SELECT result, count(*) FROM games
    WHERE white_player = :white AND black_player = :black AND series IS NOT NULL AND deleted_at IS NULL
    AND series = coalesce(:series, series) AND id IS NOT :without GROUP BY result"""


class Score(NamedTuple):
    """The points of two players."""

    first: float = 0
    second: float = 0

    @property
    def games(self) -> int:
        return round(self.first + self.second)

    def swapped(self) -> "Score":
        return Score(self.second, self.first)

    def after(self, result: str, games: int = 1) -> "Score":
        """With that many games more, in which the first player had White. Unfinished ones add nothing."""
        if (points := POINTS_FOR_WHITE.get(result)) is None:
            return self
        return Score(self.first + games * points, self.second + games * (1 - points))


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def between(
        self, first: str, second: str, series: str | None = None, without: int | None = None
    ) -> Score:
        """Of two players, by their ids: in one series or in all, and leaving out the game `without`."""
        score = Score()
        with self._database.reading() as connection:
            for white, black in ((first, second), (second, first)):
                wanted = {"white": white, "black": black, "series": series, "without": without}
                for result, games in connection.execute(_RESULTS, wanted):
                    score = score.after(result, games)
                score = score.swapped()
        return score
