"""The library's slow work, one piece at a time."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from chessapp.models.job import Job, Steps
from chessapp.translation import translate
from chessapp.ui.common.notices import Notices
from chessapp.ui.common.work_bar import WorkBar


class SlowWork(QObject):
    """Its `bar` shows the progress.

    Signals:
        stepped(object)
        ended: in any way, after its outcome has been told. The library may have changed.
    """

    stepped = Signal(object)
    ended = Signal()

    def __init__(self, name: str, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self.bar, self._notices, self._title = WorkBar(name), notices, ""
        self.bar.failed.connect(self._on_stopped)
        self.bar.cancelled.connect(self._on_stopped)

    def is_free(self) -> bool:
        """If it is not, it says so."""
        if self.bar.work is not None:
            self._notices.complain(
                translate("library", "Wait for this to end, or cancel it: {work}").format(work=self._title)
            )
        return self.bar.work is None

    def start(
        self,
        steps: Steps,
        title: str,
        on_success: Callable[[Any], object],
        on_stopped: str | Callable[[str], object],
    ) -> None:
        """`on_stopped` is said before the cause of a failure, or is given it. A cancel has no cause."""
        if self.is_free():
            self._title, self._on_success, self._tell_stopped = title, on_success, on_stopped
            self._notices.dismiss()
            self.bar.follow(job := Job(steps, self), title, "", self._on_succeeded)
            job.stepped.connect(self.stepped)

    def _on_succeeded(self, outcome: object) -> None:
        self._on_success(outcome)
        self.ended.emit()

    def _on_stopped(self, cause: str = "") -> None:
        if isinstance(self._tell_stopped, str):
            self._notices.say(f"{self._tell_stopped} {cause}".strip(), problem=bool(cause))
        else:
            self._tell_stopped(cause)
        self.ended.emit()
