"""Putting another game on Play's board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chessapp.game.game import Game
from chessapp.models.open_game import OpenGame
from chessapp.models.player_names import player_name
from chessapp.play.modes.playing import Playing
from chessapp.rules.position import Position
from chessapp.rules.setup import Setup
from chessapp.rules.status import status_of
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.new_game.page import Plan
from chessapp.ui.screen.services import Services


class NewGames(QObject):
    """Whatever would leave a network game asks first.

    Signals:
        began: the game that was asked for is on the board.
        hosting_asked, joining_asked
    """

    began = Signal()
    hosting_asked = Signal()
    joining_asked = Signal()

    def __init__(self, mode: Playing, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._mode, self._parent = mode, parent
        self._settings, self._notices, self._profiles = services.settings, services.notices, services.profiles
        self._may_leave: Game | None = None
        mode.model.status_changed.connect(self._withdraw)

    def choose(self, page: str = "", start: Setup | None = None) -> None:
        """The New Game dialog, on that page or the last one used, and with that position filled in."""
        self.ask_first(partial(self._open_dialog, page, start))

    def start(self, plan: Plan) -> None:
        self.ask_first(partial(self._start, plan))

    def play_from(self, position: Position) -> None:
        if status_of(position).is_over:
            self._notices.say(self.tr("The game is over here. Go back to an earlier move"), problem=True)
        else:
            self.choose("computer", position.setup())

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
        text = translate("play", "It is not over, and {name} can claim the win if you leave.").format(
            name=opponent
        )
        self._notices.post(
            "leave", Notice(self.tr("Leave the network game?"), text, choices), is_passing=True
        )

    def _leave(self, step: Callable[[], object]) -> None:
        self._withdraw()
        self._may_leave = self._mode.model.game
        step()

    def _withdraw(self) -> None:
        self._notices.post("leave", None)

    def _open_dialog(self, page: str, start: Setup | None) -> None:
        from chessapp.ui.new_game.dialog import NewGameDialog

        self._profiles.read_again()
        dialog = NewGameDialog(self._settings, self._profiles, self._parent, page, start)
        dialog.chosen.connect(self._on_chosen)
        dialog.hosting_asked.connect(self.hosting_asked)
        dialog.joining_asked.connect(self.joining_asked)
        dialog.open()

    def _on_chosen(self, plan: Plan) -> None:
        # Somebody may have joined while the dialog was open.
        if self._may_leave is self._mode.model.game:
            self._start(plan)
        else:
            self.start(plan)

    def _start(self, plan: Plan) -> None:
        model = self._mode.model
        was_unfinished = model.game.head.ply > model.game.root.ply and not model.status.is_over
        self._mode.start_chosen(*plan)
        self.began.emit()
        if was_unfinished:
            self._notices.say(self.tr("The unfinished game is kept in the Library"))

    def _resume(self, open_game: OpenGame) -> None:
        # Stored from now on, so that opening it again from its file finds this very game.
        if open_game.origin is not None:
            open_game.keep()
        self._mode.take_up(open_game)
        self._mode.model.view_last()
        self.began.emit()
        self._mode.match.set_paused(False)
