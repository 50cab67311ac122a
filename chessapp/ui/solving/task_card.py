"""The frame round what is said of an exercise."""

from PySide6.QtWidgets import QFrame

from chessapp.play.modes.solving import Phase, Solving
from chessapp.ui.common.widgets import set_flag


class TaskCard(QFrame):
    """Its colour says whether the last move was wrong, or solved the exercise."""

    def __init__(self, mode: Solving) -> None:
        super().__init__()
        self._mode = mode
        mode.changed.connect(self._refresh)

    def _refresh(self) -> None:
        set_flag(self, "problem", self._mode.phase is Phase.WRONG)
        set_flag(self, "result", self._mode.phase is Phase.SOLVED and not self._mode.is_revealed)
