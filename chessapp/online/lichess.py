"""lichess.org streams a player's games, as one line of JSON each."""

import json
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote, urlencode

from chessapp.online.lichess_game import is_played_here, pgn_of
from chessapp.online.site import MISSHAPEN, Batch, Site, Waiting

_ASKED = {"clocks": "true", "evals": "true", "ongoing": "true", "sort": "dateAsc"}
_GOING_ON = ("created", "started")
_NEVER_BEGUN = ("aborted", "noStart")
_LONGEST_LINE = 2_000_000
_SECONDS_A_BATCH, _MOST_IN_A_BATCH = 1.0, 100


class Lichess(Site):
    """Its bookmark is the `since` of the next request."""

    name = "lichess"
    address = "https://lichess.org"

    def _games_of(self, player: str, bookmark: str) -> Iterator[Batch | Waiting]:
        query = urlencode(_ASKED | ({"since": bookmark} if bookmark.isdecimal() else {}))
        path, stream = f"/api/games/user/{quote(player, safe='')}?{query}", _Stream(bookmark)
        rest, due = b"", 0.0
        try:
            for part in self._get(path, {"Accept": "application/x-ndjson"}):
                if isinstance(part, Waiting):
                    yield part
                    continue
                *lines, rest = (rest + part.body).split(b"\n")
                self._check_size(len(rest), _LONGEST_LINE)
                for line in lines:
                    stream.read(line)
                    if len(stream.games) >= _MOST_IN_A_BATCH or time.monotonic() >= due:
                        yield stream.take()
                        due = time.monotonic() + _SECONDS_A_BATCH
                yield Waiting()
            stream.read(rest)
        except Exception:
            if stream.games or stream.other_variants:
                yield stream.take()
            raise
        yield stream.take(is_whole=True)


class _Stream:
    """`since` goes by a game's start, so the bookmark stays before any game that has not ended."""

    def __init__(self, bookmark: str) -> None:
        self.games: list[str] = []
        self.other_variants = self.unreadable = 0
        self._bookmark = bookmark
        self._starts: list[int] = []
        self._unfinished: list[int] = []
        self._is_in_order = True

    def read(self, line: bytes) -> None:
        if not line.strip():
            return
        game: dict[str, Any] = json.loads(line)
        start, status = int(game["createdAt"]), game["status"]
        if status in _GOING_ON:
            self._unfinished.append(start)
        elif not is_played_here(game):
            self.other_variants += 1
        elif status not in _NEVER_BEGUN:
            try:
                self.games.append(pgn_of(game))
            except MISSHAPEN:
                self.unreadable += 1
        self._is_in_order = self._is_in_order and all(start >= last for last in self._starts[-1:])
        self._starts.append(start)

    def take(self, is_whole: bool = False) -> Batch:
        pgn = "".join(self.games).encode()
        batch = Batch(pgn, self._next_since(is_whole), self.other_variants, self.unreadable)
        self.games, self.other_variants, self.unreadable = [], 0, 0
        return batch

    def _next_since(self, is_whole: bool) -> str:
        if is_whole and self._starts:
            return str(min([max(self._starts) + 1, *self._unfinished]))
        if self._is_in_order and len(self._starts) > 1:
            # A game that is still to come may have begun in the same instant as the last.
            return str(min([self._starts[-1], *self._unfinished]))
        return self._bookmark
