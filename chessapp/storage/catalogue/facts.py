"""What the library keeps beside a game, so that it can be found without being read."""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.game.time_control import base_time, increment
from chessapp.notation.fen import write_fen
from chessapp.pgn.tags import usual_start
from chessapp.review.openings import opening_book
from chessapp.review.signature import is_signed
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD
from chessapp.storage.catalogue.line import line_to
from chessapp.storage.folding import folded

NO_NOTES, HAS_NOTES, HAS_SCORES, IS_REVIEWED = range(4)

_ONLINE_ID = re.compile(
    # Eight small letters are the name of a page, such as "analysis".
    r"lichess\.org/(?![a-z]{8})([A-Za-z0-9]{8})(?:[A-Za-z0-9]{4})?(?:/white|/black)?(?:#\d+)?$"
    r"|chess\.com/(?:analysis/)?(?:game/)?(live|daily)(?:/game)?/(\d+)"
)
_YEAR_FIRST = re.compile(r"([0-9]{4})(?:[-./ ]([0-9]{1,2})(?:[-./ ]([0-9]{1,2}))?)?(?![0-9])")
_YEAR_LAST = re.compile(r"(?:([0-9]{1,2})\.([0-9]{1,2})\.|.*\D)([0-9]{4})$")
_TIME_OR_SCORE = re.compile(r"\[%[a-z]+ [-+#.,:0-9]+\]")
_USUAL_MOVES, _SLOWEST_PACE = 40, 10**9


class Facts(NamedTuple):
    """Columns of the `games` table."""

    identity: int
    """Equal for two copies of one game, whatever their notes."""
    day: int
    pace: int | None
    """Seconds for 40 moves."""
    notes: int
    remarks: int
    """A hash of the notes other than times and scores, or 0 if there are none."""
    white_rating: int | None
    black_rating: int | None
    opening: str
    start: str | None
    line: bytes


def facts_of(game: Game) -> Facts:
    nodes = [game.root, *game.root.descendants()]
    notes = IS_REVIEWED if is_signed(game) else notes_in([node.comment for node in nodes])
    if any(node.nags or node.comment_before or len(node.children) > 1 for node in nodes):
        notes = max(notes, HAS_NOTES)
    start = None if game.start == usual_start(STANDARD) else write_fen(game.start)
    return facts_from(game.tags, start, game.position, notes, _remarks_in(game, nodes))


def facts_from(tags: dict[str, str], start: str | None, end: Position, notes: int, remarks: int = 0) -> Facts:
    line, opening = line_to(end), opening_book().opening_on_the_way_to(end)
    day = day_of(tags.get("Date", "")) or day_of(tags.get("UTCDate", ""))
    players = [_letters_of(tags.get(side, "")) for side in ("White", "Black")]
    known_by = f"{players} {day} {start}"
    if not (line and any(players)):
        # The chapters of a study or a repertoire differ in little else.
        known_by += (
            f"{[_letters_of(tags.get(name, '')) for name in ('Event', 'Round')]} {0 if line else remarks}"
        )
    return Facts(
        _hash_of(_online_id(tags, start) or known_by.encode() + line),
        day,
        _pace_of(tags.get("TimeControl", "")),
        notes,
        remarks,
        _rating_of(tags.get("WhiteElo", "")),
        _rating_of(tags.get("BlackElo", "")),
        "" if opening is None else f"{opening.eco} {opening.name}",
        start,
        line,
    )


def notes_in(comments: Sequence[str]) -> int:
    return HAS_SCORES if "[%eval " in "".join(comments) else HAS_NOTES if any(comments) else NO_NOTES


@lru_cache(maxsize=5000)
def day_of(text: str) -> int:
    """As the number YYYYMMDD, with zeros for what is not known or could be read in two ways."""
    if found := _YEAR_FIRST.match(text := text.strip()[:40]):
        year, month, day = (int(part or 0) for part in found.groups())
    elif found := _YEAR_LAST.match(text):
        day, month, year = (int(part or 0) for part in found.groups())
    else:
        return 0
    try:
        date(year, month or 1, day or 1)
    except ValueError:
        month = day = 0
    return 10_000 * year + 100 * month + day


def _remarks_in(game: Game, nodes: list[Node]) -> int:
    main_line, remarks = {game.root, *game.root.continuation()}, []
    for node in nodes:
        words = _TIME_OR_SCORE.sub(" ", f"{node.comment_before} {node.comment}").split()
        if words or node.nags or node not in main_line:
            remarks.append((node.ply, node.san, "".join(words), sorted(node.nags)))
    return _hash_of(ascii(remarks).encode()) if remarks else 0


def _hash_of(data: bytes) -> int:
    return int.from_bytes(blake2b(data, digest_size=8).digest(), signed=True)


def _online_id(tags: dict[str, str], start: str | None) -> bytes:
    """With the start, since exercises that were cut from one game all name it."""
    for name in ("Site", "Link", "LichessURL"):
        if "/" in (address := tags.get(name, "")) and (found := _ONLINE_ID.search(address)):
            return f"{found.groups()} {start}".encode()
    return b""


@lru_cache(maxsize=5000)
def _letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, folded(name)))


@lru_cache(maxsize=500)
def _pace_of(control: str) -> int | None:
    base = base_time(control)
    return None if base is None else round(min(base + _USUAL_MOVES * increment(control), _SLOWEST_PACE))


def _rating_of(text: str) -> int | None:
    digits = text.strip(" ?")
    return int(digits) or None if digits.isdecimal() and len(digits) <= 4 else None
