"""The end that calls. It shows its player's actions at once, and asks until the host has dealt with them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from chessapp.lan.actions import Action, ClaimForfeit, LoseOnTime
from chessapp.lan.causes import Cause
from chessapp.lan.channel import LONGEST_MESSAGE, Channel, Wire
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
from chessapp.lan.session import Presence, Session
from chessapp.lan.sheet import Readings, Sheet, Side
from chessapp.rules.colour import WHITE, Colour
from chessapp.rules.refusals import RefusalError
from chessapp.rules.setup import starting_setup

_NO_GAME_YET = replace(Sheet.blank(starting_setup(), WHITE, Side(), Side()), round=0)


class SavedGuest(NamedTuple):
    hello: Hello
    sheet: Sheet = _NO_GAME_YET
    seal: str = ""
    pending: tuple[Request, ...] = ()
    numbered: int = 0
    """The last sequence number given to a request."""
    clocks: Readings | None = None


class Guest(Session):
    """Its `sheet` is the host's last one with the pending requests played on it."""

    def __init__(self, saved: SavedGuest, now: Callable[[], float]) -> None:
        super().__init__(saved.sheet, now, is_resumed=saved.sheet.round > 0)
        self._hello, self._confirmed, self._seal = saved.hello, saved.sheet, saved.seal
        self._pending, self._numbered = list(saved.pending), saved.numbered
        self.clocks.reset(self.sheet, self.game, saved.clocks)
        self._announce()

    @property
    def colour(self) -> Colour:
        return self.sheet.host_colour.opponent

    def saved(self) -> SavedGuest:
        pending, clocks = tuple(self._pending), self.clocks.readings
        return SavedGuest(self._hello, self._confirmed, self._seal, pending, self._numbered, clocks)

    def connect(self, wire: Wire) -> Channel:
        if self._channel is not None:
            self._channel.drop()
        self._channel = channel = Channel(wire, self, self._now, LONGEST_MESSAGE)
        channel.send(self._hello)
        return channel

    def act(self, action: Action) -> None:
        with suppress(RefusalError):
            if not isinstance(action, ClaimForfeit) or self.presence is Presence.OVERDUE:
                self._checker.apply(self.sheet, self.colour, self.sheet.token, action)
                self._numbered += 1
                request = Request(self._numbered, self.sheet.token, action, round(1000 * self.clocks.elapsed))
                self._pending.append(request)
                self._send(request)
        self._announce()

    def on_message(self, channel: Channel, message: Message) -> None:
        try:
            match message, self.presence is Presence.PRESENT:
                case Welcome() as welcome, False:
                    self._catch_up(channel, welcome)
                case Event() as event, True:
                    self._follow(event)
                case Refusal(sequence), True:
                    self._forget_up_to(sequence)
                    self._announce()
                case Welcome() | Event() | Refusal() | Ping(), _:
                    pass
                case _:
                    raise ProtocolError(Cause.MALFORMED)
        except RefusalError as refusal:
            raise ProtocolError(Cause.ILLEGAL) from refusal

    def on_closed(self, channel: Channel, cause: Cause) -> None:
        if channel is self._channel and self.presence is not Presence.PRESENT:
            self._channel = None
            # A call that merely got nowhere says less than what ended the game's last connection.
            if self.presence is Presence.AWAITED or cause not in (Cause.LOST, Cause.SILENT):
                self.cause = cause
                self._announce()
        super().on_closed(channel, cause)

    @property
    def _is_delivered(self) -> bool:
        return not self._pending

    @property
    def _agreed(self) -> Sheet:
        return self._confirmed

    def _catch_up(self, channel: Channel, welcome: Welcome) -> None:
        if welcome.sheet.round < 1:
            raise ProtocolError(Cause.MALFORMED)
        if welcome.sheet.sequence < self._confirmed.sequence:
            channel.send(Recall(self._confirmed, self._seal))
            return
        self.clocks.reset(welcome.sheet, self._checker.game_of(welcome.sheet), welcome.clocks)
        self._confirmed, self._seal = welcome.sheet, welcome.seal
        self._numbered = max(self._numbered, welcome.handled)
        self._forget_up_to(welcome.handled)
        self.presence, self.cause = Presence.PRESENT, None
        for request in self._pending:
            self._send(request)
        self._ping()
        self._announce()

    def _follow(self, event: Event) -> None:
        before = self._confirmed
        if event.sequence <= before.sequence:
            return
        is_mine = event.by is not before.host_colour and not isinstance(event.action, LoseOnTime)
        was_asked = [(event.token, event.action)] == [(each.token, each.action) for each in self._pending[:1]]
        is_allowed = was_asked if is_mine else not isinstance(event.action, ClaimForfeit)
        if event.sequence > before.sequence + 1 or not is_allowed:
            raise ProtocolError(Cause.ILLEGAL)
        after = self._checker.apply(before, event.by, event.token, event.action).timed(event.by, event.clocks)
        self._confirmed, self._seal = after, event.seal
        if is_mine:
            del self._pending[0]
        is_over = self._checker.status_of(after).is_over
        if after.token != before.token or is_over:
            self.clocks.reset(after, self._checker.game_of(after), event.clocks)
        if is_over:
            self._ping()
        self._announce()

    def _forget_up_to(self, sequence: int) -> None:
        self._pending = [request for request in self._pending if request.sequence > sequence]

    def _announce(self) -> None:
        sheet = self._confirmed
        for request in self._pending:
            with suppress(RefusalError):
                sheet = self._checker.apply(sheet, sheet.host_colour.opponent, request.token, request.action)
        self.sheet = sheet
        super()._announce()
