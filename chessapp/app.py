"""chessapp: wires the window together and runs it."""

import gc
import os
import sys
import time
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication

from chessapp import __version__
from chessapp.resource_files import resource_path
from chessapp.translation import use_translator
from chessapp.ui.appearance import apply_appearance, apply_first_palette
from chessapp.ui.crash import install_crash_reporting
from chessapp.ui.first_frame import paint_last_position
from chessapp.ui.folders import settings_folder
from chessapp.ui.main_window import MainWindow
from chessapp.ui.settings import Settings


def build_window(
    arguments: Namespace | None = None, now: Callable[[], float] = time.monotonic, early: bool = False
) -> MainWindow:
    """The whole window. `now` is the clocks' time source; with `early`, the board is shown on the way."""
    use_translator(QCoreApplication.translate)
    window = MainWindow(Settings(settings_folder() / "settings.ini"))
    if early and not (arguments and (arguments.file or arguments.fen or arguments.host or arguments.join)):
        apply_first_palette(window.settings.preferences.appearance)
        paint_last_position(window)
    _complete(window, arguments or parse_arguments([]), now)
    return window


def _complete(window: MainWindow, arguments: Namespace, now: Callable[[], float]) -> None:
    from PySide6.QtGui import QIcon

    from chessapp.models.game_model import GameModel
    from chessapp.play.match import Match
    from chessapp.ui.all_features import FEATURES

    apply_appearance(window.settings.preferences.appearance)
    window.setWindowIcon(QIcon(str(resource_path("app-icon.svg"))))
    window.furnish(Match(GameModel(), now))
    window.model.setParent(window)
    features = [kind(window) for kind in FEATURES]
    # Last, so that the features store the clocks and take their leave of a peer first.
    window.closing.connect(window.match.close)
    for feature in features:
        feature.on_launch(arguments)
    window.present()


def main() -> int:
    # A double click brings no arguments, and then the parser can be built after the board.
    arguments = parse_arguments(sys.argv[1:]) if sys.argv[1:] else None
    # Fusion is the one style that obeys a palette on every platform.
    application = QApplication([*sys.argv, "-style", "fusion"])
    application.setApplicationName("chessapp")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("chessapp")
    install_crash_reporting()
    # Finder's request to open a file is among the first events, and needs the features to be there.
    window = build_window(arguments, early=sys.platform != "darwin")
    # What has been loaded stays for good, and a collection that went through it would drop frames.
    gc.freeze()
    gc.enable()
    _let_ctrl_c_end_it()
    window.show()
    if os.environ.get("CHESSAPP_SMOKE_TEST"):
        from chessapp import smoke

        smoke.start(window)
    return application.exec()


def _let_ctrl_c_end_it() -> None:
    """Python would notice Ctrl-C only at its next line, and an idle window runs none."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)


def parse_arguments(words: Sequence[str]) -> Namespace:
    parser = ArgumentParser(prog="chessapp", description="Play chess.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"chessapp {__version__}")
    parser.add_argument("file", nargs="?", metavar="FILE.pgn", help="open this file")
    parser.add_argument("--fen", help="start a game from this position")
    network_role = parser.add_mutually_exclusive_group()
    network_role.add_argument(
        "--host", metavar="ADDRESS:PORT", help="host a network game, as White with no clock"
    )
    network_role.add_argument("--join", metavar="ADDRESS:PORT", help="join a network game")
    parser.add_argument("--code", help="the join code that the host was given")
    # Read by Qt itself.
    parser.add_argument("-platform", help=SUPPRESS)
    arguments = parser.parse_args(words)
    if (arguments.join is None) != (arguments.code is None):
        parser.error("--join and --code go together")
    if arguments.file is not None and (arguments.fen or arguments.host or arguments.join):
        parser.error("a file cannot be opened together with --fen, --host or --join")
    if arguments.fen and arguments.join:
        parser.error("the host chooses the position, so --fen cannot go with --join")
    return arguments
