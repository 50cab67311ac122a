"""chess.com lists the months in which a player's games ended, and gives each month as a whole."""

import json
import re
from collections.abc import Generator, Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from chessapp.online.site import Batch, FetchError, NotFoundError, Site, Waiting
from chessapp.translation import translate

_MONTH = re.compile(r"/([0-9]{4}/[0-9]{2})$")
_ETAG = re.compile(r"[ -~]{1,200}")
_RULES_PLAYED = ("chess", "chess960")
_LARGEST_REPLY = 100_000_000
_MONTHS_ASKED_AGAIN = 2
"""The site's cache may be a day behind, so the month before the last may still have grown."""


class ChessCom(Site):
    """Its bookmark is JSON: the ETags of the last months that were fetched."""

    name = "chess.com"
    address = "https://api.chess.com"

    def _games_of(self, player: str, bookmark: str) -> Iterator[Batch | Waiting]:
        path, etags = f"/pub/player/{quote(player.lower(), safe='')}/games", _etags_in(bookmark)
        listing, _ = yield from self._get_json(f"{path}/archives")
        # Only the months are taken, so that a reply cannot send the program to another address.
        months = {found[1] for address in listing["archives"] if (found := _MONTH.search(address))}
        first, missing = min(etags, default=""), list[str]()
        yield Batch(b"", bookmark)
        for month in sorted(month for month in months if month >= first):
            try:
                reply, etag = yield from self._get_json(f"{path}/{month}", etags.get(month, ""))
            except NotFoundError:
                missing.append(month)
                continue
            if reply is None:
                continue
            if not missing:
                etags = dict(sorted((etags | {month: etag}).items())[-_MONTHS_ASKED_AGAIN:])
            games = [game for game in reply["games"] if game["rules"] in _RULES_PLAYED]
            pgn = "\n\n".join(game["pgn"] for game in games if "pgn" in game).encode(errors="replace")
            yield Batch(pgn, json.dumps(etags), len(reply["games"]) - len(games))
        if missing:
            text = translate("online", "{site} did not give the games of {months}. Try again later")
            raise FetchError(text.format(site=self.name, months=", ".join(missing[:5])))

    def _get_json(self, path: str, etag: str = "") -> Generator[Waiting, None, tuple[Any, str]]:
        """With its ETag. None if it has not changed."""
        body, has_changed = bytearray(), True
        for part in self._get(path, {"If-None-Match": etag} if _ETAG.fullmatch(etag) else {}):
            if isinstance(part, Waiting):
                yield part
                continue
            body += part.body
            self._check_size(len(body), _LARGEST_REPLY)
            etag, has_changed = part.etag, part.status != HTTPStatus.NOT_MODIFIED
            yield Waiting()
        return json.loads(body) if has_changed else None, etag


def _etags_in(bookmark: str) -> dict[str, str]:
    with suppress(ValueError, AttributeError):
        return {month: str(etag) for month, etag in json.loads(bookmark).items()}
    return {}
