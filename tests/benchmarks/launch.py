"""Launch to painted board, beside an empty PySide6 window. Linux only; it starts an Xvfb of its own.

usage: python tests/benchmarks/launch.py [ROUNDS] [--bundle dist/chessapp/chessapp]

Run it with the Python whose chessapp is to be measured. Each round starts each program anew, in turn, and
nothing is put into them: the clock runs from just before the process starts until the screen's pixels are
those of the settled window. The user has a game in progress, which comes up again.
"""

import argparse
import mmap
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1160, 800
# Left, top, right and bottom. The board's area leaves out the menu bar above it and the panel beside it.
# Qt restores a window a title bar's height lower than the screen's edge.
BOARD, WINDOW = (0, 52, 770, HEIGHT + 30), (0, 0, WIDTH, HEIGHT + 30)

EMPTY_WINDOW = f"""
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.resize({WIDTH}, {HEIGHT})
window.show()
application.exec()
"""
PLAY_AND_CLOSE = """
from PySide6.QtWidgets import QApplication
from chessapp.app import build_window, parse_arguments
from chessapp.notation.san import parse_san
application = QApplication([])
window = build_window(parse_arguments([]))
for san in "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7".split():
    window.match.play(parse_san(window.model.game.position, san))
    application.processEvents()
window.close()
"""


class Screen:
    """Xvfb's pixels, which it keeps in a file in the XWD format."""

    def __init__(self, path):
        with path.open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", self._memory)
        self._start, self._row_length = header[0] + 12 * header[19], header[12]

    def picture(self):
        return self._memory[:]

    def shows(self, picture, area):
        left, top, right, bottom = area
        starts = (self._start + row * self._row_length for row in reversed(range(top, bottom)))
        rows = (slice(start + 4 * left, start + 4 * right) for start in starts)
        return all(self._memory[row] == picture[row] for row in rows)

    def wait_for(self, picture, area):
        deadline = time.monotonic() + 10
        while not self.shows(picture, area):
            if time.monotonic() > deadline:
                raise TimeoutError("the screen never showed what it did the first time")
            time.sleep(0.0005)
        return time.monotonic()


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Bench:
    def __init__(self, folder, display):
        self._screen = Screen(folder / "Xvfb_screen0")
        self._blank = self._screen.picture()
        self._home, self._saved_home = folder / "home", folder / "saved"
        self._options = {"cwd": folder, "env": {"HOME": self._home, "DISPLAY": display, "LANG": "C.UTF-8"}}
        self._home.mkdir()
        subprocess.run([sys.executable, "-c", PLAY_AND_CLOSE], check=True, **self._options)
        shutil.copytree(self._home, self._saved_home)

    def _reset(self):
        self._screen.wait_for(self._blank, WINDOW)
        shutil.rmtree(self._home)
        shutil.copytree(self._saved_home, self._home)

    def settled_picture(self, command):
        self._reset()
        with running(command, **self._options):
            time.sleep(3)
            if self._screen.shows(self._blank, WINDOW):
                raise RuntimeError(f"{command[0]} showed no window")
            return self._screen.picture()

    def launch(self, command, picture, areas):
        """Milliseconds until each area is as in the picture, then peak megabytes once all has loaded."""
        self._reset()
        started = time.monotonic()
        with running(command, **self._options) as process:
            times = [(self._screen.wait_for(picture, area) - started) * 1000 for area in areas]
            time.sleep(0.6)
            status = Path(f"/proc/{process.pid}/status").read_text()
            return [*times, int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6]


def measure(bench, programs, rounds):
    pictures = {name: bench.settled_picture(command) for name, command in programs.items()}
    runs = {name: [] for name in programs}
    for _ in range(rounds):
        for name, command in programs.items():
            runs[name].append(bench.launch(command, pictures[name], (BOARD, WINDOW)))
    return runs


def report(runs):
    empty = [run[0] for run in runs["empty window"]]
    print(f"medians of {len(empty)} rounds; a ratio is to the empty window of the same round, with quartiles")
    for name, rows in runs.items():
        board, window, memory = zip(*rows, strict=True)
        columns = []
        for what, times in (("board", board), ("whole window", window)):
            low, ratio, high = statistics.quantiles(a / b for a, b in zip(times, empty, strict=True))
            typical = f"{statistics.median(times):4.0f} ms {ratio:.2f}x ({low:.2f}-{high:.2f})"
            columns.append(f"{what} {typical}, fastest {min(times):4.0f} ms {min(times) / min(empty):.2f}x")
        print(f"{name:13}", *columns, f"{statistics.median(memory):4.0f} MB", sep="   ")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("rounds", nargs="?", type=int, default=61)
    parser.add_argument("--bundle", type=Path, help="also measure this frozen program")
    arguments = parser.parse_args()
    programs = {
        "empty window": [sys.executable, "-c", EMPTY_WINDOW],
        "installed": [Path(sys.executable).with_name("chessapp")],
    }
    if arguments.bundle:
        programs["frozen"] = [arguments.bundle.resolve()]
    with tempfile.TemporaryDirectory() as folder:
        xvfb = f"Xvfb -displayfd 1 -screen 0 1600x1000x24 -br -nocursor -noreset -fbdir {folder}".split()
        with running(xvfb, stdout=subprocess.PIPE, text=True) as server:
            bench = Bench(Path(folder), f":{server.stdout.readline().strip()}")
            report(measure(bench, programs, arguments.rounds))


if __name__ == "__main__":
    main()
