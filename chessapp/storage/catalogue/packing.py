"""An imported game as a small row, which stays so until the game is first saved."""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from chessapp.game.game import Game
from chessapp.game.results import game_result
from chessapp.pgn.plain import PlainGame, read_plain
from chessapp.pgn.reader import read_game
from chessapp.pgn.splitter import GameText
from chessapp.pgn.tags import variant_of
from chessapp.storage.catalogue.facts import Facts, facts_from, facts_of, notes_in
from chessapp.storage.catalogue.line import play_line
from chessapp.storage.file_work import has_game
from chessapp.storage.folding import folded
from chessapp.storage.game_record import from_record, to_record
from chessapp.translation import translate

COLUMNS = (*Facts._fields, "white", "black", "event", "date", "result", "variant", "plies", "words", "record")
Row = tuple[Any, ...]
"""The values of `COLUMNS`."""

_LISTED_TAGS = ("White", "Black", "Event", "Date")
_NEEDED_TO_UNPACK = [COLUMNS.index(name.lower()) for name in ("record", "line", "result", *_LISTED_TAGS)]
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Packed(NamedTuple):
    """What came of some games. It holds only what `marshal` takes."""

    rows: list[Row]
    faulty: list[tuple[Any, ...]]
    """Each game that has problems, as a `GameText`'s tuple: only the window can word them in its language."""
    other_variants: int
    unreadable: int


def pack(texts: Iterable[GameText]) -> Packed:
    rows: list[Row] = []
    faulty: list[tuple[Any, ...]] = []
    other_variants = unreadable = 0
    for text in texts:
        if (plain := read_plain(text)) is not None:
            rows.append(_plain_row(plain))
            continue
        read = read_game(text)
        if read.problems:
            faulty.append(text.to_tuple())
        if has_game(read):
            rows.append(row_for(read.game))
        elif variant_of(read.game.tags.get("Variant", "")) is None:
            other_variants += 1
        else:
            unreadable += 1
    return Packed(rows, faulty, other_variants, unreadable)


def row_for(game: Game) -> Row:
    record = zlib.compress(to_record(game).encode())
    return _row(facts_of(game), game.tags, game_result(game), game.start.variant.name, record)


def game_in(row: Row) -> Game:
    record, line, result, *tags = map(row.__getitem__, _NEEDED_TO_UNPACK)
    return unpacked(record, line, result, tags)


def unpacked(record: bytes, line: bytes, result: str, listed_tags: Sequence[str]) -> Game:
    """Raises a ValueError or a TypeError if it is damaged."""
    try:
        text = (record if record.startswith(b"[") else zlib.decompress(record)).decode()
    except zlib.error as error:
        raise ValueError(translate("storage", "Its record is damaged")) from error
    if not text.startswith("["):
        return from_record(text)
    tags, *comments = json.loads(text)
    listed = {name: value for name, value in zip(_LISTED_TAGS, listed_tags, strict=True) if value}
    plain = PlainGame(listed | tags, result)
    play_line(plain.position, line)
    plain.comments.extend(comments)
    return plain.game()


def _plain_row(game: PlainGame) -> Row:
    """The record leaves out what the other columns hold."""
    tags = {name: value for name, value in game.tags.items() if not (value and name in _LISTED_TAGS)}
    record = _to_json([tags, *game.comments]).encode()
    facts = facts_from(game.tags, None, game.position, notes_in(game.comments))
    packed = zlib.compress(record) if game.comments else record
    return _row(facts, game.tags, game.result, game.position.variant.name, packed)


def _row(facts: Facts, tags: dict[str, str], result: str, variant: str, record: bytes) -> Row:
    words = folded(" ".join([*tags.values(), result, variant]))
    listed = [tags.get(name, "") for name in _LISTED_TAGS]
    return (*facts, *listed, result, variant, len(facts.line) // 2, words, record)
