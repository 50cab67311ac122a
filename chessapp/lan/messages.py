"""What goes over the wire: one JSON object to a line. See docs/development/network-protocol.md."""

import json
from dataclasses import dataclass

from chessapp.lan.actions import Action
from chessapp.lan.causes import Cause
from chessapp.lan.codec import Tagged, from_json, to_json
from chessapp.lan.sheet import ENDINGS, Readings, Sheet
from chessapp.rules.colour import Colour

VERSION = 1


class ProtocolError(Exception):
    """The connection must end. The game is as it was."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.sentence)
        self.cause = cause


class Message(Tagged):
    pass


@dataclass(frozen=True)
class Hello(Message):
    """The guest's first message on every connection."""

    code: str
    ticket: str
    """The guest's own secret. The seat is kept for the first ticket that comes with the right code."""
    name: str
    version: int = VERSION
    endings: int | None = ENDINGS


@dataclass(frozen=True)
class Welcome(Message):
    """The host's answer: the whole game."""

    sheet: Sheet
    seal: str
    """Lets the host recognise this sheet as its own."""
    handled: int
    """The sequence number of the last request that the host has dealt with."""
    clocks: Readings | None
    version: int = VERSION


@dataclass(frozen=True)
class Recall(Message):
    """Hands a later sheet back to a host that was killed before it had stored it."""

    sheet: Sheet
    seal: str


@dataclass(frozen=True)
class Request(Message):
    """Something that the guest does. It is sent on each new connection until it has been dealt with."""

    sequence: int
    token: str
    action: Action
    thought: int = 0
    """For how many milliseconds the guest saw its clock run."""


@dataclass(frozen=True)
class Event(Message):
    """An action, by either side, that the host has applied."""

    sequence: int
    token: str
    by: Colour
    action: Action
    seal: str
    clocks: Readings | None


@dataclass(frozen=True)
class Refusal(Message):
    sequence: int
    text: str


@dataclass(frozen=True)
class Ping(Message):
    seen: int
    """The sequence number of the sender's sheet."""


@dataclass(frozen=True)
class Bye(Message):
    cause: Cause
    text: str
    version: int = VERSION


def encode(message: Message) -> bytes:
    return json.dumps(to_json(message), separators=(",", ":")).encode() + b"\n"


def decode(line: bytes) -> Message:
    try:
        fields = json.loads(line.decode())
        # Looked at first, since another version's messages may have any other shape.
        if isinstance(fields, dict) and fields.get("version", VERSION) != VERSION:
            raise ProtocolError(Cause.VERSION)
        return from_json(Message, fields)
    except (ValueError, RecursionError) as error:
        raise ProtocolError(Cause.MALFORMED) from error
