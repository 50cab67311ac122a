"""Studying a game."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from chessapp.game.edits import AddMoves, FollowLine
from chessapp.game.node import Node
from chessapp.game.replacing import ReplaceMove
from chessapp.models.open_game import OpenGame
from chessapp.models.open_games import OpenGames
from chessapp.play.modes.editing_mode import EditingMode
from chessapp.play.modes.permissions import Can, granted
from chessapp.play.new_game import new_game
from chessapp.play.remote import REMOTE
from chessapp.play.seat import DAMAGED_STATE, PERSON, TWO_PEOPLE, Seats, seats_in
from chessapp.review.record import erase_review_from
from chessapp.rules.colour import BLACK, COLOURS, WHITE, Colour
from chessapp.rules.moves import Move
from chessapp.rules.setup import Setup, is_diagram
from chessapp.storage.game_record import from_record
from chessapp.storage.state import CLOCKS, COPY_OF, SEATS, STUDY

_ORIENTATIONS = {"white": WHITE, "black": BLACK}


class Studying(EditingMode):
    """The game changes only through edits, and Undo reverses the last edit and nothing else.

    Signals:
        replaced(ReplaceMove): it has been applied.
    """

    replaced = Signal(object)

    place_name = STUDY

    def __init__(self, games: OpenGames, parent: QObject | None = None) -> None:
        super().__init__(games, parent)
        self._is_help_barred = False
        self.replacing: Node | None = None
        """The move that the next one on the board is to replace."""
        games.stored.connect(self._follow_play)
        for outdating in (self.model.view_changed, self.model.edited):
            outdating.connect(self._stop_replacing)

    def take_up(self, open_game: OpenGame, viewed: Node | None = None) -> None:
        """A game that is being played is shown as a copy."""
        if open_game.is_being_played:
            open_game = self._copy_of(open_game)
        if open_game is not self.open_game:
            self._exchange(open_game)
            self.model.load(open_game.game)
            open_game.enter(STUDY)
        if viewed is not None:
            self.model.view(self.model.nearest_visible(self._counterpart(viewed)))

    def come_back(self) -> None:
        super().come_back()
        self.open_game.copy_of = self.open_game.copy_of or self._games.source_of(self.open_game)

    def start_from(self, start: Setup | None = None) -> None:
        self.take_up(self._games.new(new_game(TWO_PEOPLE, start)))

    def play(self, move: Move) -> None:
        if self.replacing is None or move == self.replacing.move:
            self.apply(AddMoves(self.model.game, self.model.viewed, [move]))
        else:
            self.apply(edit := ReplaceMove(self.model.game, self.replacing, move, erase_review_from))
            self.replaced.emit(edit)

    def begin_replacing(self) -> None:
        """Goes back to before the viewed move. Looking at any other position calls it off."""
        node = self.model.viewed
        self.model.view_previous()
        self.replacing = node
        self.changed.emit()

    def add_variation(self, moves: Sequence[Move], stays: bool = False) -> None:
        """In a game with no moves there is nothing to branch from, so they begin it.

        The board goes to the last of them, unless it `stays`.
        """
        game = self.model.game
        self.apply(AddMoves(game, self.model.viewed, moves, as_variation=game.can_undo, stays=stays))

    def bar_help(self, barred: bool) -> None:
        if barred != self._is_help_barred:
            self._is_help_barred = barred
            self.changed.emit()

    @property
    def allows_help(self) -> bool:
        return not self._is_help_barred and not is_diagram(self.model.game.start)

    @property
    def is_copy(self) -> bool:
        return self.open_game.state.get(COPY_OF) is not None

    @property
    def seats(self) -> Seats:
        return _seats_of(self.open_game)

    @property
    def people(self) -> list[Colour]:
        return [side for side, seat in self.seats.items() if seat.kind == PERSON] or [*COLOURS]

    @property
    def side_below(self) -> Colour:
        """The person's own side, else the one that the file names, else the one that moves first in it."""
        game = self.model.game
        if len(self.people) == 1:
            return self.people[0]
        named = _ORIENTATIONS.get(game.tags.get("Orientation", "").strip().lower())
        return named or (WHITE if self.open_game.origin is None else game.start.turn)

    def permissions(self) -> set[Can]:
        game = self.model.game
        return super().permissions() | granted(
            {Can.CONTINUE: not (game.status.is_over or is_diagram(game.start))}
        )

    def _hold(self, open_game: OpenGame) -> None:
        super()._hold(open_game)
        open_game.played.connect(self._on_played)

    def _stop_replacing(self) -> None:
        if self.replacing is not None:
            self.replacing = None
            self.changed.emit()

    def _on_played(self) -> None:
        self.model.announce_edit(None)

    def _copy_of(self, original: OpenGame) -> OpenGame:
        """A copy that has been worked on is brought up to date instead, so that its notes stay in view."""
        if self.open_game.copy_of is original and not self.open_game.is_draft:
            self.apply(FollowLine(self.model.game, original.game.moves()))
            return self.open_game
        # Only the game itself may take up a seat at another computer.
        is_local = all(seat.kind != REMOTE for seat in _seats_of(original).values())
        state = {key: value for key, value in original.state.items() if is_local and key in (SEATS, CLOCKS)}
        state[COPY_OF] = 0 if original.entry.key is None else original.entry.key.id
        copy = self._games.new(from_record(original.entry.version.record), state)
        copy.copy_of = original
        return copy

    def _counterpart(self, node: Node) -> Node:
        """The same move in this game, or the last before it. A copy may have been edited."""
        found = self.model.game.root
        for step in node.path():
            assert step.move is not None
            if (child := step if step in found.children else found.child_with(step.move)) is None:
                break
            found = child
        return found

    def _follow_play(self, open_game: OpenGame) -> None:
        """A game that comes into play is swapped for a copy, and an untouched copy for the finished game."""
        held = self.open_game
        has_finished = open_game is held.copy_of and held.is_draft and open_game.game.status.is_over
        if has_finished or (open_game is held and open_game.is_being_played):
            self.take_up(open_game, self.model.viewed)


def _seats_of(open_game: OpenGame) -> Seats:
    with suppress(*DAMAGED_STATE):
        return seats_in(open_game.state)
    return TWO_PEOPLE
