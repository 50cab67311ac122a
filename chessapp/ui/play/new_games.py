"""Putting another game on Play's board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chessapp.game.game import Game
from chessapp.models.open_game import OpenGame
from chessapp.models.speech import player_name
from chessapp.play.modes.playing import Playing
from chessapp.play.new_game import new_game
from chessapp.play.seat import Seats
from chessapp.rules.position import Position
from chessapp.rules.setup import Setup
from chessapp.rules.status import status_of
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.notices import Notices
from chessapp.ui.common.settings import Settings


class NewGames(QObject):
    """Whatever would leave a network game asks first.

    Signals:
        began: the game that was asked for is on the board.
    """

    began = Signal()

    def __init__(self, mode: Playing, settings: Settings, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent)
        self._mode, self._settings, self._notices, self._parent = mode, settings, notices, parent
        self._may_leave: Game | None = None
        mode.model.status_changed.connect(self._withdraw)

    def choose(self, start: Setup | None = None, against_computer: bool = False) -> None:
        """The New Game dialog, with a position filled in if there is one."""
        self.ask_first(partial(self._open_dialog, start, against_computer))

    def play_from(self, position: Position) -> None:
        if status_of(position).is_over:
            self._notices.say(self.tr("The game is over here. Go back to an earlier move"), problem=True)
        else:
            self.choose(position.setup(), against_computer=True)

    def continue_game(self, open_game: OpenGame) -> None:
        if open_game is self._mode.open_game:
            self._resume(open_game)
        else:
            self.ask_first(partial(self._resume, open_game))

    def ask_first(self, step: Callable[[], object]) -> None:
        self._may_leave = None
        if not self._mode.has_distant_opponent:
            step()
            return
        opponent = player_name(self._mode.model.game, self._mode.people[0].opponent)
        choices = [
            Choice("stay_in_game", self.tr("Keep Playing"), self._withdraw),
            Choice("leave_game", self.tr("Leave"), partial(self._leave, step)),
        ]
        text = self.tr("It is not over, and {name} can claim the win if you leave.").format(name=opponent)
        self._notices.post(
            "leave", Notice(self.tr("Leave the network game?"), text, choices), is_passing=True
        )

    def _leave(self, step: Callable[[], object]) -> None:
        self._withdraw()
        self._may_leave = self._mode.model.game
        step()

    def _withdraw(self) -> None:
        self._notices.post("leave", None)

    def _open_dialog(self, start: Setup | None, against_computer: bool) -> None:
        from chessapp.ui.play.new_game_dialog import NewGameDialog

        dialog = NewGameDialog(self._settings, self._parent, start, against_computer)
        dialog.chosen.connect(self._on_chosen)
        dialog.open()

    def _on_chosen(self, seats: Seats, start: Setup) -> None:
        # Somebody may have joined while the dialog was open.
        if self._may_leave is self._mode.model.game:
            self._start(seats, start)
        else:
            self.ask_first(partial(self._start, seats, start))

    def _start(self, seats: Seats, start: Setup) -> None:
        self._mode.match.start(new_game(seats, start), seats)
        self.began.emit()

    def _resume(self, open_game: OpenGame) -> None:
        # Stored from now on, so that opening it again from its file finds this very game.
        if open_game.origin is not None:
            open_game.keep()
        self._mode.take_up(open_game)
        self._mode.model.view_last()
        self.began.emit()
        self._mode.match.set_paused(False)
