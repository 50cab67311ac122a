"""What the host's and the guest's ends of a network game have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto

from chessapp.game.game import Game
from chessapp.lan.actions import Action
from chessapp.lan.causes import Cause
from chessapp.lan.channel import Channel, Wire
from chessapp.lan.clocks import Clocks
from chessapp.lan.messages import Message, Ping
from chessapp.lan.sheet import Sheet
from chessapp.lan.sheet_checker import SheetChecker
from chessapp.rules.colour import Colour
from chessapp.rules.status import Reason, Status

FORFEIT_SECONDS = 60
_PING_SECONDS = 0.5


class Presence(Enum):
    """Where the other player is."""

    AWAITED = auto()
    PRESENT = auto()
    AWAY = auto()
    OVERDUE = auto()
    """Away for so long that a forfeit may be claimed."""
    GONE = auto()
    """The session has ended, and needs the network no more."""


class Session(ABC):
    """One end of a game and its rematches, across any number of connections.

    Hand it each new connection, call `tick` several times a second, and tell it what its player does.
    It calls `on_change` whenever there is something new to show or to store.
    """

    def __init__(self, sheet: Sheet, now: Callable[[], float], is_resumed: bool) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.sheet = sheet
        """The game as this end's player is to see it."""
        self.clocks = Clocks(now)
        self.presence = Presence.AWAY if is_resumed else Presence.AWAITED
        self.cause: Cause | None = None
        """Why the last connection to the other player ended."""
        self._now = now
        self._checker = SheetChecker()
        self._channel: Channel | None = None
        self._is_resumed = is_resumed
        self._away_since = self._pinged_at = now()

    @property
    @abstractmethod
    def colour(self) -> Colour:
        """The side that is played at this end."""

    @property
    def game(self) -> Game:
        """The sheet played out. Read it at once, and do not keep it."""
        return self._checker.game_of(self.sheet)

    @property
    def status(self) -> Status:
        return self._checker.status_of(self.sheet)

    @property
    def is_connected(self) -> bool:
        return self._channel is not None

    @property
    def is_worth_resuming(self) -> bool:
        """It is unfinished, or its end has not reached the other side, who could not arrive at it alone."""
        status = self.status
        if not status.is_over:
            return True
        same_as_forfeit = status.reason in (Reason.FORFEIT, Reason.RESIGNATION)
        return not (self._is_delivered or same_as_forfeit or self.presence is Presence.GONE)

    @abstractmethod
    def connect(self, wire: Wire) -> Channel:
        """Give the channel all that arrives on the wire, and `drop` it when the wire breaks."""

    @abstractmethod
    def act(self, action: Action) -> None:
        """What this end's player does. If it is refused, the sheet stays as it was."""

    @abstractmethod
    def saved(self) -> object:
        """The record from which this end can be made again."""

    @abstractmethod
    def on_message(self, channel: Channel, message: Message) -> None: ...

    def tick(self) -> None:
        if self._channel is not None:
            self._channel.check_silence()
        if self.presence is Presence.PRESENT and self._now() - self._pinged_at >= _PING_SECONDS:
            self._ping()
        if self.presence is Presence.AWAY and self._now() - self._away_since >= FORFEIT_SECONDS:
            is_done = self.status.is_over and (self._is_delivered or self._is_resumed)
            self._set_presence(Presence.GONE if is_done else Presence.OVERDUE)

    def end(self, cause: Cause) -> None:
        """Tell the other side why, and report nothing more."""
        self.on_change = lambda: None
        channel, self._channel = self._channel, None
        self.clocks.run(None)
        if channel is not None:
            channel.close(cause)

    def on_closed(self, channel: Channel, cause: Cause) -> None:
        if channel is not self._channel:
            return
        self._channel = None
        if self.presence is Presence.PRESENT:
            self.cause, self._away_since = cause, self._now()
            if cause in (Cause.LEFT, Cause.CLOSED) and self.status.is_over:
                self._set_presence(Presence.GONE)
            else:
                self._set_presence(Presence.OVERDUE if cause is Cause.LEFT else Presence.AWAY)

    @property
    @abstractmethod
    def _is_delivered(self) -> bool:
        """Whether the other end is known to have all that this one has."""

    @property
    def _agreed(self) -> Sheet:
        """The latest sheet that the host has vouched for."""
        return self.sheet

    def _send(self, message: Message) -> None:
        if self._channel is not None and self.presence is Presence.PRESENT:
            self._channel.send(message)

    def _ping(self) -> None:
        self._pinged_at = self._now()
        self._send(Ping(self._agreed.sequence))

    def _set_presence(self, presence: Presence) -> None:
        self.presence = presence
        self._announce()

    def _announce(self) -> None:
        # The clocks start after the first move, and wait for a player who is away.
        game = self.game
        is_live = self.presence is Presence.PRESENT and game.can_undo and not self.status.is_over
        self.clocks.run(game.turn if is_live else None)
        self.on_change()
