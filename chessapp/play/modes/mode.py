"""What every mode has in common."""

from PySide6.QtCore import QObject, Signal

from chessapp.game.clock import Clock
from chessapp.game.editing import variation_start
from chessapp.game.shapes import Shape, shapes_of, toggled, with_shapes
from chessapp.models.ending_words import result_sentence
from chessapp.models.game_model import GameModel
from chessapp.models.player_names import side_names
from chessapp.play.modes.permissions import Can, granted
from chessapp.play.premove import Premove
from chessapp.play.seat import TWO_PEOPLE, Seats
from chessapp.rules.castling_faults import is_castling_attempt
from chessapp.rules.colour import BLACK, COLOURS, WHITE, Colour
from chessapp.rules.moves import Move, Promotion
from chessapp.rules.piece import Piece
from chessapp.rules.referee import legal_targets, resolve_move
from chessapp.rules.refusals import GameOverError, RefusalError, WrongTurnError
from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.translation import translate


class Mode(QObject):
    """Decides what a move on the board means, what Undo means, and what may be done now.

    It is the board's `MoveInput`. Its model is the same for life, whichever game is loaded into it.

    Signals:
        changed: the permissions or the status line may be different.
        refused(RefusalError)
        said(str): something was done that the board does not show.
        premove_changed(Premove | None)
        clock_changed
    """

    changed = Signal()
    refused = Signal(object)
    said = Signal(str)
    premove_changed = Signal(object)
    clock_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model = GameModel(self)
        self.premove: Premove | None = None
        self.model.view_changed.connect(self.changed)
        self.model.changed.connect(self.changed)

    def play(self, move: Move) -> None:
        """Make a legal move from the viewed position, or raise a RefusalError."""
        raise NotImplementedError

    def undo(self) -> None:
        """Only for a mode that grants `Can.UNDO`, and likewise `redo`."""
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def require_playable(self) -> None:
        """Refuse unless a move may be made from the viewed position."""

    def permissions(self) -> set[Can]:
        model, parent = self.model, self.model.viewed.parent
        return granted(
            {
                Can.GO_BACK: parent,
                Can.GO_FORWARD: model.next_node(),
                Can.GO_TO_END: not model.is_at_head,
                Can.SWITCH_LINE: parent and (len(parent.children) > 1 or variation_start(parent)),
                Can.REPLAY: model.game.can_undo,
            }
        )

    @property
    def people(self) -> list[Colour]:
        """The sides of the person at this computer."""
        return list(COLOURS)

    @property
    def side_below(self) -> Colour:
        """The side that the board faces when the game comes up."""
        return BLACK if self.people == [BLACK] else WHITE

    @property
    def seats(self) -> Seats:
        return TWO_PEOPLE

    @property
    def takes_turns(self) -> bool:
        """Whether two people are playing at this board."""
        return False

    @property
    def clock(self) -> Clock | None:
        return None

    @property
    def is_premoving(self) -> bool:
        return False

    @property
    def shows_result(self) -> bool:
        """Whether the status line is the game's result."""
        return self.model.is_at_head and self.model.status.is_over

    def status_line(self) -> str:
        model, names = self.model, side_names(self.model.game)
        if self.shows_result:
            return result_sentence(model.game, names)
        checked = model.snapshot.checked_king != NO_SQUARE
        text = translate("play", "Check! {side} to move") if checked else translate("play", "{side} to move")
        if model.viewed.san.endswith("#"):
            text = translate("play", "{side} is checkmated")
        return text.format(side=names[model.snapshot.setup.turn])

    def can_pick_up(self, square: Square) -> bool:
        has_piece = self.model.snapshot.setup.squares[square] is not None
        return has_piece and (self._objection(square) is None or self._is_trapped(square))

    def explain_untouchable(self, square: Square) -> None:
        if (objection := self._objection(square)) is not None:
            self.refused.emit(objection)

    def targets(self, origin: Square) -> set[Square]:
        return set(legal_targets(self.model.viewed_position(), origin))

    def tries_castling(self, origin: Square, target: Square) -> bool:
        return is_castling_attempt(self.model.viewed_position(), origin, target)

    def promotion_choices(self, origin: Square, target: Square) -> list[Piece]:
        moves = legal_targets(self.model.viewed_position(), origin).get(target, [])
        return [move.placed for move in moves if isinstance(move, Promotion)]

    def put_down(self, origin: Square, target: Square, promotion: str = "") -> None:
        try:
            if (objection := self._objection(origin)) is not None and not self._is_trapped(origin):
                raise objection
            self.play(resolve_move(self.model.viewed_position(), origin, target, promotion))
        except RefusalError as refusal:
            self.refused.emit(refusal)

    def clear_premove(self) -> None:
        self._set_premove(None)

    def draw(self, shape: Shape) -> None:
        """Add an arrow or a circle to the viewed move, or take the same one away."""
        self._set_shapes(toggled(shapes_of(self.model.viewed.comment), shape))

    def erase(self, shapes: list[Shape]) -> None:
        self._set_shapes([shape for shape in shapes_of(self.model.viewed.comment) if shape not in shapes])

    @property
    def shapes_are_notes(self) -> bool:
        """If not, they are an aid to thinking, and picking up a piece erases them."""
        return False

    def _set_shapes(self, shapes: list[Shape]) -> None:
        self.model.set_comment(self.model.viewed, with_shapes(self.model.viewed.comment, shapes))

    def _is_trapped(self, square: Square) -> bool:
        """A side that is mated or stalemated may try its moves, to be told why each one fails."""
        position = self.model.viewed_position()
        return square in position.board.pieces(position.turn) and not position.legal_moves()

    def _objection(self, square: Square) -> RefusalError | None:
        try:
            self.require_playable()
        except RefusalError as refusal:
            return refusal
        if self.model.viewed.san.endswith("#"):
            return GameOverError()
        setup = self.model.snapshot.setup
        piece = setup.squares[square]
        if piece is not None and piece.colour is not setup.turn and not self.is_premoving:
            return WrongTurnError(setup.turn, culprits=[square])
        return None

    def _set_premove(self, premove: Premove | None) -> None:
        if premove != self.premove:
            self.premove = premove
            self.premove_changed.emit(premove)
