"""Retry My Mistakes."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from chessapp.game.game import Game
from chessapp.game.glyphs import with_glyphs
from chessapp.game.node import Node
from chessapp.models.player_names import side_names
from chessapp.notation.signs import shown
from chessapp.play.modes.solving import Solving
from chessapp.review.notes import ReviewNote
from chessapp.training.excerpt import move_of
from chessapp.training.exercise import Exercise
from chessapp.training.mistakes import BetterMove
from chessapp.translation import translate
from chessapp.ui.engines.known import study_engine
from chessapp.ui.screen.services import Services
from chessapp.ui.solving.task_panel import TaskPanel
from chessapp.ui.solving.task_screen import TaskScreen


class Retrying(QObject):
    """It has a screen and a scratch game of its own, so the reviewed game is neither changed nor shown.

    Signals:
        ended(str): what is to be said, if anything.
    """

    ended = Signal(str)

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._mode = mode = Solving(partial(study_engine, services.settings), self)
        self._panel = panel = TaskPanel(mode, services.actions, ["hint", "solution"])
        self.screen = TaskScreen(mode, services, panel, panel.onward)
        self.screen.commands |= {"solution": mode.show_solution, "next_exercise": self._go_on}
        self._exercises: list[Exercise] = []
        self._begun = self._solved = 0
        panel.leave.setText(self.tr("Stop"))
        panel.leave.setObjectName("stop_retrying")
        panel.leave.clicked.connect(self._stop_quietly)
        mode.solved.connect(self._count_solution)

    def begin(self, game: Game, mistakes: list[Node]) -> None:
        """The review must know a better move for each."""
        self._exercises = [self._exercise(game, mistake) for mistake in mistakes]
        self._begun = self._solved = 0
        self._go_on()

    def stop(self, remark: str = "") -> None:
        if self._exercises:
            self._exercises = []
            self._mode.stop()
            self._mode.close_engine()
            self.ended.emit(remark)

    def _exercise(self, game: Game, mistake: Node) -> Exercise:
        note, side = ReviewNote(game, mistake), side_names(game)[move_of(mistake).piece.colour]
        assert note.better is not None
        task = translate("study", "{side} played {move} here. Find a better move.")
        task = task.format(side=side, move=shown(with_glyphs(mistake.san, mistake.nags)))
        exercise = BetterMove(game, mistake, note.better, note.words, task)
        exercise.lead_in = 0
        return exercise

    def _go_on(self) -> None:
        count = len(self._exercises)
        if self._begun == count:
            text = translate(
                "study", "Done. You found a better move in {solved} of {count} positions", None, count
            )
            self.stop(text.format(solved=self._solved))
        else:
            self._begun += 1
            self._panel.title.setText(
                translate("study", "Mistake {number} of {count}").format(number=self._begun, count=count)
            )
            self._mode.begin(self._exercises[self._begun - 1])

    def _count_solution(self) -> None:
        self._solved += not self._mode.is_revealed

    def _stop_quietly(self) -> None:
        self.stop()
