"""The explorer's built-in book, as tools/count_results.py wrote it.

A line is a position, the number of games in it, and each move with its games, wins, draws and losses.
"""

from functools import cache

from chessapp.notation.fen import write_epd
from chessapp.notation.san import parse_san
from chessapp.resource_files import resource_path
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD
from chessapp.storage.catalogue.explorer import Continuation, Explored


def explore_book(position: Position) -> Explored:
    line = _lines().get(write_epd(position.setup()), "0") if position.variant is STANDARD else "0"
    games, *entries = line.split("\t")
    moves = [
        Continuation(parse_san(position, san), san, *map(int, counts))
        for san, *counts in map(str.split, entries)
    ]
    return Explored(int(games), moves)


@cache
def _lines() -> dict[str, str]:
    lines = resource_path("explorer-book.tsv").read_text("ascii").splitlines()
    return {position: rest for position, _, rest in (line.partition("\t") for line in lines)}
