"""An archive's games, kept in a temporary file so that any of them can be read at once."""

import marshal
import os
import tempfile
import weakref
from array import array
from pathlib import Path
from threading import Lock

from chessapp.pgn.splitter import GameText
from chessapp.storage.errors import file_errors


class Spool:
    """One thread may read while another adds. The file has no name, and goes with this object."""

    def __init__(self) -> None:
        self._folder = Path(tempfile.gettempdir())
        with file_errors(self._folder, writing=True):
            self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._ends = array("q", [0])
        self._lock = Lock()

    def add(self, text: GameText) -> None:
        data = marshal.dumps(text.to_tuple())
        with self._lock, file_errors(self._folder, writing=True):
            end = self._file.seek(0, os.SEEK_END)
            while data:
                written = self._file.write(data)
                end, data = end + written, data[written:]
            self._ends.append(end)

    def game(self, number: int) -> GameText:
        with self._lock, file_errors(self._folder):
            start = self._file.seek(self._ends[number - 1])
            return GameText.from_tuple(marshal.loads(self._file.read(self._ends[number] - start)))
