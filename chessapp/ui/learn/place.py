"""The Learn place."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal

from chessapp.models.job import Job
from chessapp.models.progress import Progress
from chessapp.play.modes.solving import Phase, Solving
from chessapp.storage.training_files import read_stages
from chessapp.training.lessons.course import MOST_STARS, Lesson, Stage, shipped_stages
from chessapp.training.schedule import Result
from chessapp.translation import translate
from chessapp.ui.board.stars import StarsLayer
from chessapp.ui.engines.known import study_engine
from chessapp.ui.learn.lesson_panel import LessonPanel
from chessapp.ui.learn.map_page import MapPage
from chessapp.ui.screen.place import LEARN, Place
from chessapp.ui.screen.services import Services
from chessapp.ui.solving.task_screen import TaskScreen

_FAULTS_SHOWN = 3


class LearnPlace(Place):
    """Signals:
    game_asked: the learner is ready for a whole game.
    """

    game_asked = Signal()

    def __init__(self, progress: Progress, services: Services) -> None:
        super().__init__(LEARN)
        self._progress, self.stages = progress, shipped_stages()
        self._stage = self._number = 0
        self.mode = mode = Solving(partial(study_engine, services.settings), self)
        self.map, self._panel = MapPage(), LessonPanel(mode, services.actions)
        self.lesson_screen = screen = TaskScreen(mode, services, self._panel, self._panel.onward)
        self.stars = StarsLayer(screen.scene.look)
        screen.scene.add_layer(self.stars)
        screen.add_caption(self._panel.caption)
        screen.commands |= {"next_exercise": self._go_on, "restart_exercise": self._begin_lesson}
        self.addWidget(self.map)
        self.addWidget(screen)
        self.map.add_stages(self.stages, ends_with_game=True)
        self.map.stage_chosen.connect(self._open_stage)
        self.map.game_chosen.connect(self.game_asked)
        self.map.carry_on.clicked.connect(self._carry_on)
        self._panel.leave.clicked.connect(self._show_map)
        self._panel.lesson_chosen.connect(self._open_lesson)
        mode.solved.connect(self._award_stars)
        mode.changed.connect(self._show_stars_left)
        progress.person_changed.connect(self._show_map)
        Job(read_stages(progress.library_path.with_name("lessons")), self).succeeded.connect(self._add_stages)
        self._show_map()

    def shut_down(self) -> None:
        self.mode.stop()
        self.mode.close_engine()

    @property
    def _lesson(self) -> Lesson:
        return self.stages[self._stage].lessons[self._number]

    def _add_stages(self, found: tuple[list[Stage], list[str]]) -> None:
        stages, faults = found
        self.stages += stages
        self.map.add_stages(stages)
        self._show_progress()
        if faults:
            text = translate("learn", "Some added lessons cannot be used. {faults}")
            self.map.message.say(text.format(faults="\n".join(faults[:_FAULTS_SHOWN])), problem=True)

    def _show_map(self) -> None:
        self.mode.stop()
        self._show_progress()
        self.setCurrentWidget(self.map)

    def _show_progress(self) -> None:
        earned = self._progress.stars()
        self.map.show_progress(earned, self._stage_to_carry_on(earned))
        self._panel.show_stage(self.stages[self._stage], self._number, earned)

    def _stage_to_carry_on(self, earned: Mapping[str, int]) -> int | None:
        """The first unfinished one, from that of the lesson that was solved last."""
        stage_of = {
            lesson.key: number for number, stage in enumerate(self.stages) for lesson in stage.lessons
        }
        last = next((stage_of[key] for key in reversed(list(earned)) if key in stage_of), 0)
        unfinished = {number for key, number in stage_of.items() if key not in earned}
        return min(unfinished, key=lambda number: (number < last, number), default=None)

    def _carry_on(self) -> None:
        if (stage := self._stage_to_carry_on(self._progress.stars())) is None:
            self.game_asked.emit()
        else:
            self._open_stage(stage)

    def _open_stage(self, stage: int) -> None:
        self._stage, earned = stage, self._progress.stars()
        lessons = enumerate(self.stages[stage].lessons)
        self._open_lesson(next((number for number, lesson in lessons if lesson.key not in earned), 0))

    def _open_lesson(self, number: int) -> None:
        self._number, is_last = number, number + 1 == len(self.stages[self._stage].lessons)
        self._panel.onward.next_text = self.tr("Finish the Stage") if is_last else self.tr("Next")
        self._begin_lesson()
        self._show_progress()
        self.setCurrentWidget(self.lesson_screen)

    def _begin_lesson(self) -> None:
        self.mode.begin(self._lesson.exercise)
        self._panel.show_reward(0, "")

    def _go_on(self) -> None:
        if self._number + 1 < len(self.stages[self._stage].lessons):
            self._open_lesson(self._number + 1)
        else:
            self._show_map()

    def _award_stars(self) -> None:
        key, par = self._lesson.key, self.mode.exercise.par()
        is_slow, was_helped = (
            par is not None and self.mode.moves_made > par,
            self.mode.result is not Result.CLEAN,
        )
        stars = MOST_STARS - is_slow - was_helped
        self._progress.store(lambda tables: tables.solved.add(key, stars, self._progress.now()))
        self._show_progress()
        advice = self.tr("For all three stars, do it with no hint and no slip.") if was_helped else ""
        slow = translate("learn", "Moves made: {moves}. For all three stars: {par}.").format(
            moves=self.mode.moves_made, par=par
        )
        self._panel.show_reward(stars, slow if is_slow else advice)

    def _show_stars_left(self) -> None:
        if self.mode.phase is not Phase.NO_EXERCISE:
            position = self.mode.model.viewed_position()
            occupied = position.board.pieces(self.mode.exercise.side.opponent)
            self.stars.show_stars(self.mode.exercise.stars_left(position), occupied)
