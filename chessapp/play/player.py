"""The one interface behind which people, engines and remote opponents sit."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from chessapp.game.clock import Clock
from chessapp.play.seat import Seat
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.status import Status


class MoveRequest(NamedTuple):
    token: int
    """Comes back with the answer, so that one that arrives after an undo or a new game is dropped."""
    position: Position
    clock: Clock | None


class OfferKind(Enum):
    DRAW = "draw"
    TAKEBACK = "takeback"
    REMATCH = "rematch"


class Offer(NamedTuple):
    kind: OfferKind
    by: Colour

    def outlasts(self, move: Move | None) -> bool:
        """A draw offer stands until the opponent has answered it with a move (FIDE 9.1.2.1)."""
        return self.kind is OfferKind.DRAW and move is not None and move.piece.colour is self.by


class Player(QObject):
    """Made for one game and closed after it. Only a person may answer from inside a call.

    Signals:
        began(token): it has the request and is thinking, so its clock may run.
        moved(token, Move): its answer.
        resigned(token): its answer instead of a move.
        draw_wanted(token): before its move, it claims a draw if it can and otherwise offers one.
        answered(bool): whether it accepts the offer that it was asked to consider.
        loading_changed: `is_loading` has changed.
        failed(EngineError): it cannot go on.
        ruled(AgreedGame): from an arbiter, how the game stands.
    """

    began = Signal(object)
    moved = Signal(object, object)
    resigned = Signal(object)
    draw_wanted = Signal(object)
    answered = Signal(bool)
    loading_changed = Signal()
    failed = Signal(object)
    ruled = Signal(object)

    is_person = False
    """Somebody at this computer."""
    needs_consent = False
    """Takebacks and rematches must be agreed, and there is no pausing, hint or analysis."""
    is_arbiter = False
    """It has the last word on the game. It, and not the match, calls a flag and sets up a rematch."""

    def __init__(self, colour: Colour, seat: Seat) -> None:
        super().__init__()
        self.colour, self._seat = colour, seat

    @property
    def seat(self) -> Seat:
        """What is stored with the game, to make this player again."""
        return self._seat

    @property
    def seat_for_rematch(self) -> Seat:
        return self.seat

    @property
    def is_loading(self) -> bool:
        """Whether it is taking long to get ready."""
        return False

    def identify(self, name: str, player: str) -> None:
        self._seat = self._seat._replace(name=name, player=player)

    def request_move(self, request: MoveRequest) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        """The last request no longer stands."""

    def cancel_loading(self) -> None:
        """The person will not wait for it, so it fails."""

    def consider(self, offer: Offer, position: Position) -> None:
        """The opponent has made an offer. A person is asked by the window instead."""

    def hear_move(self, move: Move) -> None:
        """The opponent is making this move."""

    def hear_answer(self, offer: Offer, accepted: bool) -> None:
        """The opponent has answered this player's offer."""

    def hear_ending(self, ending: Status) -> None:
        """The game is being ended by something other than a move."""

    def game_over(self) -> None:
        """Let go of what only play needs. An undo may still bring another request."""

    def close(self) -> None:
        """It will not be used again."""


class HumanPlayer(Player):
    is_person = True
    _token = 0

    def request_move(self, request: MoveRequest) -> None:
        self._token = request.token
        self.began.emit(request.token)

    def play(self, move: Move) -> None:
        self.moved.emit(self._token, move)
