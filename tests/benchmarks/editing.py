"""Adding a move to a large game, and browsing past a huge comment, in this tree and in a release.

    python tests/benchmarks/editing.py --release DIR [--tree DIR] [--rounds N] [--only WORD]

Each DIR holds the package: a checkout, or the folder that a wheel was installed into with `pip --target`.
The two take turns, each time in a new process with an empty home. A time runs from the drop of the piece,
or the browsing action, until the board and the history are painted.
"Afterwards" is the longest pass of the event loop in the pause that follows. Run it on a display or Xvfb.
"""

import argparse
import gc
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import chess
import chess.pgn
from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QGraphicsView

from chessapp.app import build_window, parse_arguments

THIS_TREE = Path(__file__).resolve().parents[2]
SAMPLES, PAUSE_SECONDS, HUGE_BYTES = 10, 0.3, 500_000
WORDS = ["the", "knight", "is", "better", "on", "d5", "because", "White", "cannot", "exchange", "it."]
LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def new_moves(node: chess.pgn.GameNode, board: chess.Board) -> list[chess.Move]:
    """Those that one drag makes."""
    return [
        move
        for move in board.legal_moves
        if not (move.promotion or board.is_castling(move) or node.has_variation(move))
    ]


def prose(words: int, source: random.Random) -> str:
    return " ".join(source.choices(WORDS, k=words))


def add_line(node: chess.pgn.GameNode, plies: int, source: random.Random) -> list[chess.pgn.GameNode]:
    """With few captures or checks, so that a long line does not end early."""
    board, line = node.board(), []
    while len(line) < plies and (moves := new_moves(node, board)):
        some = source.sample(moves, min(len(moves), 6))
        move = min(some, key=lambda move: board.is_capture(move) or board.gives_check(move))
        board.push(move)
        node = node.add_variation(move, comment=prose(12, source) if source.random() < 0.1 else "")
        line.append(node)
    return line


def editing_case(size: int, main_plies: int, is_bushy: bool, source: random.Random):
    """A game, and for each sample the way to a node and a move that is new there."""
    game = chess.pgn.Game({"Result": "1-0"})
    main_line = [game, *add_line(game, main_plies, source)][:-1]
    nodes = list(main_line)
    while len(nodes) < size:
        parent = source.choice(nodes if is_bushy or source.random() < 0.3 else main_line)
        nodes += add_line(parent, min(source.randint(1, 8), size - len(nodes)), source)
    text, samples = str(game), []
    while len(samples) < SAMPLES:
        node = source.choice(nodes if len(samples) % 2 else main_line)
        if moves := new_moves(node, node.board()):
            move = source.choice(moves)
            samples.append({"way": way_to(node), "move": move.uci()})
            node.add_variation(move)
    return text, samples


