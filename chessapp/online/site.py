"""What the chess sites have in common: names, requests, and waiting when they say so."""

import re
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from http import HTTPStatus
from math import ceil
from typing import ClassVar, NamedTuple

from chessapp import __version__
from chessapp.storage.errors import StorageError
from chessapp.translation import translate

_NAME = re.compile(r"(?:.*/@/|.*/member/|@)?([A-Za-z0-9][A-Za-z0-9_-]{1,39})(?:/[\w/]*)?", re.ASCII)
_LONGEST_TYPED = 200
_MOST_TRIES = 3
_SECONDS_A_STEP = 0.05
MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
"""What comes of reading JSON that is not as its site describes it."""


class FetchError(StorageError):
    """Its message is for the user. What had arrived before it is kept."""


class NotFoundError(FetchError):
    pass


class Part(NamedTuple):
    """What has come of a reply since the last part. The status is 0 until the server has answered."""

    status: int = 0
    etag: str = ""
    body: bytes = b""


Transport = Callable[[str, Mapping[str, str]], Generator[Part, None, None]]
"""Gets an address with those headers. It yields often, and raises a ConnectionError."""


class Batch(NamedTuple):
    pgn: bytes
    bookmark: str
    """Where the next fetch may begin, once these games are stored."""
    other_variants: int = 0
    unreadable: int = 0


class Waiting(NamedTuple):
    seconds: int = 0
    """Until the site may be asked again. 0 while a reply is awaited."""


class Site:
    """It makes one request at a time. Keep it, so that a wait also holds for the next fetch."""

    name: ClassVar[str]
    address: ClassVar[str]
    seconds_to_wait: ClassVar[float] = 60

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._not_before = 0.0

    def games_of(self, player: str, bookmark: str) -> Generator[Batch | Waiting, None, None]:
        """The finished games that the bookmark does not cover. Raises a FetchError."""
        try:
            yield from self._games_of(player, bookmark)
        except NotFoundError as error:
            text = translate("online", "{site} has no player called {name}")
            raise FetchError(text.format(site=self.name, name=player)) from error
        except MISSHAPEN as error:
            text = translate("online", "The reply from {site} was cut off, or is not a list of games")
            raise FetchError(text.format(site=self.name)) from error

    def _games_of(self, player: str, bookmark: str) -> Iterator[Batch | Waiting]:
        raise NotImplementedError

    def _get(self, path: str, headers: Mapping[str, str]) -> Iterator[Part | Waiting]:
        """The parts of a good reply, or of one that says that nothing has changed."""
        for _ in range(_MOST_TRIES):
            while (left := self._not_before - time.monotonic()) > 0:
                yield Waiting(ceil(left))
                time.sleep(_SECONDS_A_STEP)
            if (yield from self._try(path, {"User-Agent": f"chessapp/{__version__}", **headers})):
                return
        text = translate("online", "{site} is getting too many requests. Try again later")
        raise FetchError(text.format(site=self.name))

    def _try(self, path: str, headers: Mapping[str, str]) -> Generator[Part | Waiting, None, bool]:
        try:
            with closing(self._transport(self.address + path, headers)) as parts:
                for part in parts:
                    if part.status == HTTPStatus.TOO_MANY_REQUESTS:
                        self._not_before = time.monotonic() + self.seconds_to_wait
                        return False
                    self._check(part.status)
                    yield part if part.status else Waiting()
        except ConnectionError as error:
            text = translate("online", "The connection to {site} failed: {cause}")
            raise FetchError(text.format(site=self.name, cause=error)) from error
        return True

    def _check(self, status: int) -> None:
        if status not in (0, HTTPStatus.OK, HTTPStatus.NOT_MODIFIED):
            kind = NotFoundError if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE) else FetchError
            text = translate("online", "{site} answered with error {status}. Try again later")
            raise kind(text.format(site=self.name, status=status))

    def _check_size(self, size: int, most: int) -> None:
        if size > most:
            text = translate("online", "A reply from {site} is larger than the limit of {size} MB")
            raise FetchError(text.format(site=self.name, size=most // 10**6))


def account_name(typed: str) -> str | None:
    """From a name, an @name or the address of a profile. None if it is none of those."""
    found = _NAME.fullmatch(typed.strip()) if len(typed) <= _LONGEST_TYPED else None
    return None if found is None else found[1]
