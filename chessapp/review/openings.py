"""The names of openings, by position, so that a transposition is named like the usual move order.

The data is the OCN catalogue by Club d'Escacs Figueres (CC BY 4.0), from the ocn-chess package.
"""

import csv
from collections.abc import Iterator
from functools import cache
from importlib import resources
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.notation.fen import parse_fen, write_epd
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD

_DEEPEST_PLY = 40
_ROWS_A_STEP = 250
_FEWEST_SEQUELS = 2
"""Many a trap or a joke has a name too, but nothing is built on it."""


class Opening(NamedTuple):
    eco: str
    name: str


class Theory(NamedTuple):
    """What the catalogue makes of a position."""

    is_gambit: bool
    is_established: bool
    """Several of its lines go on from there."""


class OpeningBook:
    def __init__(self) -> None:
        self._by_position: dict[str, Opening] = {}
        self._gambits: set[str] = set()
        self._established: set[str] = set()
        self._by_key: dict[int, Opening] = {}

    def read(self) -> Iterator[None]:
        """The first time, this takes a fifth of a second, in steps of a few milliseconds."""
        if self._by_position:
            return
        # The catalogue's own entries span ranges of ECO codes and abbreviate ("KID"). Its table of
        # cross-references gives each position the one code and the full name that players know.
        named: dict[str, Opening] = {}
        for rows in _batches("ocn-1.lichess-xref.tsv", "ocn1", "match_kind", "lichess_eco", "lichess_name"):
            named |= {code: Opening(eco, name) for code, match, eco, name in rows if match == "exact"}
            yield
        by_position: dict[str, Opening] = {}
        lines: list[tuple[str, str]] = []
        for rows in _batches("ocn-1.positions.tsv", "moves_uci", "fen_key", "ocn1", "canonical_name"):
            by_position |= {fen: named[code] for _, fen, code, _ in rows if code in named}
            self._gambits |= {
                fen for _, fen, code, name in rows if "gambit" in f"{name} {named.get(code)}".lower()
            }
            lines += [(moves, fen) for moves, fen, *_ in rows]
            yield
        # In this order, a line is followed by those that go on from it.
        lines.sort()
        pairs = zip(lines, lines[_FEWEST_SEQUELS:], strict=False)
        self._established = {fen for (moves, fen), (sequel, _) in pairs if sequel.startswith(f"{moves} ")}
        self._by_position = by_position

    def names_for(self, game: Game) -> "GameOpenings":
        self._finish_reading()
        return GameOpenings(self, game)

    def theory_of(self, position: Position) -> Theory:
        self._finish_reading()
        fen = write_epd(position.setup())
        return Theory(fen in self._gambits, fen in self._established)

    def opening_in(self, position: Position) -> Opening | None:
        return self._by_position.get(write_epd(position.setup()))

    def opening_on_the_way_to(self, position: Position) -> Opening | None:
        """As `GameOpenings.at`, from the position's history. Slow the first time, and then very quick."""
        if not self._by_key:
            self._finish_reading()
            self._by_key = {Position(parse_fen(fen)).key: each for fen, each in self._by_position.items()}
        keys = [*[ply.key for ply in position.history[: _DEEPEST_PLY + 1]], position.key][_DEEPEST_PLY::-1]
        return next(filter(None, map(self._by_key.get, keys)), None) if position.variant is STANDARD else None

    def _finish_reading(self) -> None:
        for _ in self.read():
            pass


class GameOpenings:
    """The opening at each move of one game: that of the last position on the way there that has a name."""

    def __init__(self, book: OpeningBook, game: Game) -> None:
        self._book, self._game = book, game
        self._known: dict[Node, Opening | None] = {}

    def at(self, node: Node) -> Opening | None:
        if self._game.start.variant is not STANDARD:
            return None
        opening = None
        for step in (self._game.root, *node.path()[:_DEEPEST_PLY]):
            # Remembered, because it is asked after every move and reaching a position is the slow part.
            if step not in self._known:
                self._known[step] = self._book.opening_in(self._game.position_at(step))
            opening = self._known[step] or opening
        return opening


@cache
def opening_book() -> OpeningBook:
    return OpeningBook()


def _batches(name: str, *columns: str) -> Iterator[list[tuple[str, ...]]]:
    with (resources.files("ocn") / "data" / name).open(encoding="utf-8") as table:
        rows = csv.reader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        wanted = itemgetter(*map(next(rows).index, columns))
        while batch := [wanted(row) for row in islice(rows, _ROWS_A_STEP)]:
            yield batch
