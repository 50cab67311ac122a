"""Playing through the moves by themselves."""

from PySide6.QtCore import QTimer

from chessapp.ui.common.icons import set_icon
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

_MOVE_MS = 1000


class Replay(Feature):
    """It only looks, so the game is never changed. Any other browsing pauses it."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._action = self.menus.add(
            (Menu.VIEW, 10), "replay", self.tr("&Replay"), self._toggle, ["Ctrl+P"], "play"
        )
        self.ticker = QTimer(self, interval=_MOVE_MS)
        self.ticker.timeout.connect(self._step)
        for interruption in (self.model.view_changed, window.board_controller.touched, window.closing):
            interruption.connect(self._pause)
        self.model.changed.connect(self._enable)
        self._enable()
        self.panel.browse_tools.add(20, self._action)

    def _toggle(self) -> None:
        if self.ticker.isActive():
            self._pause()
        elif self.model.next_node() is None:
            self.model.view_first()
            self._run_on()
        else:
            self._step()

    def _step(self) -> None:
        self.model.view_next()
        self._run_on()

    def _run_on(self) -> None:
        if self.model.next_node() is None:
            self._pause()
        else:
            self.ticker.start()
            self._action.setText(self.tr("Pause &Replay"))
            set_icon(self._action, "pause")

    def _pause(self) -> None:
        if self.ticker.isActive():
            self.ticker.stop()
            self._action.setText(self.tr("&Replay"))
            set_icon(self._action, "play")

    def _enable(self) -> None:
        self._action.setEnabled(self.model.game.can_undo)
