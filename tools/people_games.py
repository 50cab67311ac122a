"""Reads the games that weights and the opening book are learnt from."""

import argparse
import lzma
from collections.abc import Iterator
from pathlib import Path

from chessapp.game.game import Game
from chessapp.pgn.reader import read_games
from chessapp.rules.setup import starting_setup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", type=Path, help="rated games, as .pgn or .pgn.xz")
    parser.add_argument(
        "--leave-out", type=Path, nargs="*", default=[], help="files of games that are kept for measuring"
    )


def games_to_learn_from(arguments: argparse.Namespace) -> Iterator[Game]:
    left_out = {_moves_of(game) for path in arguments.leave_out for game in games_in(path)}
    return (game for game in games_in(arguments.games) if _moves_of(game) not in left_out)


def games_in(path: Path) -> Iterator[Game]:
    """Those that were read without a fault, and began from the usual position."""
    text = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    start = starting_setup()
    return (read.game for read in read_games(text) if not read.problems and read.game.start == start)


def ratings_of(game: Game) -> tuple[int, int]:
    """Indexed by `Colour.index`."""
    return int(game.tags["WhiteElo"]), int(game.tags["BlackElo"])


def _moves_of(game: Game) -> str:
    return " ".join(node.san for node in game.root.continuation())
