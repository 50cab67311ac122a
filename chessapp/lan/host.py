"""The end that listens. It puts both players' actions in order, and its clocks count."""

import hmac
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from chessapp.lan.actions import Action, ClaimForfeit, LoseOnTime, Move
from chessapp.lan.admission import Admission, is_same_secret, new_code
from chessapp.lan.causes import Cause
from chessapp.lan.channel import LONGEST_GREETING, LONGEST_MESSAGE, SILENCE_SECONDS, Channel, Wire
from chessapp.lan.codec import to_json
from chessapp.lan.messages import (
    Event,
    Hello,
    Message,
    Ping,
    ProtocolError,
    Recall,
    Refusal,
    Request,
    Welcome,
)
from chessapp.lan.session import FORFEIT_SECONDS, Presence, Session
from chessapp.lan.sheet import Readings, Sheet, plain_name
from chessapp.rules.colour import Colour
from chessapp.rules.refusals import RefusalError
from chessapp.translation import translate

MOST_LAG_SECONDS = 1.0


class SavedHost(NamedTuple):
    sheet: Sheet
    code: str
    key: str
    """Seals the sheets. It never leaves this computer."""
    ticket: str | None = None
    handled: int = 0
    seen: int = 0
    clocks: Readings | None = None


def new_host(sheet: Sheet) -> SavedHost:
    return SavedHost(sheet, new_code(), secrets.token_hex(16))


