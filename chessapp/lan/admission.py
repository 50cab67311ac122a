"""Who is let in."""

import hmac
import secrets
from collections import Counter
from collections.abc import Callable

from chessapp.lan.causes import Cause
from chessapp.lan.channel import Channel
from chessapp.lan.messages import Hello, ProtocolError

CODE_LENGTH = 6
TRIES, LOCK_SECONDS = 5, 60.0
MOST_WAITING = 32
# Nothing that is easily misread: no 0 or O, and no 1, I or L.
_CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_MOST_ADDRESSES = 256


def new_code() -> str:
    return "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(CODE_LENGTH))


def tidy_code(text: str) -> str:
    """Case, spaces and dashes make no difference."""
    return "".join(filter(str.isalnum, text)).upper()[: 2 * CODE_LENGTH]


def is_same_secret(given: str, known: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), known.encode(errors="replace"))


class Admission:
    """Callers wait here until they have said hello. Waiting holds no seat, and keeps nobody else out."""

    def __init__(self, code: str, ticket: str | None, now: Callable[[], float]) -> None:
        self.code, self.ticket = code, ticket
        self.waiting: list[Channel] = []
        self._now = now
        self._wrong_tries: dict[str, list[float]] = {}

    def queue(self, channel: Channel) -> None:
        if len(self.waiting) >= MOST_WAITING:
            ((busiest, _),) = Counter(each.address for each in self.waiting).most_common(1)
            next(each for each in self.waiting if each.address == busiest).close(Cause.CROWDED)
        self.waiting.append(channel)

    def admit(self, address: str, hello: Hello) -> None:
        """Raises a ProtocolError unless the seat is, or now becomes, this caller's."""
        if self.ticket is not None and is_same_secret(hello.ticket, self.ticket):
            return
        tries = self._recent_tries(address)
        if len(tries) >= TRIES:
            raise ProtocolError(Cause.TOO_MANY_TRIES)
        if not is_same_secret(tidy_code(hello.code), self.code):
            tries.append(self._now())
            raise ProtocolError(Cause.WRONG_CODE)
        if self.ticket is not None:
            raise ProtocolError(Cause.SEAT_TAKEN)
        if not hello.ticket:
            raise ProtocolError(Cause.MALFORMED)
        self.ticket = hello.ticket

    def _recent_tries(self, address: str) -> list[float]:
        since = self._now() - LOCK_SECONDS
        self._wrong_tries = {
            caller: recent
            for caller, times in self._wrong_tries.items()
            if (recent := [time for time in times if time > since])
        }
        # Beyond that number the addresses share one allowance, so inventing more of them gains nothing.
        has_room = address in self._wrong_tries or len(self._wrong_tries) < _MOST_ADDRESSES
        return self._wrong_tries.setdefault(address if has_room else "", [])
