"""A board and its panel, showing one mode."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent

from chessapp.notation.fen import write_fen
from chessapp.pgn.writer import write_game
from chessapp.play.modes.mode import Mode
from chessapp.ui.board.controller import BoardController
from chessapp.ui.board.view import BoardView
from chessapp.ui.moves.browsing import browsing_commands
from chessapp.ui.moves.move_box import MoveBox
from chessapp.ui.moves.wheel import WheelStepping
from chessapp.ui.screen.announcements import Announcements
from chessapp.ui.screen.board_layout import BoardLayout
from chessapp.ui.screen.panel import Panel
from chessapp.ui.screen.services import Services
from chessapp.ui.screen.sounds import Sounds
from chessapp.ui.screen.status import StatusLine


class BoardScreen(BoardLayout):
    """It does what is the same in every mode. Its place adds to `commands` and to the panel.

    Signals:
        visibility_changed(bool): also when the window is minimised.
    """

    visibility_changed = Signal(bool)

    mode: Mode

    def __init__(self, mode: Mode, services: Services, panel: Panel) -> None:
        self.board = board = BoardView()
        self.panel = panel
        super().__init__(board, panel)
        self.mode, self.scene, self._settings = mode, board.board_scene, services.settings
        self.banner, self.message = panel.banner, panel.message
        self.setFocusProxy(board)
        self.controller = BoardController(board, mode.model, mode)
        self._move_box: MoveBox | None = None
        self._status = StatusLine(mode, panel.message, self.scene.shapes)
        self._announcements = Announcements(mode, board, self.controller, panel)
        self._sounds = Sounds(mode, services.sounds)
        self.controller.touched.connect(self._status.dismiss)
        mode.premove_changed.connect(self.controller.show_premove)
        board.first_painted.connect(services.sounds.warm_up)
        board.first_painted.connect(services.book.start, Qt.ConnectionType.QueuedConnection)
        services.settings.preferences_changed.connect(self._apply_preferences)
        self.commands = {
            **self._announcements.commands,
            "undo": mode.undo,
            "redo": mode.redo,
            "flip": self._flip,
            "copy_pgn": self._copy_pgn,
            "copy_fen": self._copy_fen,
            "type_move": self._open_move_box,
            "export_board": self._export_picture,
        }
        if panel.shows_moves:
            self.commands |= browsing_commands(mode.model)
            stepping = WheelStepping(mode.model)
            for wheel_turned in (self.controller.wheel_turned, panel.history.wheel_turned):
                wheel_turned.connect(stepping.turn)
        self.set_in_use(False)
        self._apply_preferences()

    def set_in_use(self, is_in_use: bool) -> None:
        super().set_in_use(is_in_use)
        for name, widget in {"board": self.board, "history": self.panel.history}.items():
            widget.setObjectName(name if is_in_use else "")

    def clear_refusal(self) -> None:
        self.controller.selection.clear()
        self._status.dismiss()

    def showEvent(self, event: QShowEvent) -> None:
        self.visibility_changed.emit(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.visibility_changed.emit(False)

    def _apply_preferences(self) -> None:
        self.board.apply_preferences(self._settings.preferences)
        self.controller.selection.auto_queen = self._settings.preferences.auto_queen

    def _flip(self) -> None:
        self.scene.set_flipped(not self.scene.flipped)

    def _copy_pgn(self) -> None:
        QGuiApplication.clipboard().setText(write_game(self.mode.model.game))

    def _copy_fen(self) -> None:
        QGuiApplication.clipboard().setText(write_fen(self.mode.model.snapshot.setup))

    def _open_move_box(self) -> None:
        if self._move_box is None:
            self._move_box = MoveBox(self.mode, self.board, self.panel.message)
            self.panel.below_history.insertWidget(0, self._move_box)
        self._move_box.show()
        self._move_box.setFocus()

    def _export_picture(self) -> None:
        from chessapp.ui.screen.export import export_picture

        export_picture(self.mode.model, self.scene.look, self._settings, self.panel.message)
