"""What every feature starts from."""

from argparse import Namespace
from typing import TypeVar

from PySide6.QtCore import QObject

from chessapp.ui.shell.main_window import MainWindow

F = TypeVar("F", bound="Feature")


class Feature(QObject):
    """It lives as long as its window, and acts on the window's parts."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.window, self.model, self.match = window, window.model, window.match
        self.menus, self.panel, self.settings = window.menus, window.panel, window.settings
        self.scene = window.board.board_scene

    def on_launch(self, arguments: Namespace) -> None:
        """Act on the command line. Called once all features exist, before the window is shown."""

    @classmethod
    def of(cls: type[F], window: MainWindow) -> F:
        feature = window.findChild(cls)
        assert feature is not None
        return feature
