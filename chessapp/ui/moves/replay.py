"""Playing through the moves by themselves."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction

from chessapp.models.game_model import GameModel
from chessapp.ui.common.icons import set_icon

_MOVE_MS = 1000


class Replay(QObject):
    """It only looks, so the game is never changed. Any other browsing pauses it."""

    def __init__(self, model: GameModel, action: QAction) -> None:
        super().__init__(model)
        self._model, self._action = model, action
        self.ticker = QTimer(self, interval=_MOVE_MS)
        self.ticker.timeout.connect(self._step)
        model.view_changed.connect(self.pause)

    def toggle(self) -> None:
        if self.ticker.isActive():
            self.pause()
        elif self._model.next_node() is None:
            self._model.view_first()
            self._run_on()
        else:
            self._step()

    def _step(self) -> None:
        self._model.view_next()
        self._run_on()

    def _run_on(self) -> None:
        if self._model.next_node() is None:
            self.pause()
        else:
            self.ticker.start()
            self._action.setText(self.tr("Pause &Replay"))
            set_icon(self._action, "pause")

    def pause(self) -> None:
        if self.ticker.isActive():
            self.ticker.stop()
            self._action.setText(self.tr("&Replay"))
            set_icon(self._action, "play")
