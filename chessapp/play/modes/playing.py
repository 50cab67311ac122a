"""Playing a game."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.game.clock import Clock
from chessapp.game.comments import words_of
from chessapp.game.editing import is_played
from chessapp.game.edits import AddMoves, Edit
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.models.ending_words import cause
from chessapp.models.open_game import OpenGame
from chessapp.models.open_games import OpenGames
from chessapp.models.player_names import side_names
from chessapp.play.match import Match
from chessapp.play.modes.editing_mode import EditingMode
from chessapp.play.modes.permissions import Can, granted
from chessapp.play.new_game import new_game
from chessapp.play.premove import Premove, premove_promotions, premove_targets
from chessapp.play.seat import DAMAGED_STATE, GUESTS, PERSON, TWO_PEOPLE, Seat, Seats, seats_in
from chessapp.play.series import Series, Standing
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.moves import Move
from chessapp.rules.piece import Piece
from chessapp.rules.referee import choose_promotion, legal_targets
from chessapp.rules.refusals import GameOverError, RefusalError
from chessapp.rules.setup import Setup, starting_setup
from chessapp.rules.squares import Square
from chessapp.storage.scores import Score
from chessapp.storage.state import COPY_OF, PLAY, places_in
from chessapp.translation import translate


class Playing(EditingMode):
    """Owns the match. Every game that the match starts becomes the open game, and is stored as it goes.

    Undo reverses an edit made since the last move; failing that it reopens a game that ended off the board;
    failing that it is a takeback.

    Signals:
        adopted(bool): another game is the open game; whether it has only just begun.
    """

    adopted = Signal(bool)

    place_name = PLAY

    def __init__(
        self, games: OpenGames, now: Callable[[], float] = time.monotonic, parent: QObject | None = None
    ) -> None:
        super().__init__(games, parent)
        self.match = Match(self.model, now)
        self._exchange(games.new(self.model.game))
        self._resuming: OpenGame | None = None
        self._chosen: Game | None = None
        self._is_following = True
        self._is_paused_unseen = False
        # Queued: a move made while another is being announced would reach later listeners first.
        self._premove_timer = QTimer(self, singleShot=True, interval=0)
        self._premove_timer.timeout.connect(self._play_premove)
        self.match.about_to_start.connect(self._put_away)
        self.match.changed.connect(self._follow_match)
        self.match.clock_changed.connect(self.clock_changed)
        self.model.loaded.connect(self._adopt_game)
        self.model.moved.connect(self._on_moved)
        self.model.undone.connect(self.clear_premove)
        # The match passes it on, once it has caught up.
        self.model.changed.disconnect(self.changed)

    def take_up(self, open_game: OpenGame) -> None:
        """With its stored opponent, and any clocks paused."""
        if open_game is self.open_game:
            return
        self._resuming = open_game
        open_game.forget_edits()
        try:
            self.match.resume(open_game.game, open_game.state)
        except DAMAGED_STATE:
            # The players or clocks are damaged, but the moves are not.
            self.match.resume(open_game.game, {})

    def start_from(self, start: Setup | None = None) -> None:
        self.match.start(new_game(TWO_PEOPLE, start))

    def start_chosen(self, seats: Seats, start: Setup, match_length: int = 0) -> None:
        self._chosen = new_game(seats, start, match_round=min(match_length, 1))
        self.match.start(self._chosen, seats, Series.new(match_length))

    @property
    def is_blank(self) -> bool:
        """Whether the board is as at the first launch: nobody has chosen a game, or made a move."""
        game = self.model.game
        if not self.open_game.is_draft or game is self._chosen or game.root.children or game.status.is_over:
            return False
        are_guests = all(seat._replace(player="") == Seat() for seat in self.seats.values())
        return are_guests and game.start == starting_setup() and not self.match.series.length

    def standing(self) -> Standing:
        """It asks the library, so it is not for every move."""
        series, key = self.match.series, self.open_game.entry.key
        white, black = (self.seats[colour].player for colour in COLOURS)

        def score(series_id: str | None) -> Score:
            earlier = self._games.score_between(white, black, series_id, without=key.id if key else None)
            return earlier.after(self.model.status.result)

        has_guest = white in GUESTS or black in GUESTS
        return Standing(score(series.id), series.length, None if has_guest else score(None))

    def rematch(self) -> None:
        """The next game of the series, or after a match's last game the first of another match."""
        standing = self.standing()
        if standing.is_match_over:
            self.match.rematch(Series.new(standing.length), match_round=1)
        else:
            self.match.rematch(match_round=standing.length and standing.series.games + 1)
        self._chosen = self.model.game
        self.changed.emit()

    def set_in_sight(self, is_in_sight: bool) -> None:
        """Clocks on this computer wait while nobody can see them."""
        if not is_in_sight and self.match.can_pause and not self.match.paused:
            self._is_paused_unseen = True
            self.match.set_paused(True)
        elif is_in_sight and self._is_paused_unseen:
            self._is_paused_unseen = False
            self.match.set_paused(False)

    def close(self) -> None:
        self._stop_storing()

    @property
    def has_distant_opponent(self) -> bool:
        """Whether another game here would leave somebody at another computer in the middle of this one."""
        return not self.allows_help and any(seat.kind != PERSON for seat in self.match.seats.values())

    @property
    def allows_help(self) -> bool:
        return self.match.allows_help

    @property
    def people(self) -> list[Colour]:
        return self.match.people

    @property
    def seats(self) -> Seats:
        return self.match.seats

    @property
    def takes_turns(self) -> bool:
        return len(self.people) == 2 and not self.model.status.is_over

    @property
    def clock(self) -> Clock | None:
        return self.match.timekeeper.clock

    @property
    def is_premoving(self) -> bool:
        return self._is_in_play and len(self.people) == 1 and self.model.game.turn not in self.people

    @property
    def shapes_are_notes(self) -> bool:
        return self.model.status.is_over

    @property
    def shows_result(self) -> bool:
        return self.model.status.is_over

    def permissions(self) -> set[Can]:
        match, is_over = self.match, self.model.status.is_over
        cannot_ask = match.needs_consent and (is_over or match.offer is not None)
        allowed = super().permissions() | granted(
            {
                Can.UNDO: match.can_reopen or (match.undo_plies() and not cannot_ask),
                Can.REDO: match.can_end_again or match.can_redo,
                Can.PAUSE: match.can_pause,
                Can.END_GAME: self.people and not is_over,
                Can.REMATCH: is_over,
                Can.HINT: self.allows_help and self._is_in_play and self.model.game.turn in self.people,
            }
        )
        return allowed - {Can.SET_RESULT} if match.needs_consent else allowed

    def status_line(self) -> str:
        text, status = super().status_line(), self.model.status
        if status.is_over:
            return text
        if not self.model.is_at_head:
            return translate("play", "Looking back. {status}").format(status=text)
        if self.match.paused:
            return translate("play", "Paused. {status}").format(status=text)
        if status.is_claimable:
            return translate("play", "{status}. {cause}: a draw can be claimed").format(
                status=text, cause=cause(status, side_names(self.model.game))
            )
        return text

    def undo(self) -> None:
        if self.open_game.can_undo:
            super().undo()
        elif self.match.can_reopen:
            self.match.reopen()
            self.said.emit(self.tr("The game is open again. No move was taken back. Redo returns the result"))
        else:
            last = self.model.game.head
            was_annotated_end = self.model.status.is_over and (last.nags or words_of(last.comment))
            self.match.undo()
            if was_annotated_end and not self.model.status.is_over:
                text = self.tr(
                    "The last move was taken back, with its notes and the result. Redo returns them"
                )
                self.said.emit(text)

    def redo(self) -> None:
        if self.open_game.can_redo:
            super().redo()
        elif self.match.can_end_again:
            self.match.end_again()
        else:
            self.match.redo()

    def require_playable(self) -> None:
        if self.model.status.is_over and self.model.is_at_head:
            raise GameOverError
        if self.model.status.is_over or self.model.is_at_head:
            return
        if is_played(self.model.game, self.model.viewed):
            raise RefusalError(self.tr("This is an earlier position. Go to the last move to play on"))
        raise RefusalError(self.tr("This move is not part of the game. Press End to play on"))

    def play(self, move: Move) -> None:
        """In a finished game it is a variation."""
        self.require_playable()
        if self._is_in_play:
            self.match.play(move)
        else:
            self.apply(AddMoves(self.model.game, self.model.viewed, [move]))

    def targets(self, origin: Square) -> set[Square]:
        if self.is_premoving:
            return premove_targets(self.model.viewed_position(), origin)
        return super().targets(origin)

    def promotion_choices(self, origin: Square, target: Square) -> list[Piece]:
        if self.is_premoving:
            return premove_promotions(self.model.viewed_position(), origin, target)
        return super().promotion_choices(origin, target)

    def put_down(self, origin: Square, target: Square, promotion: str = "") -> None:
        if self.is_premoving:
            self.match.set_paused(False)
            self._set_premove(Premove(origin, target, promotion) if target in self.targets(origin) else None)
        else:
            super().put_down(origin, target, promotion)

    @property
    def _is_in_play(self) -> bool:
        return self.model.is_at_head and not self.model.status.is_over

    def _objection(self, square: Square) -> RefusalError | None:
        setup = self.model.snapshot.setup
        piece = setup.squares[square]
        if self._is_in_play and piece and piece.colour is setup.turn and piece.colour not in self.people:
            return RefusalError(self.tr("That side is not yours to move"), culprits=[square])
        return super()._objection(square)

    def _may_cut_at(self, node: Node) -> bool:
        """Cutting the game would set a computer or a clock going, or put a network game out of step."""
        return (len(self.people) == 2 and self.clock is None) or not is_played(self.model.game, node)

    def _on_edited(self, edit: Edit, node: Node, author: object) -> None:
        # Play lets go of a game that Study has made unfinished, or its computer and clocks would start.
        # It also lets go of a network game that Study has altered, or the host would change it back.
        is_unfit = self.match.needs_consent or not self.model.game.status.is_over
        if author is not self and edit.changed_outcome and is_unfit:
            self.start_from()
            self.said.emit(self.tr("The last game was changed in Study, and is open there"))
        else:
            super()._on_edited(edit, node, author)

    def _on_renamed(self) -> None:
        for colour, seat in seats_in(self.open_game.state).items():
            self.match.players[colour].identify(seat.name, seat.player)
        super()._on_renamed()

    def _put_away(self) -> None:
        self.open_game.leave(PLAY)
        self._stop_storing()

    def _stop_storing(self) -> None:
        """The clocks are stored a last time, since a running one changes unannounced."""
        if self._is_following:
            self._is_following = False
            self.open_game.follow_play(self.match.saved_state())

    def _adopt_game(self) -> None:
        game = self.model.game
        is_unplayed = not (game.root.children or game.status.is_over or self.match.needs_consent)
        is_new = self._resuming is None
        self._exchange(self._resuming or self._games.new(game, is_draft=is_unplayed))
        self._resuming, self._is_following, self._is_paused_unseen = None, True, False
        self.clear_premove()
        self.open_game.enter(PLAY, self.match.saved_state() | {COPY_OF: None})
        self.adopted.emit(is_new)

    def _follow_match(self) -> None:
        if self._is_following:
            self.open_game.follow_play(self.match.saved_state())
            # The blank game of a launch with --join takes the last game's place only once it is played.
            if not (self.open_game.is_draft or PLAY in places_in(self.open_game.state)):
                self.open_game.enter(PLAY)
            if self.model.status.is_over:
                self.clear_premove()
            self.changed.emit()

    def _on_moved(self) -> None:
        if self.premove is not None:
            self._premove_timer.start()

    def _play_premove(self) -> None:
        premove, game = self.premove, self.model.game
        if premove is None or game.turn not in self.people:
            return
        self.clear_premove()
        if moves := legal_targets(game.position, premove.origin).get(premove.target):
            self.match.play(choose_promotion(moves, premove.promotion))
