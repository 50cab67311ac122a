"""Playing with a square cursor."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from chessapp.notation.signs import in_standard_letters
from chessapp.rules.squares import NO_SQUARE
from chessapp.ui.board.scene import BoardScene
from chessapp.ui.board.selection import Selection
from chessapp.ui.common.keys import character_of

_KEY = Qt.Key
STEPS: dict[int, tuple[int, int]] = {
    _KEY.Key_Left: (-1, 0),
    _KEY.Key_Right: (1, 0),
    _KEY.Key_Up: (0, -1),
    _KEY.Key_Down: (0, 1),
}
_ACTIVATORS = (_KEY.Key_Return, _KEY.Key_Enter, _KEY.Key_Space)


class Keyboard(QObject):
    """While the cursor is hidden the arrow keys browse the game; Enter or Tab brings it up, Esc hides it.

    Signals:
        cursor_moved(square)
    """

    cursor_moved = Signal(int)

    def __init__(self, scene: BoardScene, selection: Selection) -> None:
        super().__init__(scene)
        self._scene, self._selection, self._cursor = scene, selection, scene.cursor

    def show_cursor(self) -> None:
        self._cursor.show()
        self.cursor_moved.emit(self._cursor.square)

    def wants(self, event: QKeyEvent) -> bool:
        """Whether the key is for the board rather than for a shortcut."""
        if event.modifiers() & ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier):
            return False
        if self._selection.is_choosing and character_of(event).isalpha():
            return True
        return event.key() in _ACTIVATORS or (event.key() in STEPS and self._cursor.isVisible())

    def press(self, event: QKeyEvent) -> None:
        if event.key() in STEPS:
            self._step(*STEPS[event.key()])
        elif event.key() not in _ACTIVATORS:
            for piece in list(self._scene.chooser.choices.values()):
                if piece.letter == in_standard_letters(event.text().upper()):
                    self._selection.choose(piece)
        elif not self._cursor.isVisible():
            self.show_cursor()
        elif self._cursor.square == self._selection.square:
            self._selection.clear()
        else:
            self._selection.activate(self._cursor.square)

    def _step(self, right: int, down: int) -> None:
        geometry = self._scene.look.geometry
        column, row = geometry.cell(self._cursor.square)
        if (square := geometry.square_in(column + right, row + down)) != NO_SQUARE:
            self._cursor.square = square
            self._cursor.update()
            self._selection.hover(square)
            self.cursor_moved.emit(square)