def browsing_case(kind: str, in_variation: bool, source: random.Random):
    game = chess.pgn.Game({"Result": "1-0"})
    line = add_line(game, 60, source)
    node = add_line(line[20], 6, source)[2] if in_variation else line[20]
    comment = {
        "words": prose(HUGE_BYTES // 4, source)[:HUGE_BYTES],
        "no spaces": "".join(source.choices("abcdefghijklmnopqrstuvwxyz", k=HUGE_BYTES)),
    }[kind]
    # A glyph holds the comment's place: python-chess versions differ in how a comment is set.
    node.nags.add(255)
    return str(game).replace("$255", f"{{{comment}}}"), [{"way": way_to(node.parent)}] * (SAMPLES // 2)


def way_to(node: chess.pgn.GameNode) -> list[str]:
    """A variation is entered by making its move."""
    way = []
    while node.parent is not None:
        way.append("next" if node.is_main_variation() else node.move.uci())
        node = node.parent
    return way[::-1]


CASES = {
    "add a move, annotated game of 2,000": partial(editing_case, 2000, 200, False),
    "add a move, repertoire of 2,000": partial(editing_case, 2000, 20, True),
    "add a move, annotated game of 20,000": partial(editing_case, 20_000, 300, False),
    "add a move, repertoire of 20,000": partial(editing_case, 20_000, 20, True),
    "browse past 500 KB of words": partial(browsing_case, "words", False),
    "browse past 500 KB without spaces": partial(browsing_case, "no spaces", False),
    "browse past 500 KB in a variation": partial(browsing_case, "words", True),
}


class Driver(QObject):
    """Works the window through the names in docs/interface.md alone."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.window = build_window(parse_arguments([str(path)]))
        gc.freeze()  # As the program does.
        self.window.resize(1280, 800)
        self.window.show()
        self.board = self.window.findChild(QGraphicsView, "board")
        self.history = self.window.findChild(QAbstractItemView, "history")
        self.viewports, self.unpainted = [self.board.viewport(), self.history.viewport()], set()
        for viewport in self.viewports:
            viewport.installEventFilter(self)
        while not self.history.model().rowCount():
            self.pause()
        self.pause(2)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.unpainted.discard(watched)
        return False

    def pause(self, seconds: float = PAUSE_SECONDS) -> float:
        """Returns the longest pass of the event loop. The pause lasts until deferred work is done."""
        longest, end = 0.0, time.perf_counter() + seconds
        while (began := time.perf_counter()) < end:
            QApplication.processEvents()
            took = time.perf_counter() - began
            longest, end = max(longest, took), end + (took if took > 0.005 else 0)
            time.sleep(0.001)
        return 1000 * longest

    def timed(self, act) -> tuple[float, float]:
        self.unpainted, began = set(self.viewports), time.perf_counter()
        act()
        while self.unpainted:
            QApplication.processEvents()
            assert time.perf_counter() < began + 60, "nothing was painted"
        return 1000 * (time.perf_counter() - began), self.pause()

    def trigger(self, name: str) -> None:
        self.window.findChild(QAction, name).trigger()

    def pick_up(self, move: str):
        """Carries the piece to its target, and returns the function that drops it."""
        origin, target = (
            self.board.mapFromScene(QPointF("abcdefgh".index(file) * 100 + 50, 850 - int(rank) * 100))
            for file, rank in (move[:2], move[2:])
        )
        QTest.mousePress(self.board.viewport(), LEFT, NO_KEYS, origin)
        QTest.mouseMove(self.board.viewport(), target)
        return partial(QTest.mouseRelease, self.board.viewport(), LEFT, NO_KEYS, target)

    def pgn(self) -> str:
        self.trigger("copy_pgn")
        return QApplication.clipboard().text()

    def count_moves(self) -> int:
        movetext = re.sub(r"\{[^}]*\}|\[[^\]]*\]", "", self.pgn())
        return len(re.findall(r"\S*[a-h][1-8]\S*", movetext))

    def measure(self, way: list[str], move: str | None = None) -> list[tuple[float, float]]:
        self.trigger("first")
        for step in way:
            self.trigger(step) if step == "next" else self.pick_up(step)()
        self.pause()
        if move is None:
            assert len(self.pgn()) > HUGE_BYTES, "the comment is missing"
            return [self.timed(partial(self.trigger, "next")) for _ in ("onto", "off")]
        before, drop = self.count_moves(), self.pick_up(move)
        self.pause(0.1)
        times = self.timed(drop)
        assert self.count_moves() == before + 1, f"{move} was not added"
        return [times]


def measure_here(folder: Path) -> None:
    assert Path(sys.modules["chessapp"].__file__).is_relative_to(Path.cwd()), "another tree was imported"
    QApplication(["chessapp", "-style", "fusion"])
    driver = Driver(folder / "game.pgn")
    samples = json.loads((folder / "samples.json").read_text())
    print(json.dumps([times for sample in samples for times in driver.measure(**sample)]), flush=True)
    # Closing would ask about the unsaved moves.
    os._exit(0)


def measure_in_child(tree: Path, folder: str) -> list[list[float]]:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PYTHONPATH": str(tree), "CHESSAPP_HOME": home}
        command = [sys.executable, str(Path(__file__).resolve()), "--child", folder]
        return json.loads(subprocess.check_output(command, cwd=tree, env=environment))


def compare(name: str, trees: dict[str, Path], rounds: int) -> None:
    text, samples = CASES[name](random.Random(1))
    results = {label: [] for label in trees}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.pgn").write_text(text, encoding="utf-8")
        Path(folder, "samples.json").write_text(json.dumps(samples))
        for _ in range(rounds):
            for label, tree in trees.items():
                results[label] += measure_in_child(tree, folder)
    print(name)
    for label, times in results.items():
        painted, afterwards = zip(*times, strict=True)
        print(
            f"  {label:9}  median {median(painted):6.1f} ms, worst {max(painted):6.1f};"
            f"  afterwards median {median(afterwards):6.1f}, worst {max(afterwards):6.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--release", type=Path, metavar="DIR", help="holds the release's package")
    parser.add_argument("--tree", type=Path, metavar="DIR", default=THIS_TREE, help="holds this version's")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--only", default="", metavar="WORD", help="the cases whose names hold this")
    parser.add_argument("--child", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        measure_here(arguments.child)
    folders = {"this tree": arguments.tree, "release": arguments.release}
    trees = {label: folder.resolve() for label, folder in folders.items() if folder}
    for name in CASES:
        if arguments.only in name:
            compare(name, trees, arguments.rounds)


if __name__ == "__main__":
    main()
