"""From dropping a piece to the painted frame, early and late in a game, and the CPU that an idle window uses.

The peer is a bare QGraphicsView of 32 pictures that moves one of them. Run it on a real display or Xvfb:

    python tests/benchmarks/frame.py
"""

import gc
import os
import random
import tempfile
import time
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from chessapp.app import build_window, parse_arguments
from chessapp.game.game import Game
from chessapp.rules.moves import NormalMove

DROPS = 60
IDLE_SECONDS = 5
LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class PaintWatcher(QObject):
    def __init__(self, viewport):
        super().__init__(viewport)
        self.painted = False
        viewport.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.Paint
        return False

    def milliseconds(self, act):
        """Until the pass of the event loop in which the viewport, and all else that changed, was painted."""
        self.painted, began, cpu_before = False, time.perf_counter(), time.thread_time()
        act()
        while not self.painted:
            QApplication.processEvents()
        return 1000 * (time.perf_counter() - began), 1000 * (time.thread_time() - cpu_before)


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def quiet_moves(game):
    return [
        move for move in game.position.legal_moves() if isinstance(move, NormalMove) and not move.captured
    ]


def long_game(moves, source):
    """Few captures, so that the board is still full at the end."""
    while True:
        game = Game()
        while game.head.ply < 2 * moves and not game.status.is_over:
            quiet = quiet_moves(game)
            stalling = [move for move in quiet if move.piece.promotes == (game.position.halfmove_clock > 60)]
            game.play(source.choice(stalling or game.position.legal_moves()))
        if not game.status.is_over:
            return game


def drop_times(place, watcher, game, source):
    place.mode.match.start(game)
    board, times = place.main_screen.board, []
    for _ in range(DROPS):
        move = source.choice(quiet_moves(game))
        origin, target = (
            board.mapFromScene(board.board_scene.look.geometry.centre(s)) for s in (move.origin, move.target)
        )
        QTest.mousePress(board.viewport(), LEFT, NO_KEYS, origin)
        QTest.mouseMove(board.viewport(), target)
        rest(0.05)
        times.append(
            watcher.milliseconds(lambda at=target: QTest.mouseRelease(board.viewport(), LEFT, NO_KEYS, at))
        )
        assert game.head.move == move
        place.mode.match.undo()
        # Otherwise each drop would leave a variation behind.
        with place.mode.model.editing():
            game.head.children.clear()
        rest(0.25)
    return times


def peer_times(window):
    scene = QGraphicsScene(0, 0, 720, 720)
    pictures = [item.pixmap() for item in window.place.main_screen.board.board_scene.pieces.items.values()]
    items = [scene.addPixmap(picture) for picture in pictures]
    for number, item in enumerate(items):
        item.setPos(number % 8 * 90, number // 8 * 90)
    view = QGraphicsView(scene)
    view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
    view.resize(760, 760)
    view.show()
    watcher, times = PaintWatcher(view.viewport()), []
    for number in range(DROPS):
        rest(0.05)
        times.append(watcher.milliseconds(lambda n=number: items[0].setPos(QPoint(n % 8 * 90, 450))))
    view.close()
    return times


def report(what, times):
    wall, cpu = zip(*times, strict=True)
    slow = quantiles(wall, n=20)[-1]
    print(f"{what}: median {median(wall):.1f} ms (CPU {median(cpu):.1f}), 95% under {slow:.1f}")


def main():
    application = QApplication([])
    window, source = build_window(parse_arguments([])), random.Random(1)
    gc.freeze()  # As the program does.
    window.resize(1280, 800)
    window.show()
    rest(2)
    print(f"platform {application.platformName()}, board {window.place.main_screen.board.width()} px")
    watcher = PaintWatcher(window.place.main_screen.board.viewport())
    for moves in (10, 300):
        report(f"drop at move {moves}", drop_times(window.place, watcher, long_game(moves, source), source))
    rest(3)
    before = time.process_time()
    rest(IDLE_SECONDS)
    print(f"idle: {1000 * (time.process_time() - before):.1f} ms of CPU in {IDLE_SECONDS} s")
    report("bare QGraphicsView", peer_times(window))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHESSAPP_HOME"] = home
        main()
