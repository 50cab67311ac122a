"""The opponent at another computer."""

from PySide6.QtCore import QTimer

from chessapp.game.comments import command_of
from chessapp.lan import actions
from chessapp.lan.session import Presence, Session
from chessapp.lan.sheet import Topic, plain_name
from chessapp.notation.uci import write_uci
from chessapp.play.agreed_game import AgreedGame
from chessapp.play.player import MoveRequest, Offer, OfferKind, Player
from chessapp.play.remote.link import Link
from chessapp.play.seat import PERSON, Seat
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.status import Reason, Status

_ENDINGS: dict[Reason, actions.Action] = {
    Reason.RESIGNATION: actions.Resign(),
    Reason.FORFEIT: actions.ClaimForfeit(),
    Reason.THREEFOLD_CLAIMED: actions.ClaimDraw(),
    Reason.FIFTY_CLAIMED: actions.ClaimDraw(),
}


class RemotePlayer(Player):
    """Tells the session what is done at this board, and the match what the session makes of the game.

    It is the same for a host and a guest. Without a link, as in a finished game, it declines everything.
    """

    needs_consent = True
    is_arbiter = True

    def __init__(self, colour: Colour, seat: Seat, link: Link | None) -> None:
        super().__init__(colour, seat)
        self._link = link
        self._round = 0 if link is None else link.session.sheet.round
        self._is_telling = False
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._rule)
        if link is not None:
            link.changed.connect(self._on_link_changed)
            self._seat = seat._replace(details={})

    @property
    def seat(self) -> Seat:
        if self._link is None or (session := self._session) is None:
            return self._seat
        # Stored as an ordinary game until somebody joins, so that a plain launch does not start to listen.
        kind = PERSON if session.presence is Presence.AWAITED else self._seat.kind
        name = plain_name(session.sheet.side(self.colour).name)
        return self._seat._replace(kind=kind, name=name, details=self._link.details())

    def request_move(self, request: MoveRequest) -> None:
        """Its moves come as part of the agreed game."""

    def cancel(self) -> None:
        # The match has moved on by itself, so it may be out of step.
        if self._link is not None:
            self._later.start()

    def hear_move(self, move: Move) -> None:
        if (session := self._session) is not None:
            self._tell(actions.Move(write_uci(move, session.game.start.variant)))

    def consider(self, offer: Offer, position: Position) -> None:
        self._tell(actions.Propose(Topic(offer.kind.value)))

    def hear_answer(self, offer: Offer, accepted: bool) -> None:
        self._tell(actions.Answer(Topic(offer.kind.value), accepted))

    def hear_ending(self, ending: Status) -> None:
        if ending.reason in _ENDINGS:
            self._tell(_ENDINGS[ending.reason])

    def close(self) -> None:
        self._later.stop()
        if self._link is not None:
            self._seat = self.seat
            self._link.changed.disconnect(self._on_link_changed)
            self._link = None

    @property
    def _session(self) -> Session | None:
        """None once it has gone on to a rematch, which has players of its own."""
        link = self._link
        return link.session if link is not None and link.session.sheet.round == self._round else None

    def _tell(self, action: actions.Action) -> None:
        self._later.start()
        if (session := self._session) is not None and session.presence is not Presence.GONE:
            self._is_telling = True
            try:
                session.act(action)
            finally:
                self._is_telling = False

    def _on_link_changed(self) -> None:
        if not self._is_telling:
            self._rule()

    def _rule(self) -> None:
        if (session := self._session) is not None:
            declined = session.sheet.declined
            if declined is not None and declined.by is not self.colour:
                self.answered.emit(False)
            self.ruled.emit(_agreed_game(session))
            self._later.stop()
            if session.presence is Presence.GONE:
                self.close()
        elif self._link is None:
            self.answered.emit(False)


def _agreed_game(session: Session) -> AgreedGame:
    sheet, clocks = session.sheet, session.clocks
    proposal = None if session.presence is Presence.GONE else sheet.proposal
    return AgreedGame(
        [(node.move, command_of(node.comment, "clk")) for node in session.game.head.path() if node.move],
        sheet.ending,
        None if proposal is None else Offer(OfferKind(proposal.topic.value), proposal.by),
        {colour: left / 1000 for colour, left in zip(COLOURS, clocks.readings or (), strict=False)},
        clocks.running,
        {colour: plain_name(sheet.side(colour).name) for colour in COLOURS},
        sheet.ends_when_dead,
    )
