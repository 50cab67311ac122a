"""Going through the tasks of one kind of practice."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from chessapp.models.progress import Progress
from chessapp.pgn.reader import read_games
from chessapp.pgn.writer import write_game
from chessapp.play.modes.solving import Phase, Solving
from chessapp.play.practice.practices import Practice
from chessapp.play.practice.tasks import RepertoireTask, Task
from chessapp.storage.progress.puzzle_tries import FIRST_RATING, Streak
from chessapp.training.glicko import Rating
from chessapp.training.schedule import Result, start_of_day
from chessapp.ui.common.widgets import plain_label
from chessapp.ui.engines.known import study_engine
from chessapp.ui.puzzles.figures import Figures
from chessapp.ui.screen.services import Services
from chessapp.ui.solving.task_panel import TaskPanel
from chessapp.ui.solving.task_screen import TaskScreen


class Practising(QObject):
    """Signals:
    study_asked(Game, Node): a copy of the exercise with its solution, and where it starts.
    """

    study_asked = Signal(object, object)

    practice: Practice

    def __init__(self, progress: Progress, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._progress, self._rating_before = progress, FIRST_RATING
        self._actions = services.actions
        self.task: Task | None = None
        self.mode = mode = Solving(partial(study_engine, services.settings), self)
        self.panel = panel = TaskPanel(mode, services.actions, ["hint", "solution", "study_exercise"])
        self.screen = TaskScreen(mode, services, panel, panel.onward)
        self.screen.commands |= {
            "solution": mode.show_solution,
            "next_exercise": self.go_on,
            "study_exercise": self._ask_to_study,
        }
        self.summary, self.figures = plain_label(wrap=True), Figures()
        self.summary.setMinimumWidth(1)
        panel.heading.addWidget(self.summary)
        panel.heading.addWidget(self.figures)
        panel.leave.setText(self.tr("All Practice"))
        panel.leave.setObjectName("all_practice_button")
        panel.leave.clicked.connect(services.actions["all_practice"].trigger)
        mode.graded.connect(self._grade)
        mode.solved.connect(self._finish)

    def begin(self, practice: Practice) -> None:
        self.practice, self._has_had_task = practice, False
        self.panel.title.setText(practice.title)
        self.go_on()

    def go_on(self) -> None:
        self.task, self._rating_before = self.practice.next_task(), self._rating()
        self._day = start_of_day(self._progress.now())
        if self.task is None:
            way_out = "new_game" if self.practice.needs_a_game else "all_practice"
            self.panel.onward.way_out = self._actions[way_out]
            self.panel.idle_headline = (
                self.tr("All done") if self._has_had_task else self.tr("Nothing here yet")
            )
            self.mode.clear()
            self.panel.show_source(self.practice.closing_words())
        else:
            self._has_had_task = True
            self.mode.begin(self.task.exercise)
            self.panel.show_source(self.task.source)
        self._refresh()

    def catch_up(self) -> None:
        """A new day, or a review elsewhere, may have brought cards."""
        is_new_day = self._day != start_of_day(self._progress.now())
        if self.task is None or (is_new_day and (self._is_untouched or self.mode.phase is Phase.SOLVED)):
            self._start_over()
        self._refresh()

    def follow_repertoire(self) -> None:
        """The card at hand may have other moves now."""
        if self.task is None or (isinstance(self.task, RepertoireTask) and self._is_untouched):
            self._start_over()
        self._refresh()

    @property
    def _is_untouched(self) -> bool:
        return (
            self.mode.result is Result.CLEAN
            and self.mode.phase is not Phase.CHECKING
            and not self.mode.has_begun
        )

    def _start_over(self) -> None:
        if self.task is not None:
            self.practice.start_over()
        self.go_on()

    def _refresh(self) -> None:
        self.summary.setText(self.practice.summary())
        self.summary.setVisible(bool(self.summary.text()))
        self.figures.setVisible(self.practice.is_rated)
        streak = self._progress.ask(lambda tables: tables.puzzles.streak(), Streak())
        self.figures.show_figures(self._rating(), self._rating_before, streak)

    def _rating(self) -> Rating:
        return self._progress.ask(lambda tables: tables.puzzles.rating(self.practice.theme), FIRST_RATING)

    def _grade(self, result: Result) -> None:
        assert self.task is not None
        self.task.grade(result)
        self._refresh()

    def _finish(self) -> None:
        assert self.task is not None
        self.panel.show_source(self.task.finish(self.mode.result))
        self._refresh()

    def _ask_to_study(self) -> None:
        self.mode.note_help()
        exercise = self.mode.exercise
        # Study changes the game that it is given, and a teacher's exercise may be set again.
        self.study_asked.emit(next(read_games(write_game(exercise.game))).game, exercise.start)
