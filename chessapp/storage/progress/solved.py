"""The lessons, and the exercises of a teacher's files, that a person has solved."""

from chessapp.storage.progress.rows import ProfileRows

_ADD = """INSERT INTO solved_exercises VALUES (:profile, :exercise, :stars, :now)
    ON CONFLICT (profile, exercise) DO UPDATE SET stars = max(stars, :stars), solved_at = :now"""
_ADD_FIRST = "INSERT OR IGNORE INTO solved_exercises VALUES (:profile, :exercise, :stars, :now)"
_ALL = "SELECT exercise, stars FROM solved_exercises WHERE profile = :profile ORDER BY solved_at, rowid"


class SolvedExercises(ProfileRows):
    def stars(self) -> dict[str, int]:
        """The most that each has earned, by its key. The one that was solved last comes last."""
        return dict(self._select(_ALL))

    def add(self, exercise: str, stars: int, now: float, may_improve: bool = True) -> None:
        with self._database.writing() as connection:
            connection.execute(
                _ADD if may_improve else _ADD_FIRST, self._with(exercise=exercise, stars=stars, now=now)
            )
