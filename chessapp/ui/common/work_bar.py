"""Progress and Cancel, for work that goes on beside the window."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar

from chessapp.models.job import Job
from chessapp.ui.common.widgets import ElidedLabel, SingleClickButton, named

if TYPE_CHECKING:
    from chessapp.play.practice.download import Download

_STEPS = 1000


class WorkBar(QFrame):
    """Follows one piece of work at a time, and shows only while there is one.

    Signals:
        failed(str)
        cancelled: by its button.
    """

    failed = Signal(str)
    cancelled = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.work: Job | Download | None = None
        self.title, self._bar = ElidedLabel(), QProgressBar(maximum=_STEPS)
        cancel = named(SingleClickButton(self.tr("Cancel")), f"cancel_{name}")
        cancel.clicked.connect(self.cancel)
        cancel.clicked.connect(self.cancelled)
        row = QHBoxLayout(self)
        row.addWidget(self.title, 1)
        row.addWidget(self._bar, 1)
        row.addWidget(cancel)
        self.hide()

    def follow(
        self, work: "Job | Download", title: str, complaint: str, on_success: Callable[[Any], object]
    ) -> None:
        """The work before it is cancelled. If this one fails, the reason is said after the `complaint`."""
        self.cancel()
        self.work, self._complaint, self._on_success = work, complaint, on_success
        self.set_title(title)
        self._bar.setMaximum(_STEPS)
        self._bar.setValue(0)
        work.stepped.connect(self._show_progress)
        work.succeeded.connect(self._succeed)
        work.failed.connect(self._fail)
        self.show()

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        self._bar.setAccessibleName(title)

    def cancel(self) -> None:
        if self.work is not None:
            self.work.stop()
        self.work = None
        self.hide()

    def _show_progress(self, share: object) -> None:
        """Any step but a share says only that the work goes on."""
        if isinstance(share, float | int):
            self._bar.setMaximum(_STEPS)
            self._bar.setValue(round(_STEPS * share))
        elif self._bar.value() == 0:
            self._bar.setMaximum(0)

    def _succeed(self, outcome: object) -> None:
        self.cancel()
        self._on_success(outcome)

    def _fail(self, error: Exception) -> None:
        self.cancel()
        self.failed.emit(f"{self._complaint} {error}".strip())
