"""The main button of an exercise."""

from PySide6.QtGui import QAction

from chessapp.play.modes.solving import Phase, Solving
from chessapp.ui.common.widgets import SingleClickButton, emphasise, set_flag


class OnwardButton(SingleClickButton):
    """Skip, Try Again or Next, always in the same place."""

    def __init__(self, mode: Solving, next_exercise: QAction) -> None:
        super().__init__()
        self.setObjectName("onward")
        self.next_text = self.tr("Next")
        self.way_out: QAction | None = None
        """What it does when there is no exercise."""
        self._mode, self._next_exercise = mode, next_exercise
        emphasise(self, 1.2)
        self.setMinimumHeight(2 * self.fontMetrics().height() + 4)
        self.clicked.connect(self._go_on)
        mode.changed.connect(self._refresh)

    def _refresh(self) -> None:
        texts = {Phase.WRONG: self.tr("Try Again"), Phase.SOLVED: self.next_text}
        if self.way_out is not None:
            texts[Phase.NO_EXERCISE] = self.way_out.iconText()
        self.setText(texts.get(self._mode.phase, self.tr("Skip")))
        set_flag(self, "primary", self._mode.phase in texts)

    def _go_on(self) -> None:
        if self._mode.phase is Phase.WRONG:
            self._mode.undo()
        elif self._mode.phase is Phase.NO_EXERCISE and self.way_out is not None:
            self.way_out.trigger()
        else:
            self._next_exercise.trigger()
