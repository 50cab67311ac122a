"""What was played in a position, and how it went."""

import sqlite3
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from chessapp.notation.san import write_san
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.storage.catalogue.line import PASS, move_coded
from chessapp.storage.catalogue.scan import BLOCK_BITS, NO_MOVE, RESULTS, PositionScan, block_entry
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.database import Database
from chessapp.storage.errors import DiskFullError, LibraryBusyError, ReadOnlyError, UnreadableGameError

_BLOCKS_PER_STEP = 16
_STORED = "SELECT lines FROM search_blocks WHERE block = ? AND source = ?"


class Continuation(NamedTuple):
    move: Move
    san: str
    games: int
    white: int
    draws: int
    black: int


class Explored(NamedTuple):
    """A game counts once, where its main line first reaches the position. It may end there."""

    games: int
    moves: list[Continuation]
    """The commonest first."""
    ids: Sequence[int] = ()
    """Of the games, the last to be added first."""


def explore(database: Database, selection: Selection, position: Position) -> Generator[None, None, Explored]:
    scan = PositionScan(position)
    for number, block in search_blocks(database, selection):
        try:
            scan.search(number, block)
        except (ValueError, IndexError) as error:
            raise UnreadableGameError(str(error)) from error
        if number % _BLOCKS_PER_STEP == _BLOCKS_PER_STEP - 1:
            yield None
    results = defaultdict[int, list[int]](lambda: [0] * len(RESULTS))
    for tally, count in scan.counts.items():
        results[tally // len(RESULTS)][tally % len(RESULTS)] = count
    moves = [
        Continuation(move := move_coded(position, code), write_san(position, move), sum(counts), *counts[:3])
        for code, counts in results.items()
        if code not in (NO_MOVE, PASS)
    ]
    return Explored(len(scan.games), commonest_first(moves), scan.games[::-1])


def commonest_first(moves: list[Continuation]) -> list[Continuation]:
    return sorted(moves, key=lambda each: (-each.games, each.san))


def search_blocks(database: Database, selection: Selection) -> Iterator[tuple[int, bytes]]:
    """A block is made when it is first wanted, and kept until one of its games changes."""
    source = blake2b(repr(selection).encode(), digest_size=8).hexdigest()
    with database.reading() as connection:
        (last,) = connection.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()
    for number in range((last >> BLOCK_BITS) + 1):
        with database.reading() as connection:
            stored = connection.execute(_STORED, [number, source]).fetchone()
        yield number, stored[0] if stored else _new_block(database, selection, source, number)


def _new_block(database: Database, selection: Selection, source: str, number: int) -> bytes:
    build = partial(_lines_in, selection, number)
    with suppress(ReadOnlyError, DiskFullError, LibraryBusyError), database.writing() as connection:
        # In the transaction that stores it, so that no game can change in between.
        block = build(connection)
        connection.execute("INSERT OR REPLACE INTO search_blocks VALUES (?, ?, ?)", [number, source, block])
        return block
    with database.reading() as connection:
        return build(connection)


def _lines_in(selection: Selection, number: int, connection: sqlite3.Connection) -> bytes:
    clauses, values = selection.clauses(number << BLOCK_BITS, (number + 1 << BLOCK_BITS) - 1)
    rows = connection.execute(f"SELECT id, result, variant, start, line {clauses} AND line NOT NULL", values)
    return b"".join([block_entry(*row) for row in rows.fetchall()])
