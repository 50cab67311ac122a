"""Carries out the actions that print, present and demonstrate."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from chessapp.rules.setup import Setup
from chessapp.rules.variants import STANDARD
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.editor.draft import Draft
from chessapp.ui.printing.game_pages import game_document
from chessapp.ui.printing.pages import Document
from chessapp.ui.printing.runner import PrintRunner
from chessapp.ui.printing.worksheet_dialog import WorksheetDialog
from chessapp.ui.screen.board_screen import BoardScreen
from chessapp.ui.screen.screen import Screen
from chessapp.ui.screen.services import Services
from chessapp.ui.teaching.demonstration import DemonstrationDialog
from chessapp.ui.teaching.presentation import Presentation


class TeachingCommands(QObject):
    def __init__(self, services: Services, imported_puzzles: Path, parent: QWidget) -> None:
        """`parent` is only what the dialogs stand over."""
        super().__init__(parent)
        self._settings, self._book, self._notices = services.settings, services.book, services.notices
        self._imported_puzzles, self._parent = imported_puzzles, parent
        self._demonstrated = Draft(Setup(STANDARD, (None,) * 64), self)
        self._runner = PrintRunner(services.settings, self)
        self._runner.said.connect(self._notices.say)

    def carry_out(self, name: str, screen: Screen) -> None:
        """`name` is that of the action, and `screen` the one in use."""
        match name:
            case "worksheet":
                WorksheetDialog(self._runner, self._settings, self._imported_puzzles, self._parent).open()
            case "demonstration_board":
                self._demonstrate(screen)
            case "print_game" if isinstance(screen, BoardScreen):
                self._runner.ask_to_print(self._game_on(screen), self._parent)
            case "save_pdf" if isinstance(screen, BoardScreen):
                self._runner.ask_to_save(self._game_on(screen), self._parent)
            case "presentation" if isinstance(screen, BoardScreen):
                Presentation(screen.mode.model, screen.scene.look, self._parent).showFullScreen()

    def _game_on(self, screen: BoardScreen) -> Document:
        game, book = screen.mode.model.game, self._book.book
        opening = None if book is None else book.names_for(game).at(game.head)
        return game_document(game, opening, screen.scene.flipped)

    def _demonstrate(self, screen: Screen) -> None:
        if isinstance(screen, BoardScreen):
            in_view, look = screen.mode.model.snapshot.setup, screen.scene.look
        else:
            in_view, look = None, BoardStyle()
            look.follow(self._settings.preferences)
        DemonstrationDialog(self._demonstrated, in_view, look, self._parent).show()
