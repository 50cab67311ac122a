"""The right mouse button: arrows and circles, kept in the viewed move's comment."""

from PySide6.QtCore import QObject, QPointF, Qt

from chessapp.game.node import Node
from chessapp.game.shapes import BLUE, GREEN, RED, YELLOW, Shape, shapes_of
from chessapp.models.game_model import GameModel
from chessapp.rules.squares import NO_SQUARE
from chessapp.ui.board.move_input import MoveInput
from chessapp.ui.board.scene import BoardScene

_COLOURS = {(False, False): GREEN, (True, False): RED, (False, True): BLUE, (True, True): YELLOW}


class Drawing(QObject):
    def __init__(self, model: GameModel, move_input: MoveInput, scene: BoardScene) -> None:
        super().__init__(scene)
        self._model, self._input, self._scene = model, move_input, scene
        self._sketch: Shape | None = None
        self._drawn_here: set[tuple[Node, Shape]] = set()
        model.loaded.connect(self._forget_drawn)
        model.view_changed.connect(self._show)
        model.tree_changed.connect(self._show)

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        square = self._scene.look.geometry.square_under(point)
        keys = (
            bool(modifiers & Qt.KeyboardModifier.ShiftModifier),
            bool(modifiers & Qt.KeyboardModifier.AltModifier),
        )
        self._set_sketch(None if square == NO_SQUARE else Shape(square, square, _COLOURS[keys]))

    def move(self, point: QPointF) -> None:
        square = self._scene.look.geometry.square_under(point)
        if self._sketch is not None and square != NO_SQUARE:
            self._set_sketch(self._sketch._replace(target=square))

    def release(self, point: QPointF) -> None:
        self.move(point)
        drawn = self._sketch
        self.cancel()
        if drawn is not None and self._scene.look.geometry.square_under(point) != NO_SQUARE:
            self._drawn_here.add((self._model.viewed, drawn))
            self._input.draw(drawn)

    def cancel(self) -> None:
        self._set_sketch(None)

    def clear(self) -> None:
        """Shapes that came with the game are somebody's notes: they are only hidden."""
        viewed = self._model.viewed
        if drawn := [shape for shape in shapes_of(viewed.comment) if (viewed, shape) in self._drawn_here]:
            self._input.erase(drawn)
        self._scene.shapes.set("drawn")

    def _set_sketch(self, shape: Shape | None) -> None:
        self._sketch = shape
        self._scene.shapes.set("sketch", [] if shape is None else [shape])

    def _forget_drawn(self) -> None:
        self._drawn_here.clear()

    def _show(self) -> None:
        self._scene.shapes.set("drawn", shapes_of(self._model.viewed.comment))
