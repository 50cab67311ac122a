"""Launch until the board takes input, beside the last release and an empty PySide6 window.

usage: python tests/benchmarks/launch.py [ROUNDS] [--wheel VENV/bin/chessapp] [--release VENV/bin/chessapp]
           [--bundle dist/chessapp/chessapp] [--release-bundle OTHER/chessapp/chessapp]

Linux only; it starts an Xvfb of its own. Each round starts each program anew, in turn, and nothing is put
into them. The user has a game in progress, played in that same program, which comes up again.

The clock starts just before the process does. The mouse goes down on a pawn as soon as X has a window to
deliver the press to, and the first time is taken when the screen shows the mark on the pawn's target. It is
one press, so a program that shows a picture early gains nothing, and has no pile of clicks to work off. The
pawn is then dropped, and the second time is taken when the move shows. That catches work which a program
puts off until just after its first answer.
"""

import argparse
import ctypes
import mmap
import select
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT = 1600, 1000
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
GAME = ("e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6", "b5a4", "g8f6", "e1g1", "f8e7")
ORIGIN, TARGET = "d2", "d4"
SETTLING_SECONDS, PATIENCE_SECONDS = 3, 20
EMPTY = "empty window"
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.resize(1160, 800)
window.show()
application.exec()
"""


class Board(NamedTuple):
    """Where it is on the screen, with White at the bottom."""

    left: int
    top: int
    square: float

    def centre(self, name):
        file, rank = "abcdefgh".index(name[0]), 8 - int(name[1])
        return round(self.left + (file + 0.5) * self.square), round(self.top + (rank + 0.5) * self.square)

    def area(self, name):
        (x, y), half = self.centre(name), int(self.square / 2)
        return x - half, y - half, x + half, y + half


def eight_squares(line):
    """Where a line of pixels has eight equal stretches in two colours, and the length of one; or None."""
    stretches, start = [], 0
    for colour, pixels in groupby(line):
        # Short ones are the blended edges between squares.
        if (length := len(list(pixels))) > 20:
            stretches.append((colour, start, length))
        start += length
    for first in range(len(stretches) - 7):
        colours, starts, lengths = zip(*stretches[first : first + 8], strict=True)
        if colours == colours[:2] * 4 and colours[0] != colours[1] and max(lengths) - min(lengths) < 4:
            return starts[0], (starts[7] - starts[0]) / 7
    return None


class Screen:
    """Xvfb's pixels, which it keeps in a file in the XWD format. An area is left, top, right and bottom."""

    def __init__(self, path):
        with path.open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", self._memory)
        self._start, self._row_length = header[0] + 12 * header[19], header[12]

    def picture(self):
        return self._memory[:]

    def colour_at(self, point):
        x, y = point
        return self._memory[next(self._rows((x, y, x + 1, y + 1)))]

    def shows(self, picture, area):
        return all(self._memory[row] == picture[row] for row in self._rows(area))

    def wait_for(self, picture, area, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.shows(picture, area):
            if time.monotonic() > deadline:
                raise TimeoutError(f"the screen never showed {what}")
            time.sleep(0.0005)
        return time.monotonic()

    def find_board(self):
        for row in self._rows((0, 0, WIDTH, HEIGHT)):
            if across := eight_squares(memoryview(self._memory[row]).cast("I")):
                left, square = across
                # No piece, label or mark of the last move reaches the edge of the d-file.
                x = round(left + 3 * square) + 2
                if down := eight_squares(self.colour_at((x, y)) for y in range(HEIGHT)):
                    return Board(left, down[0], square)
        raise RuntimeError("there is no board on the screen")

    def _rows(self, area):
        left, top, right, bottom = area
        starts = (self._start + row * self._row_length for row in range(top, bottom))
        return (slice(start + 4 * left, start + 4 * right) for start in starts)


class Desktop:
    """The mouse, by XTEST, and the windows. Starting xdotool for each press would add to the times."""

    _MAP_NOTIFY, _CLIENT_MESSAGE, _SUBSTRUCTURE_NOTIFY = 19, 33, 1 << 19
    _Event = ctypes.c_long * 24

    def __init__(self, name):
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(name.encode()))
        root = self._x.XDefaultRootWindow(self._display)
        self._x.XSelectInput(self._display, root, self._SUBSTRUCTURE_NOTIFY)

    def point_at(self, point):
        self._test.XTestFakeMotionEvent(self._display, 0, *point, 0)
        self._x.XFlush(self._display)

    def set_button(self, is_down):
        self._test.XTestFakeButtonEvent(self._display, 1, is_down, 0)
        self._x.XFlush(self._display)

    def drop_at(self, point):
        self.point_at(point)
        self.set_button(False)

    def forget_windows(self):
        self._x.XSync(self._display, True)

    def next_window(self):
        """Sleeps until one is mapped."""
        event, connection = self._Event(), self._x.XConnectionNumber(self._display)
        while self._x.XPending(self._display) or select.select([connection], [], [], PATIENCE_SECONDS)[0]:
            self._x.XNextEvent(self._display, event)
            if ctypes.c_int(event[0]).value == self._MAP_NOTIFY:
                return event[5]
        raise TimeoutError("no window came up")

    def close(self, window):
        """As its close button would."""
        kind, request = (
            self._x.XInternAtom(self._display, name, False) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        event = self._Event(self._CLIENT_MESSAGE, 0, 0, 0, window, kind, 32, request)
        self._x.XSendEvent(self._display, window, False, 0, event)
        self._x.XFlush(self._display)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Bench:
    def __init__(self, folder, display):
        self.folder, self._display = folder, display
        self.screen, self.desktop = Screen(folder / "Xvfb_screen0"), Desktop(display)
        self._blank = self.screen.picture()

    @contextmanager
    def start(self, command, home):
        """Gives the process, its window as soon as that is mapped, and the time at which it was started."""
        self.screen.wait_for(self._blank, (0, 0, WIDTH, HEIGHT), "the last window gone")
        self.desktop.forget_windows()
        environment = {"HOME": home, "DISPLAY": self._display, "LANG": "C.UTF-8"}
        started = time.monotonic()
        with running(command, cwd=self.folder, env=environment) as process:
            yield process, self.desktop.next_window(), started

    def changed_picture(self, before, area):
        time.sleep(1)
        if self.screen.shows(before, area):
            raise RuntimeError("the board did not answer the mouse")
        return self.screen.picture()


class Run(NamedTuple):
    """Milliseconds, and peak megabytes once all has loaded."""

    press: float
    move: float
    memory: float


def finish(process, started, *times):
    time.sleep(0.6)
    kilobytes = int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
    return Run(*((each - started) * 1000 for each in times), kilobytes * 1024 / 1e6)


class EmptyWindow:
    """It has nothing to answer with, so both its times are the time to appear."""

    def __init__(self, bench):
        self._bench, self._command = bench, [sys.executable, "-c", EMPTY_WINDOW]
        with bench.start(self._command, bench.folder):
            time.sleep(SETTLING_SECONDS)
            self._picture = bench.screen.picture()

    def launch(self):
        with self._bench.start(self._command, self._bench.folder) as (process, _, started):
            shown = self._bench.screen.wait_for(self._picture, (400, 400, 480, 480), "the empty window")
            return finish(process, started, shown, shown)


class Program:
    def __init__(self, bench, path):
        self._bench, self._path = bench, path.absolute()
        folder = Path(tempfile.mkdtemp(dir=bench.folder))
        self._home, self._saved_home = folder / "home", folder / "saved"
        self._play_and_close()
        self._learn_answers()

    def launch(self):
        screen, desktop, area = self._bench.screen, self._bench.desktop, self._board.area(TARGET)
        desktop.point_at(self._board.centre(ORIGIN))
        with self._come_back() as (process, _, started):
            desktop.set_button(True)
            pressed = screen.wait_for(self._pressed, area, f"an answer to the press from {self._path}")
            desktop.drop_at(self._board.centre(TARGET))
            moved = screen.wait_for(self._moved, area, f"the move in {self._path}")
            return finish(process, started, pressed, moved)

    def _come_back(self):
        shutil.rmtree(self._home)
        shutil.copytree(self._saved_home, self._home)
        return self._bench.start([self._path], self._home)

    def _play_and_close(self):
        screen, desktop = self._bench.screen, self._bench.desktop
        self._home.mkdir()
        with self._bench.start([self._path, "--fen", START], self._home) as (process, window, _):
            time.sleep(SETTLING_SECONDS)
            board = screen.find_board()
            for move in GAME:
                desktop.point_at(board.centre(move[:2]))
                desktop.set_button(True)
                desktop.drop_at(board.centre(move[2:]))
                time.sleep(0.2)
            # A program may note things for its next launch only when it is closed properly.
            desktop.close(window)
            process.wait(PATIENCE_SECONDS)
        shutil.copytree(self._home, self._saved_home)

    def _learn_answers(self):
        """What the press and the move look like in a window that has settled."""
        screen, desktop = self._bench.screen, self._bench.desktop
        with self._come_back():
            time.sleep(SETTLING_SECONDS)
            self._board = board = screen.find_board()
            desktop.point_at(board.centre(ORIGIN))
            at_rest = screen.picture()
            desktop.set_button(True)
            self._pressed = self._bench.changed_picture(at_rest, board.area(TARGET))
            desktop.drop_at(board.centre(TARGET))
            self._moved = self._bench.changed_picture(self._pressed, board.area(TARGET))
            # Castling emptied e1, and a new game would have the king there.
            if screen.colour_at(board.centre("e1")) != screen.colour_at(board.centre("e3")):
                raise RuntimeError(f"{self._path} did not come back to the game")


def measure(programs, rounds):
    runs = {name: [] for name in programs}
    for number in range(rounds):
        # Neither of a pair always goes first.
        for name in reversed(programs) if number % 2 else programs:
            runs[name].append(programs[name].launch())
    return runs


def ratio(times, others):
    low, middle, high = statistics.quantiles(a / b for a, b in zip(times, others, strict=True))
    return f"{middle:.2f}x ({low:.2f}-{high:.2f})"


def report(runs):
    columns = {name: Run(*zip(*rows, strict=True)) for name, rows in runs.items()}
    empty = columns.pop(EMPTY)
    print(f"medians of {len(empty.press)} rounds; a ratio is within a round, and has its quartiles")
    print(f"{EMPTY}: {statistics.median(empty.memory):.0f} MB")
    print(f"  {'appeared':14} {statistics.median(empty.press):4.0f} ms")
    for name, own in columns.items():
        print(f"{name}: {statistics.median(own.memory):.0f} MB")
        for field, title in (("press", "press answered"), ("move", "move played")):
            times = getattr(own, field)
            line = f"  {title:14} {statistics.median(times):4.0f} ms   {ratio(times, empty.press)} of empty"
            if release := columns.get(f"release {name}"):
                line += f"   {ratio(times, getattr(release, field))} of release"
            print(line)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rounds", nargs="?", type=int, default=61)
    installed = Path(sys.executable).with_name("chessapp")
    parser.add_argument("--wheel", type=Path, default=installed, help="this build; by default, this Python's")
    parser.add_argument("--release", type=Path, help="the release, installed from its wheel")
    parser.add_argument("--bundle", type=Path, help="this build, frozen")
    parser.add_argument("--release-bundle", type=Path, help="the release, frozen")
    arguments = parser.parse_args()
    if arguments.rounds < 3:
        parser.error("quartiles need three rounds")
    paths = {
        "wheel": arguments.wheel,
        "release wheel": arguments.release,
        "bundle": arguments.bundle,
        "release bundle": arguments.release_bundle,
    }
    with tempfile.TemporaryDirectory() as folder:
        xvfb = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -br -nocursor -noreset -fbdir".split()
        with running([*xvfb, folder], stdout=subprocess.PIPE, text=True) as server:
            bench = Bench(Path(folder), f":{server.stdout.readline().strip()}")
            programs = {name: Program(bench, path) for name, path in paths.items() if path}
            report(measure({EMPTY: EmptyWindow(bench), **programs}, arguments.rounds))


if __name__ == "__main__":
    main()
