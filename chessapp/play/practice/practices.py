"""The kinds of practice. Each hands out tasks, one after another."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf

from chessapp.models.progress import Progress
from chessapp.play.practice.puzzle_supply import PuzzleSupply
from chessapp.play.practice.tasks import FileTask, MistakeTask, RepertoireTask, Task
from chessapp.storage.progress.mistake_deck import Misses
from chessapp.storage.progress.repertoire_deck import Counts, Repertoire
from chessapp.storage.progress.tables import ProgressTables
from chessapp.storage.training_files import ExerciseFile
from chessapp.training.schedule import start_of_day
from chessapp.training.themes import Theme
from chessapp.translation import translate

PUZZLES_A_DAY = 10
_CARDS_BETWEEN_PUZZLES = 3
_WEAK_THEMES, _FEWEST_MISSES = 3, 2
_DAMAGED_CARD = (ValueError, TypeError, LookupError, AttributeError)
_CardKind = Callable[[str, Progress, ProgressTables], Task]


class Practice:
    title: str
    theme: Theme | None = None
    is_rated = False
    """Whether its puzzles move a rating, which is that of `theme`."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._shown: set[tuple[_CardKind, str, float]] = set()

    def next_task(self) -> Task | None:
        raise NotImplementedError

    def start_over(self) -> None:
        """The cards that were skipped come again."""
        self._shown.clear()

    def summary(self) -> str:
        """Why these tasks, or how many are left."""
        return ""

    def closing_words(self) -> str:
        """For when it has no more tasks."""
        return translate("practice", "There are no puzzles of this kind.")

    @property
    def needs_a_game(self) -> bool:
        """Whether it has no tasks because none has been played and reviewed."""
        return False

    def _card(self, kind: _CardKind, positions: Callable[[ProgressTables], Iterable[str]]) -> Task | None:
        """The first that has not been shown today. So one that is skipped stays due, but does not block."""

        def first(tables: ProgressTables) -> Task | None:
            today = start_of_day(self._progress.now())
            for position in positions(tables):
                if (kind, position, today) not in self._shown:
                    self._shown.add((kind, position, today))
                    with suppress(*_DAMAGED_CARD):
                        return kind(position, self._progress, tables)
            return None

        return self._progress.ask(first, None)


class RatedPuzzles(Practice):
    is_rated = True

    def __init__(self, progress: Progress, supply: PuzzleSupply, theme: Theme | None) -> None:
        super().__init__(progress)
        self._supply, self.theme = supply, theme
        self.title = translate("practice", "Mixed puzzles") if theme is None else theme.title

    def next_task(self) -> Task | None:
        return self._supply.next_task(self.theme)


class Today(Practice):
    """The cards that are due come first, with a puzzle after every few. The puzzles never run out."""

    is_rated = True

    def __init__(self, progress: Progress, supply: PuzzleSupply) -> None:
        super().__init__(progress)
        self.title = translate("practice", "Today")
        self._supply, self._cards_in_a_row = supply, 0
        self._aim: Theme | None = None

    def next_task(self) -> Task | None:
        now, self._aim = self._progress.now(), None
        if self._cards_in_a_row < _CARDS_BETWEEN_PUZZLES or self._puzzles_done() >= PUZZLES_A_DAY:
            card = self._card(MistakeTask, lambda tables: tables.mistakes.due(now))
            if card := card or self._card(RepertoireTask, lambda tables: tables.repertoires.due(now)):
                self._cards_in_a_row += 1
                return card
        self._cards_in_a_row = 0
        if weak := self._weak_themes():
            (self._aim,) = self._supply.chance.choices(list(weak), list(weak.values()))
        return self._supply.next_task(self._aim)

    def start_over(self) -> None:
        super().start_over()
        self._cards_in_a_row = 0

    def summary(self) -> str:
        return " ".join(filter(None, (self._workload(), self._reason())))

    def _workload(self) -> str:
        now = self._progress.now()
        due = self._progress.ask(lambda each: len(each.mistakes.due(now) + each.repertoires.due(now)), 0)
        done = self._puzzles_done()
        if not due and done >= PUZZLES_A_DAY:
            return translate("practice", "You have done today's practice. Go on if you like.")
        puzzles = translate("practice", "{done} of {count} puzzles done.", None, PUZZLES_A_DAY)
        puzzles = puzzles.format(done=min(done, PUZZLES_A_DAY))
        return _with_due(puzzles, due)

    def _reason(self) -> str:
        """Of the theme at hand, or else of the weakest."""
        misses = self._misses()
        if (theme := self._aim or next(iter(self._weak_themes()), None)) is None:
            return ""
        if misses.games == 1:
            text = translate("practice", "You missed {times} {things} in your last game.")
        else:
            text = translate(
                "practice", "You missed {times} {things} in your last {count} games.", None, misses.games
            )
        return text.format(times=misses.counts[theme], things=theme.plural)

    def _misses(self) -> Misses:
        return self._progress.ask(lambda tables: tables.mistakes.misses(), Misses(Counter(), 0))

    def _weak_themes(self) -> dict[Theme, int]:
        commonest = self._misses().counts.most_common(_WEAK_THEMES)
        return {theme: count for theme, count in commonest if count >= _FEWEST_MISSES}

    def _puzzles_done(self) -> int:
        today = start_of_day(self._progress.now())
        return self._progress.ask(lambda tables: tables.puzzles.count_since(today), 0)


