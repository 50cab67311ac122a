"""A game for a projector: the board, the present move and its comment."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QDialog, QWidget

from chessapp.game.shapes import shapes_of
from chessapp.models.game_model import GameModel
from chessapp.models.note_words import move_text, words_after, words_before
from chessapp.models.player_names import side_names
from chessapp.models.speech import spoken_move
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.board.view import ScaledBoardView
from chessapp.ui.common.widgets import emphasise, named
from chessapp.ui.moves.browsing import browsing_commands
from chessapp.ui.moves.wheel import WheelStepping
from chessapp.ui.teaching.fitted_text import FittedText

_KEY, _ALIGN = Qt.Key, Qt.AlignmentFlag
# Clickers send Page Down and Page Up, or one pair of the arrows.
_COMMANDS: dict[int, str] = {
    **dict.fromkeys((_KEY.Key_Right, _KEY.Key_Down, _KEY.Key_PageDown, _KEY.Key_Space), "next"),
    **dict.fromkeys((_KEY.Key_Left, _KEY.Key_Up, _KEY.Key_PageUp, _KEY.Key_Backspace), "previous"),
    _KEY.Key_Home: "first",
    _KEY.Key_End: "last",
    _KEY.Key_V: "other_line",
    _KEY.Key_F: "flip",
}
_MOST_FOR_BOARD = 0.64
"""Of the screen's longer side."""


class Presentation(QDialog):
    """It only moves the model's view, so the place behind it keeps step and the game cannot change.

    It is modal, which keeps the window's own shortcuts from editing the game.
    """

    def __init__(self, model: GameModel, look: BoardStyle, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window, modal=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Presentation"))
        self.setAccessibleDescription(self.tr("The arrow keys step through the game. Esc leaves."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._model, self._wheel = model, WheelStepping(model)
        self._wheel.setParent(self)
        self._commands = browsing_commands(model) | {"flip": self._flip}
        self.board = named(ScaledBoardView(), "presented_board", self.tr("Chess board"))
        self.board.board_scene.set_appearance(look.theme, look.artwork.folder, look.animated)
        self.board.board_scene.set_flipped(look.geometry.flipped)
        self.heading, self.comment = FittedText(_ALIGN.AlignBottom), FittedText(_ALIGN.AlignTop)
        emphasise(self.heading)
        for part in (self.board, self.heading, self.comment):
            part.setParent(self)
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.screen().geometry())
        model.view_changed.connect(self._show)
        model.tree_changed.connect(self._show)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _COMMANDS:
            self._commands[_COMMANDS[event.key()]]()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        goes_back = event.button() in (Qt.MouseButton.RightButton, Qt.MouseButton.BackButton)
        self._commands["previous" if goes_back else "next"]()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel.turn(event.angleDelta().y())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The board keeps its place whether or not a move has a comment."""
        shorter, longer = sorted((self.width(), self.height()))
        margin = shorter // 36
        side = min(shorter - 2 * margin, int(_MOST_FOR_BOARD * longer)) // 8 * 8
        inset = (shorter - side) // 2
        if self.width() >= self.height():
            self.board.setGeometry(margin, inset, side, side)
            words = QRect(side + 3 * margin, inset, longer - side - 5 * margin, side)
        else:
            self.board.setGeometry(inset, margin, side, side)
            words = QRect(inset, side + margin, side, longer - side - 2 * margin)
        self.heading.largest_pixels, self.comment.largest_pixels = side // 12, side // 18
        self.heading.setGeometry(words.x(), words.y(), words.width(), side // 7)
        self.comment.setGeometry(words.adjusted(0, side // 7 + margin, 0, 0))

    def _flip(self) -> None:
        self.board.board_scene.set_flipped(not self.board.board_scene.flipped)

    def _show(self) -> None:
        node, scene = self._model.viewed, self.board.board_scene
        scene.show(self._model.snapshot._replace(no_escape=None), animated=self.isVisible())
        scene.shapes.set("drawn", shapes_of(node.comment))
        players = " – ".join(side_names(self._model.game).values())
        self.heading.setText(players if node.parent is None else move_text(node))
        self.comment.setText("\n\n".join([*words_before(node), *words_after(node)]))
        spoken = ". ".join(filter(None, (spoken_move(node), self.comment.text())))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, spoken))
