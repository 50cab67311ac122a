"""Ties a match to the network."""

from PySide6.QtCore import QObject, Qt, Signal

from chessapp.lan.causes import Cause
from chessapp.lan.guest import SavedGuest
from chessapp.lan.host import new_host
from chessapp.lan.messages import Hello
from chessapp.lan.session import Presence
from chessapp.lan.sheet import Sheet, plain_name
from chessapp.models.profiles import Profiles
from chessapp.play.match import Match
from chessapp.play.new_game import new_game
from chessapp.play.remote import REMOTE
from chessapp.play.remote.address import Address, AddressError
from chessapp.play.remote.link import GuestLink, HostLink, Link, link_from
from chessapp.play.remote.remote_player import RemotePlayer
from chessapp.play.seat import GUESTS, PERSON, Seat
from chessapp.rules.colour import COLOURS, Colour


class Connections(QObject):
    """Owns the link, which outlives each game's players because a rematch goes on over it.

    Signals:
        changed: `link` or `call`, or the state of either, is different.
        joined: the call was let in, and its game is on the board.
        call_failed(str, bool): why it was not, and whether calling again is pointless.
    """

    changed = Signal()
    joined = Signal()
    call_failed = Signal(str, bool)

    def __init__(self, match: Match, profiles: Profiles) -> None:
        super().__init__(match)
        self.link: Link | None = None
        """The link of the game on the board."""
        self.call: GuestLink | None = None
        """An attempt to join. The present game stays until it succeeds."""
        self._match, self._profiles = match, profiles
        self._round = 0
        self._is_starting = False
        match.about_to_start.connect(self._on_about_to_start)

    def host(self, sheet: Sheet, address: Address, or_any_port: bool = False) -> None:
        """Raises an AddressError if it cannot listen there."""
        if self.link is not None and self.link.address == address:
            self.link.close(Cause.LEFT)
        link = HostLink(new_host(sheet), address, self._match.now, self)
        if (problem := link.problem) is None:
            self._start(link)
            return
        _discard(link)
        if not or_any_port:
            raise AddressError(problem)
        self.host(sheet, address._replace(port=0))

    def join(self, address: Address, hello: Hello) -> None:
        self.hang_up()
        link = self.link
        if link is None or link.code != hello.code or link.session.presence is Presence.GONE:
            self.call = GuestLink(SavedGuest(hello), address, self._match.now, self)
            self.call.changed.connect(self._follow_call, Qt.ConnectionType.QueuedConnection)
            self.changed.emit()
        elif isinstance(link, GuestLink):
            link.call_again(address)
            self.joined.emit()
        else:
            self.call_failed.emit(self.tr("That is the game that you are hosting"), True)

    def hang_up(self) -> None:
        """Give up the attempt to join."""
        call, self.call = self.call, None
        if call is not None:
            _discard(call)
            self.changed.emit()

    def close(self) -> None:
        """The game can be taken up again, and the other side is told so."""
        self.hang_up()
        if self.link is not None:
            self.link.close(Cause.CLOSED)

    def seat_player(self, colour: Colour, seat: Seat) -> RemotePlayer:
        """For `Match.player_kinds`. A seat from the library that holds a session brings it back to life."""
        if not self._is_starting and seat.details:
            self._adopt(link_from(seat.details, self._match.now, self))
        return RemotePlayer(colour, seat, self.link)

    def _start(self, link: Link) -> None:
        is_rematch = link is self.link
        self._adopt(link)
        session, seats = link.session, {}
        for colour in COLOURS:
            name, control = session.sheet.side(colour)
            seat = Seat(REMOTE, plain_name(name), control, player=GUESTS[1])
            if colour is session.colour:
                profile = self._profiles.named(seat.name)
                seat = seat._replace(kind=PERSON, player=GUESTS[0] if profile is None else profile.id)
            seats[colour] = seat
        game = new_game(seats, session.game.start)
        game.tags["Event"] = self.tr("Network game")
        game.ends_when_dead = session.sheet.ends_when_dead
        self._is_starting = True
        try:
            self._match.start(game, seats, self._match.series if is_rematch else None)
        finally:
            self._is_starting = False
        self.changed.emit()

    def _adopt(self, link: Link) -> None:
        self._round = link.session.sheet.round
        if link is not self.link:
            self.hang_up()
            self._leave()
            self.link = link
            link.changed.connect(self._follow_link, Qt.ConnectionType.QueuedConnection)

    def _follow_link(self) -> None:
        if self.link is not None and self.link.session.sheet.round != self._round:
            self._start(self.link)
        self.changed.emit()

    def _follow_call(self) -> None:
        if (call := self.call) is None:
            return
        if call.session.presence is not Presence.AWAITED:
            self.call = None
            call.changed.disconnect(self._follow_call)
            self._start(call)
            self.joined.emit()
        elif call.problem is not None:
            self.call_failed.emit(call.problem, False)
        elif (cause := call.session.cause) is not None:
            self.call_failed.emit(cause.sentence, cause.is_final)

    def _on_about_to_start(self) -> None:
        if not self._is_starting:
            self.hang_up()
            self._leave()

    def _leave(self) -> None:
        link, self.link = self.link, None
        if link is not None:
            _discard(link)
            self.changed.emit()


def _discard(link: Link) -> None:
    link.close(Cause.LEFT)
    link.deleteLater()
