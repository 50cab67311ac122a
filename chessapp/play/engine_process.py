"""An engine's child process, as lines of text in and out."""

from __future__ import annotations

import sys
import time
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QObject, Signal

from chessapp.play.engine_program import EngineProgram, cli_command
from chessapp.processes import end_process_group

_LONGEST_LINE = 64_000
_MOST_LINES_A_SECOND = 5_000
_MOST_BYTES_A_SECOND = 4_000_000


class EngineProcess(QObject):
    """Started with no shell. It never outlives `close`, nor this program, however that ends.

    Signals:
        line_read(str)
        failed(str): it is missing, has stopped or is flooding. It has been closed.
    """

    line_read = Signal(str)
    failed = Signal(str)

    def __init__(self, program: EngineProgram, parent: QObject) -> None:
        super().__init__(parent)
        self._program = program
        self._closed = False
        self._unfinished_line = b""
        self._restart_flood_count()
        self._guard = QtCore.QProcess(self)
        self._process = QtCore.QProcess(self)
        self._process.setStandardErrorFile(QtCore.QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.started.connect(self._on_started)
        self._process.errorOccurred.connect(self._on_error)
        self._process.finished.connect(self._on_finished)

    def start(self) -> None:
        if self._closed:
            return
        if sys.platform != "win32":
            # A session of its own lets whatever it starts be ended with it.
            self._process.setUnixProcessParameters(QtCore.QProcess.UnixProcessFlag.CreateNewSession)
        command = self._program.command()
        if self._program.path:
            # Engines look for their books and networks beside themselves.
            self._process.setWorkingDirectory(str(Path(self._program.path).parent))
        self._process.start(command[0], command[1:])

    def send(self, line: str) -> None:
        if self._process.state() != QtCore.QProcess.ProcessState.NotRunning:
            self._restart_flood_count()
            self._process.write(line.encode() + b"\n")

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if process_id := self._process.processId():
            end_process_group(process_id)
        for process in (self._process, self._guard):
            if process.state() != QtCore.QProcess.ProcessState.NotRunning:
                process.blockSignals(True)
                process.kill()
                process.waitForFinished(1000)

    def _on_started(self) -> None:
        # The built-in engine exits when its input closes. Others may not, so a guard waits to end them.
        if self._program.path and not self._closed:
            command = cli_command()
            self._guard.start(command[0], [*command[1:], "_guard", str(self._process.processId())])

    def _restart_flood_count(self) -> None:
        self._counting_since, self._lines, self._bytes = time.monotonic(), 0, 0

    def _read(self) -> None:
        data = bytes(self._process.readAllStandardOutput().data())
        *lines, self._unfinished_line = (self._unfinished_line + data).split(b"\n")
        if time.monotonic() - self._counting_since > 1:
            self._restart_flood_count()
        self._lines, self._bytes = self._lines + len(lines), self._bytes + len(data)
        if (
            self._lines > _MOST_LINES_A_SECOND
            or self._bytes > _MOST_BYTES_A_SECOND
            or len(self._unfinished_line) > _LONGEST_LINE
        ):
            self._fail(self.tr("{engine} is flooding the program with output"))
        for line in lines:
            if self._closed:
                return
            self.line_read.emit(line.decode(errors="replace").strip())

    def _on_error(self, error: QtCore.QProcess.ProcessError) -> None:
        if error == QtCore.QProcess.ProcessError.FailedToStart:
            self._fail(self.tr("{engine} could not be started: {path} is missing or is not a program"))

    def _on_finished(self) -> None:
        self._fail(self.tr("{engine} stopped unexpectedly"))

    def _fail(self, message: str) -> None:
        if not self._closed:
            self.close()
            self.failed.emit(message.format(engine=self._program.title, path=self._program.command()[0]))
