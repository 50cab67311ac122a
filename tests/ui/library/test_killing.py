"""The real program is killed while it plays."""

import random
import subprocess
import sys

# Plays random moves as the board does, and names each position once the board has painted it.
PLAYING = """
import random, sys
from PySide6.QtCore import QTimer
from chessapp import app
from chessapp.ui.board.view import BoardView

chance, real_paint = random.Random(sys.argv.pop()), BoardView.paintEvent

def paint(board, event):
    real_paint(board, event)
    print("shown", *(node.san for node in board.window().place.mode.model.viewed.path()), "end", flush=True)
    QTimer.singleShot(0, lambda: play(board.window()))

def play(window):
    game = window.place.mode.model.game
    if not game.status.is_over:
        moves = game.position.legal_moves()
        window.place.mode.play(chance.choice([move for move in moves if move.captured is None] or moves))
    window.place.main_screen.board.viewport().update()

BoardView.paintEvent = paint
app.main()
"""


def shown(line):
    """None for a line that the kill cut short."""
    words = line.split()
    return words[1:-1] if words[-1:] == ["end"] else None


def test_twenty_kills_at_random_moments_lose_no_move_that_was_shown():
    chance, last_shown = random.Random(4), []
    for run in range(21):
        command = [sys.executable, "-c", PLAYING, str(run)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                lines = [process.stdout.readline() for _ in range(chance.randint(2, 6))]
                # Up to a few milliseconds more, so that the kill falls anywhere in a move or its save.
                sum(range(chance.randrange(400_000)))
            finally:
                process.kill()
            lines += process.stdout.readlines()
        positions = [moves for moves in map(shown, lines) if moves is not None]
        assert positions[0][: len(last_shown)] == last_shown, f"run {run}"
        last_shown = positions[-1]
    assert len(last_shown) > 20
