"""Opens a large PGN file in the real window, then sorts, filters, opens and saves. Linux only.

usage: xvfb-run python tests/benchmarks/big_file.py GAMES.pgn

The games are repeated to 10,000 and to 100,000, and each size has a process of its own. A block is the time
between two ticks of a 2 ms timer; "busy" is the CPU time that the whole process used during one, which leaves
out what other programs took. Beside each size stands python-chess's scan of the tags alone.
"""

import gc
import os
import subprocess
import sys
import tempfile
import threading
import time
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from chessapp.app import Wiring, build_window, parse_arguments
from chessapp.models.job import Job
from chessapp.pgn.splitter import split_games
from chessapp.ui.common.game_table import GameTable
from chessapp.ui.files.file_dialog import FileGamesDialog


class Stopwatch(QTimer):
    def __init__(self, window):
        super().__init__(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._window, self._loop = window, QEventLoop()
        self.timeout.connect(self._tick)

    def measure(self, name, action, is_done=None):
        """From the action until all jobs have ended, or until `is_done`."""
        self._is_done = is_done or self._is_idle
        self._began = self._last = (time.perf_counter(), time.process_time())
        self._longest = (0, 0)
        QTimer.singleShot(0, action)
        self.start()
        self._loop.exec()
        wall, cpu = (end - start for start, end in zip(self._began, self._last, strict=True))
        block, busy = (1000 * seconds for seconds in self._longest)
        print(
            f"  {name:24} {wall:5.2f} s ({cpu:5.2f} s CPU), longest block {block:3.0f} ms ({busy:3.0f} busy)"
        )

    def _is_idle(self):
        return not any(thread.name == "job" for thread in threading.enumerate()) and not any(
            job.is_running for job in self._window.findChildren(Job)
        )

    def _tick(self):
        is_done = self._is_done()
        if is_done:
            self.stop()
            # The painting that the result calls for counts too.
            QApplication.processEvents()
            self._loop.quit()
        now = (time.perf_counter(), time.process_time())
        self._longest = tuple(
            max(old, b - a) for old, a, b in zip(self._longest, self._last, now, strict=True)
        )
        self._last = now


def measure_window(path):
    QApplication([])
    window = build_window(parse_arguments([]))
    gc.freeze()  # As the program does.
    window.show()
    watch, painted = Stopwatch(window), []
    real_paint = GameTable.paintEvent
    GameTable.paintEvent = lambda table, event: painted.append(real_paint(table, event))
    # What the window loads in the background after launch is not part of this.
    QTimer.singleShot(4000, (idling := QEventLoop()).quit)
    idling.exec()
    watch.measure("first rows painted", lambda: window.file_given.emit(path), lambda: painted)
    watch.measure("the rest listed", lambda: None)
    watch.measure("show all columns", window.findChild(QAction, "file_games").trigger)
    dialog = window.findChild(FileGamesDialog)
    for column, name in ((1, "White"), (2, "Elo"), (8, "date")):
        watch.measure(
            f"sort by {name}", lambda at=column: dialog.table.sortByColumn(at, Qt.SortOrder.DescendingOrder)
        )
    watch.measure("filter", lambda: dialog.search.setText("1-0 a"))
    watch.measure("clear the filter", dialog.search.clear)
    watch.measure("go to the last game", lambda: dialog.table.go_to(len(dialog.games.rows)))
    watch.measure("open it", dialog.accept)
    window.findChild(QAction, "delete_line").trigger()
    watch.measure("save it", window.findChild(QAction, "save").trigger)
    status = Path("/proc/self/status").read_text()
    print(f"  peak memory {int(status.partition('VmHWM:')[2].split()[0]) * 1024 / 1e6:.0f} MB")
    opening = window.findChild(Wiring).files.opener
    first = opening.file
    watch.measure("open again", lambda: opening.open(path), lambda: opening.file is not first)
    window.findChild(QAction, "file_games").trigger()
    dialog = next(each for each in window.findChildren(FileGamesDialog) if each.isVisible())
    watch.measure("list while sorted", lambda: dialog.table.sortByColumn(1, Qt.SortOrder.AscendingOrder))
    window.close()


def measure_peer(path):
    import chess.pgn

    cpu = time.process_time()
    with path.open(encoding="utf-8", errors="replace") as stream:
        count = sum(1 for _ in iter(lambda: chess.pgn.read_headers(stream), None))
    print(f"  python-chess: {count} games in {time.process_time() - cpu:.2f} s CPU", flush=True)


def main(source):
    data = source.read_bytes()
    with source.open("rb") as stream:
        games = [data[text.start : text.end].rstrip() + b"\n\n" for text in split_games(stream)]
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "games.pgn")
            path.write_bytes(b"".join(islice(cycle(games), count)))
            print(
                f"{count} games, {path.stat().st_size / 1e6:.0f} MB, load {os.getloadavg()[0]:.1f}",
                flush=True,
            )
            command = [sys.executable, "-P", __file__, "--window", path]
            subprocess.run(command, env={**os.environ, "CHESSAPP_HOME": folder}, check=True)
            measure_peer(path)


if __name__ == "__main__":
    (measure_window if "--window" in sys.argv else main)(Path(sys.argv[-1]))
