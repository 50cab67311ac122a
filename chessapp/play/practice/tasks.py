"""An exercise, with where it came from and where its result goes."""

from chessapp.game.game import Game
from chessapp.models.player_names import side_names
from chessapp.models.progress import Progress
from chessapp.storage.progress.deck import Deck
from chessapp.storage.progress.tables import ProgressTables
from chessapp.training.exercise import Exercise
from chessapp.training.puzzle import Puzzle
from chessapp.training.schedule import Result, Schedule, days_until
from chessapp.training.teachers_file import exercise_key
from chessapp.training.themes import Theme
from chessapp.translation import translate

_LONGEST_TITLE = 100


class Task:
    def __init__(self, exercise: Exercise, progress: Progress, source: str) -> None:
        self.exercise, self._progress = exercise, progress
        self.source = source
        """Where it is from, in words that give nothing away."""

    def grade(self, result: Result) -> None:
        """At once, so that starting the program again does not undo a miss."""

    def finish(self, result: Result) -> str:
        """It has been solved or shown. Returns what may now be said of it."""
        return self.source


class PuzzleTask(Task):
    def __init__(self, puzzle: Puzzle, exercise: Exercise, progress: Progress, is_repeat: bool) -> None:
        repeat = translate("practice", "A repeat, so it is not rated. You have seen all the others.")
        super().__init__(exercise, progress, repeat if is_repeat else "")
        self._puzzle, self._is_repeat = puzzle, is_repeat

    def grade(self, result: Result) -> None:
        if not self._is_repeat:
            self._progress.store(
                lambda tables: tables.puzzles.add(self._puzzle, result, self._progress.now())
            )

    def finish(self, result: Result) -> str:
        rating = translate("practice", "Puzzle rated {rating}").format(
            rating=round(self._puzzle.rating.value)
        )
        titles = [theme.title for theme in self._puzzle.themes if theme is not Theme.MATE]
        return " · ".join([rating, *titles[:2]])


class CardTask(Task):
    def __init__(self, position: str, exercise: Exercise, progress: Progress, source: str) -> None:
        super().__init__(exercise, progress, source)
        self._position = position
        self._schedule: Schedule | None = None

    def grade(self, result: Result) -> None:
        # A hint may still end in a miss, and a card is graded once.
        if result is not Result.HINTED:
            self._reschedule(result)

    def finish(self, result: Result) -> str:
        if result is Result.HINTED:
            self._reschedule(result)
        if self._schedule is None:
            return self.source
        days = days_until(self._schedule.due, self._progress.now())
        if days == 1:
            return translate("practice", "This card comes back tomorrow.")
        return translate("practice", "This card comes back in {count} days.", None, days)

    def _deck(self, tables: ProgressTables) -> Deck:
        raise NotImplementedError

    def _reschedule(self, result: Result) -> None:
        now = self._progress.now()
        self._schedule = self._progress.store(
            lambda tables: self._deck(tables).grade(self._position, result, now)
        )


class MistakeTask(CardTask):
    def __init__(self, position: str, progress: Progress, tables: ProgressTables) -> None:
        exercise = tables.mistakes.card(position).exercise()
        source = translate("practice", "A repeat from your game {game}.").format(
            game=_title_of(exercise.game)
        )
        super().__init__(position, exercise, progress, source)

    def _deck(self, tables: ProgressTables) -> Deck:
        return tables.mistakes


class RepertoireTask(CardTask):
    def __init__(self, position: str, progress: Progress, tables: ProgressTables) -> None:
        if tables.repertoires.schedule_of(position) is None:
            source = translate("practice", "A new position from your repertoire.")
        else:
            source = translate("practice", "A repeat from your repertoire.")
        super().__init__(position, tables.repertoires.card(position).exercise(), progress, source)

    def _deck(self, tables: ProgressTables) -> Deck:
        return tables.repertoires


class FileTask(Task):
    def grade(self, result: Result) -> None:
        key, is_clean, now = exercise_key(self.exercise), result is Result.CLEAN, self._progress.now()
        self._progress.store(lambda tables: tables.solved.add(key, is_clean, now, may_improve=False))

    def finish(self, result: Result) -> str:
        """Its title may name the trick, so it comes last."""
        tags = self.exercise.game.tags
        title = tags.get("ChapterName", tags.get("Event", "")).strip(" ?")
        return f"{self.source} {title[:_LONGEST_TITLE]}".strip()


def _title_of(game: Game) -> str:
    names, date = " – ".join(side_names(game).values()), game.tags["Date"].split(".")
    return f"{names}, {'-'.join(date)}" if "".join(date).isdecimal() else names
