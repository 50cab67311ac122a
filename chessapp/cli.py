"""chessapp-cli: the command line, with no Qt. Exit status: 0 fine, 1 bad input, 2 a wrong call."""

import io
import sys
from argparse import ArgumentParser, ArgumentTypeError
from importlib import import_module
from keyword import iskeyword

from chessapp import __version__
from chessapp.commands.closed_pipes import standard_pipes
from chessapp.notation.errors import NotationError
from chessapp.storage.errors import StorageError

_DEEPEST_PERFT = 20


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows pipes default to its legacy code page and CRLF.
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        with standard_pipes():
            return _run(argv)
    except BrokenPipeError:
        # The reader has had enough.
        return 0
    except KeyboardInterrupt:
        return 130


def _run(argv: list[str] | None) -> int:
    parser = _parser()
    arguments, rest = parser.parse_known_args(argv)
    # argparse has stopped looking for moves once an option follows the file.
    if arguments.command == "explore" and not any(word.startswith("--") for word in rest):
        arguments.moves += rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if arguments.command == "review" and arguments.engine_arg and not arguments.engine:
        parser.error("--engine-arg needs --engine")
    try:
        # Imported by name, so that no command waits for another's modules to load.
        module = arguments.command + "_" * iskeyword(arguments.command)
        status: int = import_module(f"chessapp.commands.{module}").run(arguments)
    except (NotationError, StorageError) as error:
        print(f"chessapp-cli: {error}", file=sys.stderr)
        return 1
    return status


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="chessapp-cli", description="Chess tools for the command line.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"chessapp {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    perft = commands.add_parser("perft", help="count the move sequences of a given length")
    perft.add_argument("depth", type=_depth)
    _add_start_options(perft)
    perft.add_argument("--divide", action="store_true", help="also count each first move apart")

    position = commands.add_parser("position", help="play moves, then describe the position as JSON")
    _add_start_options(position)
    position.add_argument("moves", nargs="*", metavar="MOVE", help="in UCI or SAN")

    pgn = commands.add_parser("pgn", help="write every game of a file as clean export PGN")
    pgn.add_argument("file", metavar="FILE")

    review = commands.add_parser("review", help="mark the mistakes in every game of a file, and say why")
    review.add_argument("file", metavar="FILE")
    review.add_argument("--engine", metavar="PATH", help="a UCI engine to use instead of the built-in one")
    review.add_argument(
        "--engine-arg",
        action="append",
        default=[],
        metavar="ARG",
        help="one argument for that engine, as in --engine-arg=--uci; may be repeated",
    )

    commands.add_parser("puzzles", help="print the puzzles that ship, as CSV in lichess's columns")

    adding = commands.add_parser("import", help="add games to the library, but none that it has")
    adding.add_argument("files", nargs="+", metavar="FILE")

    commands.add_parser("export", help="write every game of the library as PGN")

    explore = commands.add_parser("explore", help="count what a file's games played in a position, as JSON")
    explore.add_argument("file", metavar="FILE")
    explore.add_argument("moves", nargs="*", metavar="MOVE", help="in UCI or SAN")
    _add_start_options(explore)

    commands.add_parser("uci", help="run the built-in engine")

    # With no help text it is left out of the list of commands.
    commands.add_parser("_guard").add_argument("process", type=_process_id)
    commands.add_parser("_pack")
    return parser


def _add_start_options(parser: ArgumentParser) -> None:
    parser.add_argument("--fen", help="the position to start from")
    parser.add_argument("--chess960", action="store_true", help="castle by the rules of Chess960")


def _depth(text: str) -> int:
    if not text.isdecimal() or int(text) > _DEEPEST_PERFT:
        raise ArgumentTypeError(f"must be a whole number from 0 to {_DEEPEST_PERFT}, not {text!r}")
    return int(text)


def _process_id(text: str) -> int:
    # To the system, 0 and below mean whole groups of other processes.
    if not text.isdecimal() or int(text) <= 1:
        raise ArgumentTypeError(f"{text!r} is not a process id")
    return int(text)


if __name__ == "__main__":
    sys.exit(main())
