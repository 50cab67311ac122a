"""Slow work on a thread of its own."""

import threading
import time
from collections.abc import Generator
from queue import Empty, SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from chessapp.notation.errors import NotationError
from chessapp.storage.errors import StorageError

Steps = Generator[Any, None, Any]


class Job(QObject):
    """Runs a generator, which should yield every few hundredths of a second. It ends before its parent does.

    After each step the thread waits until the window has taken it. The two share one interpreter lock, and a
    thread that ran on would delay each of the thousand Python calls that painting a table makes.

    Signals:
        stepped(object): what the generator yielded.
        succeeded(object): what it returned.
        failed(Exception): any but a StorageError or a NotationError is then raised as well.
    """

    stepped = Signal(object)
    succeeded = Signal(object)
    failed = Signal(object)
    _posted = Signal()

    def __init__(self, steps: Steps, parent: QObject, must_finish: bool = False) -> None:
        """With `must_finish`, as for a save, `stop` waits for all the work instead of cutting it short."""
        super().__init__(parent)
        self.is_running = True
        self._must_finish = must_finish
        self._news: SimpleQueue[tuple[bool, Any, Exception | None]] = SimpleQueue()
        self._taken = threading.Semaphore(0)
        self._posted.connect(self.take_step, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._work, args=[steps], name="job", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """No signal follows."""
        if self.is_running:
            self.is_running = False
            self._taken.release()
            self._thread.join()
            self.deleteLater()

    def cancel(self) -> None:
        """As `stop`, but it cuts short even work that must finish: the person has asked for that."""
        self._must_finish = False
        self.stop()

    def wait(self, seconds: float) -> None:
        """Take its steps here and now, until it ends or the time is up."""
        deadline = time.monotonic() + seconds
        while self.is_running and (left := deadline - time.monotonic()) > 0:
            self.take_step(left)

    def take_step(self, seconds_to_wait: float = 0) -> None:
        """The event loop calls this. Before there is one, call it to have the first step at once."""
        try:
            is_last, value, error = self._news.get(timeout=seconds_to_wait)
        except Empty:
            return
        if not self.is_running:
            return
        if not is_last:
            self.stepped.emit(value)
            self._taken.release()
            return
        self.stop()
        if error is None:
            self.succeeded.emit(value)
            return
        self.failed.emit(error)
        if not isinstance(error, StorageError | NotationError):
            raise error

    def _work(self, steps: Steps) -> None:
        try:
            while self.is_running:
                self._post(False, next(steps))
                self._taken.acquire()
            if self._must_finish:
                for _ in steps:
                    pass
            steps.close()
        except StopIteration as end:
            self._post(True, end.value)
        except Exception as error:
            self._post(True, None, error)

    def _post(self, is_last: bool, value: object, error: Exception | None = None) -> None:
        self._news.put((is_last, value, error))
        self._posted.emit()


class LatestJob(QObject):
    """For questions that outdate each other. It has the signals of a `Job`, for the last one asked.

    To stop a job is to wait for its step, so the next question follows that step instead.
    """

    stepped = Signal(object)
    succeeded = Signal(object)
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._next: Steps | None = None
        self._is_outdated = False

    @property
    def is_running(self) -> bool:
        return self._job is not None and self._job.is_running

    def ask(self, steps: Steps | None) -> None:
        """None only withdraws the last question."""
        self._next, self._is_outdated = steps, True
        if not self.is_running:
            self._start_next()

    def _start_next(self) -> None:
        if self._job is not None:
            self._job.stop()
        steps, self._job, self._next, self._is_outdated = self._next, None, None, False
        if steps is not None:
            self._job = Job(steps, self)
            self._job.stepped.connect(self._on_stepped)
            self._job.succeeded.connect(self._on_succeeded)
            self._job.failed.connect(self._on_failed)

    def _on_stepped(self, value: object) -> None:
        self._start_next() if self._is_outdated else self.stepped.emit(value)

    def _on_succeeded(self, value: object) -> None:
        self._start_next() if self._is_outdated else self.succeeded.emit(value)

    def _on_failed(self, error: Exception) -> None:
        self._start_next() if self._is_outdated else self.failed.emit(error)


def stop_jobs(owner: QObject) -> None:
    """Those of its descendants too. Call it before the owner is deleted."""
    for job in owner.findChildren(Job):
        job.stop()
