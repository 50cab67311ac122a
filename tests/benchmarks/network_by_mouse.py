"""Two copies of a program play a whole game, moved by a real X pointer. Each is killed once on the way.

    python tests/benchmarks/network_by_mouse.py .venv/bin/chessapp
    python tests/benchmarks/network_by_mouse.py dist/chessapp/chessapp

Needs Xvfb, xdotool, openbox and ImageMagick. Screenshots are left in build/network/.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.namespaces import enter_namespace
from support.network_window import wait_for

from chessapp.rules.squares import SQUARES_BY_NAME
from chessapp.storage.game_record import to_record
from chessapp.storage.library import Library

# En passant, both castlings and a mate.
GAME = """e2e4 a7a6 e4e5 d7d5 e5d6 d8d6 g1f3 b8c6 f1e2 c8g4 e1g1 e8c8 d2d3 c6d4 b1c3 g4f3 a2a3 f3e2 a3a4 d4f3
g1h1 d6h2""".split()  # noqa: SIM905
KILLS = {7: 0, 14: 1}
"""After that ply, that copy is killed and started again."""
SIZE = (900, 700)
SHOTS = Path("build/network")


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def square_centres(home):
    """Where White sees each square in a window of SIZE, asked of the window's own layout."""
    from PySide6.QtWidgets import QApplication
    from support.user import User

    os.environ["CHESSAPP_HOME"] = str(home)
    application = QApplication()
    user = User(None, waits_for_book=False)
    user.window.resize(*SIZE)
    wait_for(lambda: application.processEvents() or user.window.width() == SIZE[0], "no resize")
    centres = {name: user.board.mapTo(user.window, user.point(name)).toTuple() for name in SQUARES_BY_NAME}
    user.close()
    application.processEvents()
    return centres


class Copy:
    def __init__(self, command, home, place, centres):
        self._command, self._home, self._place, self._centres = command, home, place, centres
        self.start()

    def start(self):
        self._process = subprocess.Popen(self._command, env=os.environ | {"CHESSAPP_HOME": str(self._home)})
        search = ("search", "--all", "--onlyvisible", "--pid", self._process.pid, "--name", "chessapp")
        self._window = wait_for(lambda: xdotool(*search).split(), "no window")[0]
        xdotool(
            "windowsize", self._window, *SIZE, "windowmove", self._window, self._place * (SIZE[0] + 10), 0
        )
        time.sleep(1)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def drag(self, move):
        turn_round = str.maketrans("abcdefgh12345678", "hgfedcba87654321")
        seen = move.translate(turn_round) if self._place else move
        origin, target = (
            ("mousemove", "--window", self._window, *self._centres[s]) for s in (seen[:2], seen[2:])
        )
        xdotool("windowactivate", "--sync", self._window)
        xdotool(*origin, "mousedown", 1, "sleep", 0.05, *target, "sleep", 0.05, "mouseup", 1)

    def stored(self):
        for path in self._home.rglob("library.sqlite"):
            with Library(path) as library:
                return library.last_open()
        return None

    def plies(self):
        stored = self.stored()
        return (
            len(stored.game.moves()) if stored and stored.game.tags.get("Event") == "Network game" else None
        )


def screenshot(name):
    time.sleep(1)
    SHOTS.mkdir(parents=True, exist_ok=True)
    subprocess.run(["import", "-window", "root", SHOTS / f"{name}.png"], check=True)


def play(command, folder, stack):
    centres, address = square_centres(folder / "layout"), "127.0.0.1:28465"
    copies = [Copy([*command, "--host", address], folder / "host", 0, centres)]
    stack.callback(copies[0].kill)
    code = wait_for(copies[0].stored, "nothing hosted").state["seats"]["Black"]["details"]["host"]["code"]
    screenshot("hosting")
    copies.append(Copy([*command, "--join", address, "--code", code], folder / "guest", 1, centres))
    stack.callback(copies[1].kill)
    wait_for(lambda: copies[1].plies() == 0, "the guest did not join")
    for ply, move in enumerate(GAME, 1):
        copies[1 - ply % 2].drag(move)
        wait_for(lambda ply=ply: all(copy.plies() == ply for copy in copies), f"{move} did not arrive", 20)
        if ply in KILLS:
            copies[KILLS[ply]].kill()
            screenshot(f"killed-{ply}")
            copies[KILLS[ply]].start()
    screenshot("finished")
    games = [copy.stored().game for copy in copies]
    assert to_record(games[0]) == to_record(games[1]), "the libraries differ"
    assert games[0].head.san.endswith("#")
    print("Both libraries hold:", *(node.san for node in games[0].head.path()), games[0].status.result)


def start_display(stack):
    number = next(number for number in range(170, 200) if not Path(f"/tmp/.X{number}-lock").exists())
    os.environ.update(DISPLAY=f":{number}", QT_QPA_PLATFORM="xcb")
    screen = f"{2 * SIZE[0] + 20}x{SIZE[1] + 40}x24"
    for command, proof in (
        (
            ["Xvfb", f":{number}", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"],
            "getdisplaygeometry",
        ),
        (["openbox"], "get_num_desktops"),
    ):
        process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        stack.callback(process.terminate)
        wait_for(lambda proof=proof: xdotool(proof), f"{command[0]} did not start")


if __name__ == "__main__":
    enter_namespace()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        start_display(stack)
        play(sys.argv[1:], Path(folder), stack)
