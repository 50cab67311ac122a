"""Copying the position or the game as text."""

from PySide6.QtGui import QGuiApplication, QKeySequence

from chessapp.notation.fen import write_fen
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu


class Copying(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        place = (Menu.EDIT, 20)
        self.menus.add(
            place, "copy_pgn", self.tr("&Copy Game (PGN)"), self._copy_pgn, [QKeySequence.StandardKey.Copy]
        )
        self.menus.add(place, "copy_fen", self.tr("Copy P&osition (FEN)"), self._copy_fen, ["Ctrl+Shift+C"])

    def _copy_pgn(self) -> None:
        from chessapp.pgn.writer import write_game

        QGuiApplication.clipboard().setText(write_game(self.model.game))

    def _copy_fen(self) -> None:
        QGuiApplication.clipboard().setText(write_fen(self.model.snapshot.setup))
