"""The main window, which only lays things out."""

from PySide6.QtCore import QByteArray, QSize, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QMenuBar

from chessapp.play.hand import Hand
from chessapp.play.match import Match
from chessapp.ui.board.controller import BoardController
from chessapp.ui.board.view import BoardView
from chessapp.ui.common.settings import Settings
from chessapp.ui.screen.board_layout import BoardLayout
from chessapp.ui.screen.side_panel import SidePanel
from chessapp.ui.shell.menus import Menus

_USUAL_SIZE = QSize(1160, 800)


class MainWindow(QMainWindow):
    """Holds the parts that features act on.

    Signals:
        closing: the last chance to store things and end child processes.
    """

    closing = Signal()

    def __init__(self, settings: Settings, match: Match) -> None:
        super().__init__()
        self.setWindowTitle("chessapp")
        self.settings = settings
        self.setMenuBar(QMenuBar())
        self.board = BoardView()
        self.board.apply_preferences(settings.preferences)
        self.stage = BoardLayout(self.board)
        self.setCentralWidget(self.stage)
        self.board.setFocus()
        if not self.restoreGeometry(QByteArray.fromBase64(settings.get("window/geometry", "").encode())):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self.match, self.model, self.hand = match, match.model, Hand(match)
        self.board_controller = BoardController(self.board, self.model, self.hand)
        self.menus = Menus(self)
        self.panel = SidePanel(self.model)
        self.stage.set_panel(self.panel)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        self.settings.set("window/geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        self.settings.flush()
        super().closeEvent(event)
