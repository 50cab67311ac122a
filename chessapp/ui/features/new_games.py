"""Starting a game."""

from argparse import Namespace

from PySide6.QtGui import QKeySequence

from chessapp.notation.errors import FenError
from chessapp.notation.fen import guess_variant, position_from_fen
from chessapp.play.match import TWO_PEOPLE
from chessapp.play.new_game import new_game
from chessapp.play.seat import Seats
from chessapp.rules.setup import Setup
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu


class NewGames(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        keys = [QKeySequence.StandardKey.New]
        action = self.menus.add(
            (Menu.GAME, 10), "new_game", self.tr("&New Game…"), self._ask, keys, "new", self.tr("New")
        )
        self.panel.game_tools.add(10, action)

    def on_launch(self, arguments: Namespace) -> None:
        if arguments.fen is not None and arguments.host is None:
            self.start_from_fen(arguments.fen)

    def ask(self, start: Setup | None = None, against_computer: bool = False) -> None:
        """Open the New Game dialog, with a position filled in if there is one."""
        from chessapp.ui.play.new_game_dialog import NewGameDialog

        dialog = NewGameDialog(self.settings, self.window, start, against_computer)
        dialog.chosen.connect(self.start)
        dialog.open()

    def start(self, seats: Seats, start: Setup) -> None:
        self.match.start(new_game(seats, start), seats)

    def start_from_fen(self, text: str) -> None:
        """A game for two people. A bad FEN leaves the present game as it is."""
        try:
            self.start(TWO_PEOPLE, position_from_fen(text, guess_variant(text)).setup())
        except FenError as error:
            self.panel.message.say(
                self.tr("That FEN cannot be used. {reason}").format(reason=error), problem=True
            )

    def _ask(self) -> None:
        self.ask()
