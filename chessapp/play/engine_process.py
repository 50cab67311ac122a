"""An engine's child process."""

from __future__ import annotations

import sys
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QObject, Signal

from chessapp.play.engine_program import EngineProgram
from chessapp.processes import cli_command, end_process_group, lower_priority, search_paths_without_bundle


class EngineProcess(QObject):
    """Started with no shell. It never outlives `close`, nor this program, however that ends.

    Signals:
        wrote(bytes): on its standard output.
        complained(bytes): on its standard error.
        not_started
        ended(int): by itself, with that exit code or by that signal.
    """

    wrote = Signal(object)
    complained = Signal(object)
    not_started = Signal()
    ended = Signal(int)

    def __init__(self, program: EngineProgram, parent: QObject) -> None:
        super().__init__(parent)
        self.is_closed = self.has_low_priority = False
        self._program = program
        self._guard = QtCore.QProcess(self)
        self._process = QtCore.QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read_output)
        self._process.readyReadStandardError.connect(self._read_errors)
        self._process.started.connect(self._on_started)
        self._process.errorOccurred.connect(self._on_error)
        self._process.finished.connect(self._on_finished)

    def start(self) -> None:
        if sys.platform != "win32":
            # A session of its own lets whatever it starts be ended with it.
            self._process.setUnixProcessParameters(QtCore.QProcess.UnixProcessFlag.CreateNewSession)
        environment = QtCore.QProcessEnvironment.systemEnvironment()
        for name, value in search_paths_without_bundle().items():
            environment.insert(name, value)
        self._process.setProcessEnvironment(environment)
        command = self._program.command()
        if self._program.path:
            # Engines look for their books and networks beside themselves.
            self._process.setWorkingDirectory(str(Path(self._program.path).parent))
        self._process.start(command[0], command[1:])

    def send(self, line: str) -> None:
        if self._process.state() != QtCore.QProcess.ProcessState.NotRunning:
            self._process.write(line.encode() + b"\n")

    def close(self) -> None:
        if self.is_closed:
            return
        self.is_closed = True
        self.blockSignals(True)
        if process_id := self._process.processId():
            end_process_group(process_id)
        for process in (self._process, self._guard):
            if process.state() != QtCore.QProcess.ProcessState.NotRunning:
                process.blockSignals(True)
                process.kill()
                process.waitForFinished(1000)

    def _on_started(self) -> None:
        if self.has_low_priority and (process_id := self._process.processId()):
            lower_priority(process_id)
        # The built-in engine exits when its input closes. Others may not, so a guard waits to end them.
        if self._program.path and not self.is_closed:
            command = cli_command()
            self._guard.start(command[0], [*command[1:], "_guard", str(self._process.processId())])

    def _read_output(self) -> None:
        self.wrote.emit(bytes(self._process.readAllStandardOutput().data()))

    def _read_errors(self) -> None:
        self.complained.emit(bytes(self._process.readAllStandardError().data()))

    def _on_error(self, error: QtCore.QProcess.ProcessError) -> None:
        if error == QtCore.QProcess.ProcessError.FailedToStart:
            self.not_started.emit()

    def _on_finished(self, exit_code: int) -> None:
        self.ended.emit(exit_code)
