"""The menu entries and command-line options for network games. The rest loads when one is used."""

from __future__ import annotations

from argparse import Namespace
from functools import cached_property
from typing import TYPE_CHECKING

from chessapp.play.player import Player
from chessapp.play.remote import EVERY_INTERFACE, REMOTE
from chessapp.play.seat import Seat
from chessapp.rules.colour import Colour
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

if TYPE_CHECKING:
    from chessapp.ui.network.lobby import Lobby


class NetworkGames(Feature):
    interface = EVERY_INTERFACE
    """The address on which the dialogs listen and look for games."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.menus.add((Menu.GAME, 15), "host_game", self.tr("H&ost Network Game…"), self._ask_to_host)
        self.menus.add((Menu.GAME, 15), "join_game", self.tr("&Join Network Game…"), self._ask_to_join)
        self.match.player_kinds[REMOTE] = self._seat_player

    @cached_property
    def lobby(self) -> Lobby:
        from chessapp.ui.network.lobby import Lobby

        return Lobby(self.window)

    def on_launch(self, arguments: Namespace) -> None:
        if arguments.host is not None:
            self.lobby.host_from_command_line(arguments.host, arguments.fen)
        elif arguments.join is not None:
            self.lobby.join_from_command_line(arguments.join, arguments.code)

    def _ask_to_host(self) -> None:
        self.lobby.ask_to_host(self.interface)

    def _ask_to_join(self) -> None:
        self.lobby.ask_to_join(self.interface)

    def _seat_player(self, colour: Colour, seat: Seat) -> Player:
        return self.lobby.switchboard.seat_player(colour, seat)
