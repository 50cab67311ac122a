"""Paints the board before the game and the rest of the window have been loaded.

PySide builds each class when it is first used, and `Qt`, with its hundred enums, takes an eighth of an empty
window's launch. So nothing that runs up to here uses `Qt`, nor a pen or a brush, whose overloads use it.
"""

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QEventLoop, QThread

from chessapp.notation.errors import FenError
from chessapp.notation.fen import guess_variant, parse_fen
from chessapp.rules.setup import starting_setup
from chessapp.rules.squares import NO_SQUARE, SQUARES_BY_NAME
from chessapp.ui.folders import library_path
from chessapp.ui.main_window import MainWindow

_LONGEST_WAIT_MS = 300


def paint_last_position(window: MainWindow) -> None:
    """Does nothing when the position that will come up is not known, as after a crash."""
    try:
        _set_up(window)
    except FenError:
        return
    window.show()
    deadline = QDeadlineTimer(_LONGEST_WAIT_MS)
    while True:
        # Clicks wait until there is a game behind the picture.
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        if window.board.has_painted or deadline.hasExpired():
            return
        QThread.usleep(200)


def _set_up(window: MainWindow) -> None:
    """From what the `LastPosition` feature noted."""
    scene, noted = window.board.board_scene, window.settings.get
    if not library_path().exists():
        scene.pieces.show(starting_setup().squares, animated=False)
        return
    fen, last_move = noted("window/position", ""), noted("window/last_move", "").split()
    scene.set_flipped(noted("window/flipped", False))
    scene.pieces.show(parse_fen(fen, guess_variant(fen)).squares, animated=False)
    scene.markers.last_move = {SQUARES_BY_NAME[name] for name in last_move if name in SQUARES_BY_NAME}
    scene.markers.checked_king = SQUARES_BY_NAME.get(noted("window/checked_king", ""), NO_SQUARE)
