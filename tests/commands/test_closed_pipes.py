"""A reader that leaves early. Windows reports it as EINVAL, which these streams imitate."""

import errno
import io
import os
import subprocess
import sys

import pytest

from chessapp.cli import main
from chessapp.commands import perft
from chessapp.processes import cli_command


class ClosedOnWindows(io.StringIO):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")

    def flush(self):
        self.write("")


@pytest.mark.parametrize("command", [["perft", "1"], ["position"], ["uci"]])
def test_einval_on_stdout_ends_a_command_quietly(monkeypatch, capsys, command):
    monkeypatch.setattr(sys, "stdin", io.StringIO("go depth 1\nuci\n"))
    monkeypatch.setattr(sys, "stdout", ClosedOnWindows())
    assert (main(command), capsys.readouterr().err) == (0, "")


def test_einval_from_another_file_is_not_taken_for_a_closed_pipe(monkeypatch):
    monkeypatch.setattr(perft, "run", lambda _: ClosedOnWindows().write(""))
    with pytest.raises(OSError, match="Invalid argument"):
        main(["perft", "1"])


@pytest.mark.parametrize("command", [["perft", "1"], ["uci"], ["--version"]])
def test_a_real_closed_pipe_ends_a_command_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as output:
        done = subprocess.run(
            [*cli_command(), *command], input=b"go depth 1\nuci\n", stdout=output, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (0, b"")