class MyMistakes(Practice):
    """When none is due, it runs ahead of the schedule."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self.title = translate("practice", "My mistakes")

    def next_task(self) -> Task | None:
        return self._card(MistakeTask, lambda tables: tables.mistakes.due(inf))

    def summary(self) -> str:
        if not (cards := self._count(inf)):
            return translate("practice", "Review a game of yours, and its mistakes come here as cards.")
        in_all = translate("practice", "1 mistake to practise. | {count} mistakes to practise.", None, cards)
        return _with_due(in_all, self._count(self._progress.now()))

    def closing_words(self) -> str:
        if self._count(inf):
            return translate("practice", "You have been through all your cards.")
        return translate("practice", "You have no cards yet.")

    @property
    def needs_a_game(self) -> bool:
        return not self._count(inf)

    def _count(self, until: float) -> int:
        return self._progress.ask(lambda tables: len(tables.mistakes.due(until)), 0)


class RepertoireDrill(Practice):
    """If it is begun with nothing due and nothing new, it goes through all the positions."""

    def __init__(self, progress: Progress, repertoire: Repertoire) -> None:
        super().__init__(progress)
        self.repertoire, self.title = repertoire, repertoire.path.stem
        counts = self._counts()
        self._is_ahead = not counts.due and counts.tried == counts.positions

    def next_task(self) -> Task | None:
        now, count = inf if self._is_ahead else self._progress.now(), 2 * len(self._shown) + 1
        return self._card(RepertoireTask, lambda each: each.repertoires.waiting(self.repertoire, now, count))

    def summary(self) -> str:
        counts = self._counts()
        begun = translate("practice", "{tried} of {count} positions begun.", None, counts.positions)
        return _with_due(begun.format(tried=counts.tried), counts.due)

    def closing_words(self) -> str:
        return translate("practice", "That is all for now. Each position comes back in Today when it is due.")

    def _counts(self) -> Counts:
        now = self._progress.now()
        return self._progress.ask(lambda tables: tables.repertoires.counts(self.repertoire, now), Counts())


class TeachersExercises(Practice):
    """It begins at the first that has not been done, or at the first of all when each has been."""

    def __init__(self, progress: Progress, file: ExerciseFile) -> None:
        super().__init__(progress)
        self.title, self._exercises = file.path.stem, file.exercises
        self._keys = file.keys
        self.start_over()

    def start_over(self) -> None:
        done = self._progress.stars()
        self._next = next((index for index, key in enumerate(self._keys) if key not in done), 0)

    def next_task(self) -> Task | None:
        if self._next == len(self._exercises):
            return None
        self._next += 1
        source = translate("practice", "Exercise {number} of {count}.")
        source = source.format(number=self._next, count=len(self._exercises))
        return FileTask(self._exercises[self._next - 1], self._progress, source)

    def summary(self) -> str:
        done = self._progress.stars()
        text = translate("practice", "{solved} of {count} solved at the first try.")
        return text.format(solved=sum(bool(done.get(key)) for key in self._keys), count=len(self._keys))

    def closing_words(self) -> str:
        return translate("practice", "That was the last exercise of this file.")


def _with_due(words: str, count: int) -> str:
    due = translate("practice", "1 card is due. | {count} cards are due.", None, count)
    return f"{due} {words}" if count else words
