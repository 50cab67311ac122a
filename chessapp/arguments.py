"""What the window's command line may hold."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence

from chessapp import __version__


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
