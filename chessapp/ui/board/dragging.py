"""The left mouse button: click-click and drag."""

from PySide6.QtCore import QPointF

from chessapp.rules.squares import NO_SQUARE
from chessapp.ui.board.scene import BoardScene
from chessapp.ui.board.selection import Selection

_DRAG_PIXELS = 3


class Dragging:
    """Points are in the scene; `on_screen` is in pixels, in which the start of a drag is measured."""

    def __init__(self, scene: BoardScene, selection: Selection) -> None:
        self._scene, self._selection = scene, selection
        self._held = NO_SQUARE
        self._pressed_at = QPointF()
        self._was_selected = False

    @property
    def is_holding(self) -> bool:
        return self._held != NO_SQUARE and self._held == self._selection.square

    def press(self, point: QPointF, on_screen: QPointF) -> None:
        square = self._scene.look.geometry.square_under(point)
        self._held = NO_SQUARE
        # A release that went to another window would otherwise leave a piece in the air.
        self._scene.pieces.release(self._scene.pieces.lifted)
        if square == NO_SQUARE:
            self._selection.clear()
            return
        # After a refusal, a click on the piece begins a second try.
        self._was_selected = square == self._selection.square and not self._selection.was_refused
        self._selection.activate(square)
        if square == self._selection.square:
            self._held, self._pressed_at = square, on_screen

    def move(self, point: QPointF, on_screen: QPointF) -> None:
        pieces = self._scene.pieces
        self._selection.hover(self._scene.look.geometry.square_under(point))
        if not self.is_holding:
            return
        if pieces.lifted == NO_SQUARE and (on_screen - self._pressed_at).manhattanLength() >= _DRAG_PIXELS:
            pieces.lift(self._held)
        if pieces.lifted != NO_SQUARE:
            pieces.carry(point)

    def release(self, point: QPointF) -> None:
        holding, held, self._held = self.is_holding, self._held, NO_SQUARE
        if not holding:
            return
        square = self._scene.look.geometry.square_under(point)
        if square == NO_SQUARE or (square == held and self._was_selected):
            self._selection.clear()
            return
        self._scene.pieces.release(square)
        if square != held:
            self._selection.move_to(square)
