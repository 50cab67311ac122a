"""The UCI conversation for the window, which may never wait."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from types import MappingProxyType

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.engine.client_text import Line
from chessapp.engine.conversation import Answer, Began, Conversation, Event, Identified, Search
from chessapp.play.engine_process import EngineProcess
from chessapp.play.engine_program import EngineProgram
from chessapp.play.time_without_sleep import READING_SECONDS, TimeWithoutSleep


class EngineClient(QObject):
    """Starts the engine, and carries a `Conversation` with it. It may load for as long as it needs.

    Signals:
        loading_changed(bool): whether it is loading, and has been for long enough to tell the person.
        identified: the conversation knows its name and options.
        began: it is ready and has been told to go.
        line_found(Line)
        finished(Answer)
        failed(EngineError): it has been closed.
    """

    loading_changed = Signal(bool)
    identified = Signal()
    began = Signal()
    line_found = Signal(object)
    finished = Signal(object)
    failed = Signal(object)

    quick_start_seconds = 1.5
    """A notice of a shorter start would only flash."""

    def __init__(
        self,
        program: EngineProgram,
        options: Mapping[str, str] = MappingProxyType({}),
        parent: QObject | None = None,
    ) -> None:
        """`options` go on top of the program's own."""
        super().__init__(parent)
        self.is_loading = False
        self._command = program.command()
        self._exit_code: int | None = None
        self._process = process = EngineProcess(program, self)
        self.conversation = Conversation(
            program.title,
            {**program.options, **options},
            process.send,
            self._announce,
            TimeWithoutSleep(time.monotonic),
        )
        process.wrote.connect(self._on_output)
        process.complained.connect(self._on_complaint)
        process.not_started.connect(self._on_not_started)
        process.ended.connect(self._on_ended)
        self._reader = self._timer(self._read_some)
        self._deadline = self._timer(self._check_deadline)
        self._slow_start = self._timer(self._on_slow_start)
        # Started from the event loop, so that even an instant failure finds its listeners connected.
        self._starter = self._timer(self._start)
        self._starter.start()

    def lower_priority(self) -> None:
        """Call it at once, before the engine has started."""
        self._process.has_low_priority = True

    def search(self, search: Search) -> None:
        self._step(partial(self.conversation.search, search))

    def stop(self) -> None:
        self._step(self.conversation.stop)

    def close(self) -> None:
        self.is_loading, self._exit_code = False, None
        self.conversation.close()
        for timer in (self._starter, self._reader, self._deadline, self._slow_start):
            timer.stop()
        self._process.close()

    def _timer(self, slot: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(slot)
        return timer

    def _start(self) -> None:
        self._process.start()
        if not self._process.is_closed:
            self._step(self.conversation.greet)

    def _step(self, step: Callable[[], None]) -> None:
        try:
            step()
        except EngineError as error:
            self._fail(error)
        else:
            self._set_timers()

    def _set_timers(self) -> None:
        conversation = self.conversation
        if conversation.has_unread or self._exit_code is not None:
            self._reader.start()
        if (seconds := conversation.seconds_left) is None:
            self._deadline.stop()
        else:
            self._deadline.start(ceil(1000 * min(seconds, READING_SECONDS)))
        if not conversation.is_loading:
            self._slow_start.stop()
            self._set_loading(False)
        elif not (self.is_loading or self._slow_start.isActive()):
            self._slow_start.start(round(1000 * self.quick_start_seconds))

    def _set_loading(self, is_loading: bool) -> None:
        if is_loading != self.is_loading:
            self.is_loading = is_loading
            self.loading_changed.emit(is_loading)

    def _announce(self, event: Event) -> None:
        match event:
            case Line():
                self.line_found.emit(event)
            case Answer():
                self.finished.emit(event)
            case Began():
                self.began.emit()
            case Identified():
                self.identified.emit()

    def _read_some(self) -> None:
        """An engine that has ended is heard out first, because its last lines may say why."""
        if self._exit_code is None or self.conversation.has_unread:
            self._step(self.conversation.read_some)
        else:
            self._fail(self.conversation.stopped(self._exit_code))

    def _on_output(self, output: bytes) -> None:
        self._step(partial(self.conversation.receive, output))

    def _on_complaint(self, output: bytes) -> None:
        self.conversation.remarks.add(output)

    def _on_ended(self, exit_code: int) -> None:
        self._exit_code = exit_code
        # Its last words may lack a line end.
        self._on_output(b"\n")

    def _on_not_started(self) -> None:
        self._fail(self.conversation.not_started(self._command[0]))

    def _on_slow_start(self) -> None:
        self._set_loading(True)

    def _check_deadline(self) -> None:
        if self.conversation.seconds_left == 0:
            self._fail(self.conversation.silent())
        else:
            self._set_timers()

    def _fail(self, error: EngineError) -> None:
        self.close()
        self.failed.emit(error)
