"""Turn-taking between two players of any kind."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.play.agreed_game import AgreedGame
from chessapp.play.engine_player import EnginePlayer
from chessapp.play.new_game import new_game, rematch_of
from chessapp.play.player import HumanPlayer, MoveRequest, Offer, OfferKind, Player
from chessapp.play.seat import COMPUTER, GUESTS, PERSON, TWO_PEOPLE, Seat, Seats, seats_in
from chessapp.play.series import Series, series_in
from chessapp.play.timekeeper import Timekeeper
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.moves import Move
from chessapp.rules.referee import require_legal
from chessapp.rules.refusals import WrongTurnError
from chessapp.rules.status import Reason, Status
from chessapp.storage.state import CLOCKS, SEATS, SERIES


class Match(QObject):
    """Asks the side to move for its move, runs the clocks, and carries offers between the two.

    Signals:
        about_to_start: the present game is about to be replaced.
        started: there are new players and a new game.
        changed: anything that is shown or stored is different: game, turn, pause, offer or failure.
        clock_changed: a clock started, stopped or was set.
        declined(Offer)
    """

    about_to_start = Signal()
    started = Signal()
    changed = Signal()
    clock_changed = Signal()
    declined = Signal(object)

    def __init__(self, model: GameModel, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(model)
        self.model = model
        self.player_kinds: dict[str, Callable[[Colour, Seat], Player]] = {
            PERSON: HumanPlayer,
            COMPUTER: EnginePlayer,
        }
        self.players: dict[Colour, Player] = {}
        self.timekeeper = Timekeeper(TWO_PEOPLE, now)
        self.offer: Offer | None = None
        self.failure: tuple[Colour, EngineError] | None = None
        """The side whose player cannot go on, and why. Play waits until that is settled."""
        self.paused = False
        self.now = now
        self._lifted: tuple[Node, Status] | None = None
        """The ending that `reopen` took away, and the move that it followed."""
        self._token = 0
        self._is_moving = False
        self._clocked_head: Node = model.game.head
        self._asked: tuple[Node, bool] | None = None
        model.changed.connect(self._follow_game)
        self.start(new_game(TWO_PEOPLE))

    def start(self, game: Game, seats: Seats = TWO_PEOPLE, series: Series | None = None) -> None:
        self._begin(game, seats, series or Series.new(), None)

    def resume(self, game: Game, state: Mapping[str, Any]) -> None:
        """Take up a stored game again, with any clocks paused. `state` is from `saved_state`."""
        self._begin(game, seats_in(state), series_in(state), state.get(CLOCKS, {}))

    def saved_state(self) -> dict[str, Any]:
        return {
            SERIES: self.series._asdict(),
            SEATS: {colour.name: seat.to_json() for colour, seat in self.seats.items()},
            CLOCKS: {colour.name: left for colour, left in self.timekeeper.remaining.items()},
        }

    def close(self) -> None:
        self._token += 1
        self.timekeeper.stop()
        for player in self.players.values():
            player.blockSignals(True)
            player.close()

    @property
    def seats(self) -> Seats:
        return {colour: player.seat for colour, player in self.players.items()}

    @property
    def people(self) -> list[Colour]:
        """The sides that are played at this computer."""
        return [colour for colour, player in self.players.items() if player.is_person]

    @property
    def only_person(self) -> Colour | None:
        """The side of the person at this computer, unless there are two or none."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def needs_consent(self) -> bool:
        return any(player.needs_consent for player in self.players.values())

    @property
    def allows_help(self) -> bool:
        """Whether hints and analysis may be used."""
        return self.model.status.is_over or not self.needs_consent

    @property
    def _has_arbiter(self) -> bool:
        return any(player.is_arbiter for player in self.players.values())

    def play(self, move: Move) -> None:
        """A move by a person at this computer. It also ends a pause."""
        game = self.model.game
        game.require_ongoing()
        player = self.players[game.turn]
        if not isinstance(player, HumanPlayer):
            raise WrongTurnError(game.turn)
        require_legal(game.position, move)
        self.set_paused(False)
        player.play(move)

    def undo_plies(self, side: Colour | None = None) -> int:
        """How far an undo goes: to the last turn of `side`, or else of a person. 0 if there was none."""
        game = self.model.game
        wanted = [side] if side is not None else self.people or list(COLOURS)
        plies = 1 if game.turn.opponent in wanted else 2
        return plies if game.head.ply - game.root.ply >= plies else 0

    def undo(self) -> None:
        if self.needs_consent and self.only_person is not None:
            self.make_offer(Offer(OfferKind.TAKEBACK, self.only_person))
        elif plies := self.undo_plies():
            # Two computers would at once play on.
            self.paused = self.paused or not self.people
            self.model.undo(plies)

    @property
    def can_redo(self) -> bool:
        return self.model.game.can_redo and not self.needs_consent

    def redo(self) -> None:
        if self.can_redo:
            reply_follows = self.people == [self.model.game.turn]
            self.model.redo(2 if reply_follows else 1)

    @property
    def can_reopen(self) -> bool:
        """Whether the game ended by something other than a move."""
        game = self.model.game
        return game.ending is not None and not (self.needs_consent or game.status_on_board.is_over)

    def reopen(self) -> None:
        """Take back the ending alone. A fallen flag gets back the time that it had after the last move."""
        game = self.model.game
        if (ending := game.ending) is not None:
            self._lifted = (game.head, ending)
            if ending.reason is Reason.TIME:
                self.timekeeper.rewind_to(game.head)
            self.paused = self.timekeeper.clock is not None or not self.people
            with self.model.editing():
                game.record_ending(None)

    @property
    def can_end_again(self) -> bool:
        is_at_that_move = self._lifted is not None and self._lifted[0] is self.model.game.head
        return is_at_that_move and not self.model.status.is_over

    def end_again(self) -> None:
        """The inverse of `reopen`."""
        if self._lifted is not None:
            with self.model.editing() as game:
                game.record_ending(self._lifted[1])

    @property
    def can_pause(self) -> bool:
        something_runs = self.timekeeper.clock is not None or not self.people
        return something_runs and not self.model.status.is_over and not self.needs_consent

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused and (self.can_pause or not paused) and not self.timekeeper.check_flag():
            self.paused = paused
            if self.offer is not None and self.offer.by.opponent not in self.people:
                self.offer = None
            self._ask_for_move()

    def resign(self, colour: Colour) -> None:
        self._end(lambda game: game.resign(colour))

    def forfeit(self, colour: Colour) -> None:
        self._end(lambda game: game.forfeit(colour))

    def claim_draw(self) -> None:
        self._end(Game.claim_draw)

    def rematch(self, series: Series | None = None, match_round: int = 0) -> None:
        """The next game of this series, unless another is given."""
        seats = {colour: player.seat_for_rematch for colour, player in self.players.items()}
        self.start(*rematch_of(self.model.game, seats, match_round), series or self.series)

    def make_offer(self, offer: Offer) -> None:
        self.offer = offer
        self.changed.emit()
        self.players[offer.by.opponent].consider(offer, self.model.game.position)

    def answer_offer(self, accept: bool) -> None:
        offer, self.offer = self.offer, None
        if offer is None:
            return
        self.players[offer.by].hear_answer(offer, accept)
        if not accept:
            self.changed.emit()
            self.declined.emit(offer)
        elif offer.kind is OfferKind.DRAW:
            self._end(Game.agree_draw)
        elif offer.kind is OfferKind.TAKEBACK:
            self.model.undo(self.undo_plies(offer.by))
        elif not self._has_arbiter:
            self.rematch()

    def restart_failed_player(self) -> None:
        if self.failure is not None:
            colour, self.failure = self.failure[0], None
            self.players[colour].close()
            self._seat(colour, self.players[colour].seat)
            self._ask_for_move()

    def _begin(self, game: Game, seats: Seats, series: Series, clocks: Mapping[str, float] | None) -> None:
        self.about_to_start.emit()
        self.close()
        self.offer = self.failure = self._asked = self._lifted = None
        self.series = series
        for colour, guest in zip(COLOURS, GUESTS, strict=True):
            self._seat(colour, seats[colour]._replace(player=seats[colour].player or guest))
        self.timekeeper = Timekeeper(seats, self.now, calls_flag=not self._has_arbiter)
        self.timekeeper.rewind_to(game.head)
        self.timekeeper.set({c: clocks[c.name] for c in COLOURS if clocks and c.name in clocks})
        self.timekeeper.changed.connect(self.clock_changed)
        self.timekeeper.flag_fell.connect(self._on_flag)
        self._clocked_head = game.head
        runs_by_itself = (self.timekeeper.clock is not None and game.can_undo) or not self.people
        self.paused = clocks is not None and runs_by_itself and not self.needs_consent
        self.model.load(game)
        self.started.emit()

    def _seat(self, colour: Colour, seat: Seat) -> None:
        player = self.players[colour] = self.player_kinds.get(seat.kind, HumanPlayer)(colour, seat)
        player.began.connect(self._on_began)
        player.moved.connect(self._on_moved)
        player.resigned.connect(self._on_resigned)
        player.draw_wanted.connect(self._on_draw_wanted)
        player.answered.connect(self.answer_offer)
        player.loading_changed.connect(self.changed)
        player.failed.connect(self._on_failed)
        player.ruled.connect(self._on_ruled)

    def _end(self, ending: Callable[[Game], None]) -> None:
        if not self.model.status.is_over and not self.timekeeper.check_flag():
            with self.model.editing() as game:
                ending(game)
                for player in self.players.values():
                    player.hear_ending(game.status)

    def _follow_game(self) -> None:
        head, over = self.model.game.head, self.model.status.is_over
        if self._asked == (head, over):
            self.changed.emit()
            return
        if (
            head.parent is not self._clocked_head
            or over
            or not (self.offer and self.offer.outlasts(head.move))
        ):
            self.offer = None
        if head is not self._clocked_head and not self._is_moving:
            self.timekeeper.rewind_to(head)
        self._clocked_head = head
        if self.model.status.reason is Reason.TIME:
            self.timekeeper.set({self.model.game.turn: 0.0})
        if over:
            self.failure, self.paused = None, False
        self._ask_for_move()

    def _ask_for_move(self) -> None:
        game, over = self.model.game, self.model.status.is_over
        self._asked = (game.head, over)
        self._token += 1
        self.timekeeper.stop()
        for player in self.players.values():
            player.cancel()
            if over:
                player.game_over()
        waiting_for_failed = self.failure is not None and self.failure[0] is game.turn
        if not (over or self.paused or waiting_for_failed):
            self.players[game.turn].request_move(
                MoveRequest(self._token, game.position, self.timekeeper.clock)
            )
        self.changed.emit()

    def _on_began(self, token: int) -> None:
        # The clocks start after the first move.
        if token == self._token and self.model.game.can_undo:
            self.timekeeper.start(self.model.game.turn)

    def _on_moved(self, token: int, move: Move) -> None:
        if token != self._token or self.timekeeper.check_flag():
            return
        self.players[move.piece.colour.opponent].hear_move(move)
        self._is_moving, self._lifted, offer = True, None, self.offer
        try:
            self.model.play(move, self.timekeeper.complete_move(move.piece.colour))
        finally:
            self._is_moving = False
        # An offer, then the move that makes the draw claimable, is a claim (FIDE 9.2.1.1).
        if self.model.status.is_claimable and (self.offer is not None or not self.people):
            self.claim_draw()
        elif offer is not None and offer.by is not move.piece.colour and not self.model.status.is_over:
            self.declined.emit(offer)

    def _on_resigned(self, token: int) -> None:
        if token == self._token:
            self.resign(self.model.game.turn)

    def _on_draw_wanted(self, token: int) -> None:
        if token == self._token and self.model.status.is_claimable:
            self.claim_draw()
        elif token == self._token:
            self.make_offer(Offer(OfferKind.DRAW, self.model.game.turn))

    def _on_ruled(self, agreed: AgreedGame) -> None:
        head = self.model.game.head
        agreed.bring_into_line(self.model)
        self.timekeeper.set(agreed.remaining, agreed.running)
        # The arbiter's seat has changed in any case, but a move has announced that already.
        if self.offer != agreed.offer or self.model.game.head is head:
            self.offer = agreed.offer
            self.changed.emit()

    def _on_flag(self, colour: Colour) -> None:
        self._end(lambda game: game.lose_on_time(colour))

    def _on_failed(self, error: EngineError) -> None:
        for colour, player in self.players.items():
            if player is self.sender() and not self.model.status.is_over:
                self.failure, self.offer = (colour, error), None
                self._ask_for_move()
