"""A board on which exercises are solved."""

from PySide6.QtWidgets import QWidget

from chessapp.engine.client_errors import EngineError
from chessapp.play.modes.solving import Phase, Solving
from chessapp.rules.colour import BLACK
from chessapp.ui.engines.notices import FailureNotice
from chessapp.ui.screen.board_screen import BoardScreen
from chessapp.ui.screen.panel import Panel
from chessapp.ui.screen.services import Services
from chessapp.ui.sound.synthesis import Sound


class TaskScreen(BoardScreen):
    """A touch of the board takes a wrong move back. Its engine runs only while it is in sight.

    The `onward` button has the keyboard from a solution until the next exercise.
    """

    mode: Solving

    def __init__(self, mode: Solving, services: Services, panel: Panel, onward: QWidget) -> None:
        super().__init__(mode, services, panel)
        self._player, self._failure = services.sounds, FailureNotice(panel.banner)
        self._announced, self._onward = "", onward
        self.commands["hint"] = mode.give_hint
        self.controller.touched.connect(self._take_back_wrong_move)
        self.visibility_changed.connect(self._follow_visibility)
        mode.model.loaded.connect(self._on_loaded)
        mode.changed.connect(self._refresh)
        mode.solved.connect(self._on_solved)
        mode.failed.connect(self._on_failed)

    def _on_loaded(self) -> None:
        self._announced = ""
        self._failure.withdraw()
        if self._onward.hasFocus():
            (self._move_box if self._move_box and self._move_box.isVisible() else self.board).setFocus()
        self.scene.set_flipped(self.mode.side_below is BLACK)

    def _refresh(self) -> None:
        self.scene.shapes.set("exercise", self.mode.shapes())
        if (words := self.mode.status_line()) != self._announced:
            self._announced = words
            self._status.dismiss()
            self._announcements.announce(words)

    def _take_back_wrong_move(self) -> None:
        if self.mode.phase is Phase.WRONG:
            self.mode.undo()

    def _follow_visibility(self, is_visible: bool) -> None:
        if is_visible:
            self.mode.weigh_try()
        else:
            self.mode.close_engine()

    def _on_solved(self) -> None:
        self._onward.setFocus()
        # The end of a game has the same sound already.
        if not (self.mode.is_revealed or self.mode.model.status.is_over):
            self._player.play(Sound.END)

    def _on_failed(self, error: EngineError) -> None:
        self._failure.tell(error, self.message)
