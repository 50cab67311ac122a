"""Choosing a piece and then its square, by mouse or by keyboard alike."""

from PySide6.QtCore import QObject, Signal

from chessapp.models.game_model import GameModel
from chessapp.rules.piece import Piece
from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.ui.board.move_input import MoveInput
from chessapp.ui.board.scene import BoardScene


class Selection(QObject):
    """Signals:
    picked_up(square)
    choosing(list[Piece]): the promotion chooser has opened.
    """

    picked_up = Signal(int)
    choosing = Signal(object)

    def __init__(self, model: GameModel, move_input: MoveInput, scene: BoardScene) -> None:
        super().__init__(scene)
        self._model, self._input, self._scene = model, move_input, scene
        self.square = NO_SQUARE
        self.targets: set[Square] = set()
        self.auto_queen = False
        self._piece: Piece | None = None
        self.was_refused = False
        self._promotion_target = self._untouchable = NO_SQUARE

    @property
    def is_choosing(self) -> bool:
        return self._promotion_target != NO_SQUARE

    @property
    def is_idle(self) -> bool:
        """Whether the next click can be no second half of a move."""
        return self.square == self._untouchable == NO_SQUARE

    def activate(self, square: Square) -> None:
        """A press, or Enter, on a square."""
        untouchable, self._untouchable = self._untouchable, NO_SQUARE
        if self.was_refused and square not in self.targets and self._is_others_piece(square):
            # The person has given up on the refused piece, and means this one.
            self.clear()
        if self.is_choosing:
            self.choose(self._scene.chooser.choices.get(square))
        elif square in self.targets:
            self.move_to(square)
        elif self._input.can_pick_up(square):
            origin = self.square
            self._select(square)
            if origin not in (NO_SQUARE, square) and self._input.tries_castling(origin, square):
                self._input.put_down(origin, square)
        elif self.square != NO_SQUARE:
            self.move_to(square)
        elif self._input.premove is not None:
            self._input.clear_premove()
        elif untouchable != NO_SQUARE:
            # The second click of a click-click move must not wipe out what the first one was told.
            self._input.explain_untouchable(untouchable)
        elif self._model.snapshot.setup.squares[square] is not None:
            self._untouchable = square
            self._input.explain_untouchable(square)

    def move_to(self, target: Square) -> None:
        choices = self._input.promotion_choices(self.square, target)
        if choices and not self.auto_queen:
            self._mark(set())
            self._promotion_target = target
            self._scene.chooser.open(target, choices)
            self.choosing.emit(choices)
        else:
            self._put_down(target, choices[0].letter if choices else "")

    def choose(self, piece: Piece | None) -> None:
        """Answer the promotion chooser; None cancels the move."""
        if piece is None:
            self.clear()
        else:
            self._put_down(self._promotion_target, piece.letter)

    def clear(self) -> None:
        origin = self._forget()
        self._scene.pieces.release(origin)
        self._scene.pieces.settle(origin)

    def follow_position(self) -> None:
        """The selection, and so a drag, survives the opponent's move unless the piece was taken."""
        self._untouchable = NO_SQUARE
        if self.square == NO_SQUARE:
            return
        still_there = self._model.snapshot.setup.squares[self.square] is self._piece
        if not (still_there and self._input.can_pick_up(self.square)):
            self.clear()
        elif not self.is_choosing:
            self._mark(self._input.targets(self.square))
        elif not self._input.promotion_choices(self.square, self._promotion_target):
            self.clear()

    def hover(self, square: Square) -> None:
        markers, target = self._scene.markers, square if square in self.targets else NO_SQUARE
        if self.is_choosing:
            self._scene.chooser.hover(square)
        elif target != markers.hovered:
            markers.hovered = target
            markers.update()

    def _is_others_piece(self, square: Square) -> bool:
        return self._model.snapshot.setup.squares[square] is not None and not self._input.can_pick_up(square)

    def _select(self, square: Square) -> None:
        self.was_refused = False
        self.square, self._piece = square, self._model.snapshot.setup.squares[square]
        self._mark(self._input.targets(square))
        self.picked_up.emit(square)

    def _put_down(self, target: Square, promotion: str) -> None:
        """A piece whose move is refused stays selected, and shows where it can go."""
        # A premove that leads nowhere is the way to change one's mind.
        self.was_refused = target not in self._input.targets(self.square) and not self._input.is_premoving
        origin = self.square if self.was_refused else self._forget()
        self._input.put_down(origin, target, promotion)
        self._scene.pieces.settle(origin)

    def _forget(self) -> Square:
        origin, self.square, self._promotion_target = self.square, NO_SQUARE, NO_SQUARE
        self.was_refused = False
        self._scene.chooser.close()
        self._mark(set())
        return origin

    def _mark(self, targets: set[Square]) -> None:
        markers, squares = self._scene.markers, self._model.snapshot.setup.squares
        self.targets = targets
        markers.selected, markers.hovered, markers.premoving = (
            self.square,
            NO_SQUARE,
            self._input.is_premoving,
        )
        markers.capture_targets = {target for target in targets if squares[target] is not None}
        markers.quiet_targets = targets.difference(markers.capture_targets)
        markers.update()
