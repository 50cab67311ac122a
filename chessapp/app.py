"""chessapp: wires the window together and runs it."""

import gc
import os
import signal
import sys
import time
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from chessapp import __version__
from chessapp.models.game_model import GameModel
from chessapp.play.match import Match
from chessapp.resource_files import resource_path
from chessapp.translation import use_translator
from chessapp.ui.all_features import FEATURES
from chessapp.ui.common.appearance import apply_appearance
from chessapp.ui.common.folders import settings_folder
from chessapp.ui.common.settings import Settings
from chessapp.ui.shell.crash import install_crash_reporting
from chessapp.ui.shell.main_window import MainWindow


def build_window(arguments: Namespace, now: Callable[[], float] = time.monotonic) -> MainWindow:
    """The whole window. `now` is the clocks' time source."""
    use_translator(QCoreApplication.translate)
    settings = Settings(settings_folder() / "settings.ini")
    apply_appearance(settings.preferences.appearance)
    window = MainWindow(settings, Match(GameModel(), now))
    window.setWindowIcon(QIcon(str(resource_path("app-icon.svg"))))
    window.model.setParent(window)
    features = [kind(window) for kind in FEATURES]
    # Last, so that the features store the clocks and take their leave of a peer first.
    window.closing.connect(window.match.close)
    for feature in features:
        feature.on_launch(arguments)
    return window


def main() -> int:
    arguments = parse_arguments(sys.argv[1:])
    # Fusion is the one style that obeys a palette on every platform.
    application = QApplication([*sys.argv, "-style", "fusion"])
    application.setApplicationName("chessapp")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("chessapp")
    install_crash_reporting()
    window = build_window(arguments)
    # What has been loaded stays for good, and a collection that went through it would drop frames.
    gc.freeze()
    gc.enable()
    # Python would notice Ctrl-C only at its next line, and an idle window runs none.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if os.environ.get("CHESSAPP_SMOKE_TEST"):
        from chessapp import smoke

        smoke.start(window)
    return application.exec()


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
