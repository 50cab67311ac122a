"""The real window in a process of its own, worked from another process by lines on its input and output."""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from pathlib import Path


class Program:
    def __init__(self, home, *command_line):
        tests = str(Path(__file__).parents[1])
        paths = os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), tests)))
        environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "PYTHONPATH": paths}
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__, *command_line],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment | {"CHESSAPP_HOME": str(home)},
            text=True,
        )

    def ask(self, *words):
        print(*words, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def kill(self):
        self._process.kill()
        self._process.communicate()


def serve():
    from PySide6.QtCore import QEvent, QObject, QTimer, Signal
    from PySide6.QtWidgets import QApplication, QLabel
    from support.user import User

    from chessapp.storage.game_record import to_record

    class Puppeteer(QObject):
        asked = Signal()

        def __init__(self):
            super().__init__()
            self.lines = queue.SimpleQueue()
            self.moved = False
            self.shown_at = None
            self.asked.connect(self.answer)
            user.model.moved.connect(self.on_moved)
            user.board.viewport().installEventFilter(self)

        def listen(self):
            for line in sys.stdin:
                self.lines.put(line.split())
                self.asked.emit()
            os._exit(0)

        def answer(self):
            command, *words = self.lines.get()
            print(json.dumps(getattr(self, command)(*words)), flush=True)

        def on_moved(self):
            self.moved, self.shown_at = True, None

        def eventFilter(self, watched, event):
            if self.moved and event.type() == QEvent.Type.Paint:
                self.moved = False
                QTimer.singleShot(0, self.on_painted)
            return False

        def on_painted(self):
            self.shown_at = self.clocks()

        def clocks(self):
            """The wall time, which all processes share, and the CPU time of the window's thread."""
            return time.perf_counter(), time.thread_time()

        def invitation(self):
            address, code = (user.window.findChild(QLabel, name) for name in ("host_address", "join_code"))
            return address.text().split()[-1], code.text()

        def drag(self, move):
            user.press(move[:2])
            user.move_to(move[2:4])
            QApplication.processEvents()
            dropped_at, cpu = self.clocks()
            user.release(move[2:4])
            return dropped_at, time.thread_time() - cpu

        def state(self):
            is_connected = user.match.needs_consent and user.banner is None
            return {"plies": len(user.moves), "is_connected": is_connected, "shown_at": self.shown_at}

        def record(self):
            return to_record(user.model.game)

    application = QApplication()
    import support.user

    # Real time, in place of the tests' hand-wound one.
    support.user.HandWoundTime = lambda: time.monotonic
    user = User(None, *sys.argv[1:], waits_for_book=False)
    puppeteer = Puppeteer()
    threading.Thread(target=puppeteer.listen, daemon=True).start()
    application.exec()


def wait_for(condition, what, seconds=60):
    for _ in range(seconds * 20):
        if result := condition():
            return result
        time.sleep(0.05)
    raise TimeoutError(what)


def long_game(plies, seed):
    """Random legal moves that need no promotion and do not end the game."""
    import random

    import chess

    board, chance = chess.Board(), random.Random(seed)
    for _ in range(plies):
        moves = sorted((move for move in board.legal_moves if not move.promotion), key=str)
        chance.shuffle(moves)
        for move in sorted(moves, key=board.is_capture):
            board.push(move)
            if not board.is_game_over():
                break
            board.pop()
    return [move.uci() for move in board.move_stack]


if __name__ == "__main__":
    serve()