class Host(Session):
    def __init__(self, saved: SavedHost, now: Callable[[], float]) -> None:
        super().__init__(saved.sheet, now, is_resumed=saved.ticket is not None)
        self._admission = Admission(saved.code, saved.ticket, now)
        self._key, self._handled, self._seen = saved.key, saved.handled, saved.seen
        self._guest_may_claim = self._is_resumed
        """From a long absence until the guest has sent what it did meanwhile."""
        self._last_heard = now()
        self.clocks.reset(self.sheet, self.game, saved.clocks)

    @property
    def colour(self) -> Colour:
        return self.sheet.host_colour

    def saved(self) -> SavedHost:
        admission, clocks = self._admission, self.clocks.readings
        return SavedHost(
            self.sheet, admission.code, self._key, admission.ticket, self._handled, self._seen, clocks
        )

    def connect(self, wire: Wire) -> Channel:
        channel = Channel(wire, self, self._now, LONGEST_GREETING)
        self._admission.queue(channel)
        return channel

    def act(self, action: Action) -> None:
        self._check_flag(self._doubt())
        with suppress(RefusalError):
            if not isinstance(action, ClaimForfeit) or self.presence is Presence.OVERDUE:
                self._apply(self.colour, self.sheet.token, action)
        if self.presence is Presence.AWAITED and self.status.is_over:
            self.presence = Presence.GONE
        self._announce()

    def tick(self) -> None:
        for channel in list(self._admission.waiting):
            channel.check_silence()
        super().tick()
        if self._check_flag(self._doubt()):
            self._announce()

    def end(self, cause: Cause) -> None:
        super().end(cause)
        for channel in list(self._admission.waiting):
            channel.close(cause)

    def on_message(self, channel: Channel, message: Message) -> None:
        match message, channel is self._channel:
            case Hello() as hello, False:
                self._seat(channel, hello)
            case Hello(), True:
                pass
            case Request() as request, True:
                self._handle(request)
            case Recall() as recall, True:
                self._take_back_in(recall)
            case Ping(seen), True:
                self._note_seen(seen)
            case _:
                raise ProtocolError(Cause.MALFORMED)

    def on_closed(self, channel: Channel, cause: Cause) -> None:
        if channel in self._admission.waiting:
            self._admission.waiting.remove(channel)
        elif channel is self._channel:
            # Nobody is charged for the time that it took to notice.
            self._last_heard = channel.heard_at
            with self.clocks.as_of(self._silence()):
                self.clocks.run(None)
        super().on_closed(channel, cause)

    @property
    def _is_delivered(self) -> bool:
        return self._seen >= self.sheet.sequence

    @property
    def _is_guests_time(self) -> bool:
        return self.clocks.running is self.colour.opponent

    def _seat(self, channel: Channel, hello: Hello) -> None:
        is_first = self._admission.ticket is None
        self._admission.admit(channel.address, hello)
        if self._channel is not None and self._channel.number > channel.number:
            # A call that the guest has given up on, read out of order.
            raise ProtocolError(Cause.LOST)
        self._admission.waiting.remove(channel)
        self.sheet = self.sheet.shared_with(hello.endings)
        if is_first:
            self.sheet = replace(self.sheet, guest=self.sheet.guest._replace(name=plain_name(hello.name)))
        elif self._channel is not None:
            self._channel.close(Cause.REPLACED)
        elif self._now() - self._last_heard >= FORFEIT_SECONDS - SILENCE_SECONDS:
            self._guest_may_claim = True
        self._channel, channel.longest = channel, LONGEST_MESSAGE
        self._welcome()

    def _welcome(self) -> None:
        self.presence, self.cause = Presence.PRESENT, None
        self._send(Welcome(self.sheet, self._seal(self.sheet), self._handled, self.clocks.readings))
        self._announce()

    def _take_back_in(self, recall: Recall) -> None:
        if not is_same_secret(recall.seal, self._seal(recall.sheet)):
            raise ProtocolError(Cause.ILLEGAL)
        if recall.sheet.sequence > self.sheet.sequence:
            self.sheet = recall.sheet
            self.clocks.reset(self.sheet, self.game)
        self._welcome()

    def _handle(self, request: Request) -> None:
        if request.sequence <= self._handled:
            return
        self._handled = request.sequence
        is_timed = isinstance(request.action, Move) and self._is_guests_time
        lag = min(max(0.0, self.clocks.elapsed - request.thought / 1000), MOST_LAG_SECONDS) if is_timed else 0
        self._check_flag(lag if is_timed else self._doubt())
        try:
            if isinstance(request.action, ClaimForfeit) and not self._guest_may_claim:
                raise RefusalError(translate("lan", "The host has not been away"))
            self._apply(self.colour.opponent, request.token, request.action, lag)
        except RefusalError as refusal:
            self._send(Refusal(request.sequence, str(refusal)))
        self._announce()

    def _apply(self, by: Colour, token: str, action: Action, lag: float = 0) -> None:
        before, after = self.sheet, self._checker.apply(self.sheet, by, token, action)
        if isinstance(action, Move):
            with self.clocks.as_of(lag):
                self.clocks.complete_move(by)
        elif after.token != before.token:
            self.clocks.reset(after, self._checker.game_of(after))
        elif after.ending is not None:
            self.clocks.run(None)
        readings = self.clocks.readings
        self.sheet = after.timed(by, readings)
        self._send(Event(after.sequence, token, by, action, self._seal(self.sheet), readings))

    def _check_flag(self, seconds_ago: float) -> bool:
        with self.clocks.as_of(seconds_ago):
            loser = self.clocks.flagged()
        if loser is not None:
            self._apply(loser, self.sheet.token, LoseOnTime())
        return loser is not None

    def _doubt(self) -> float:
        """How long ago the guest may have made a move that has not arrived yet."""
        return max(MOST_LAG_SECONDS, self._silence()) if self._is_guests_time else 0.0

    def _silence(self) -> float:
        return 0.0 if self._channel is None else self._now() - self._channel.heard_at

    def _note_seen(self, seen: int) -> None:
        self._guest_may_claim = False
        is_news, self._seen = seen != self._seen, seen
        if is_news and self.status.is_over:
            self._announce()

    def _seal(self, sheet: Sheet) -> str:
        fields = to_json(sheet)
        if sheet.endings is None:
            # So that a seal given out by version 1.0 still holds after an update.
            del fields["endings"]
        return hmac.new(self._key.encode(), json.dumps(fields).encode(), "sha256").hexdigest()[:32]
