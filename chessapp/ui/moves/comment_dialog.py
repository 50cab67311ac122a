"""Editing a move's comment."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from chessapp.game.comments import with_words, words_of
from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import named, plain_label


class CommentDialog(Dialog):
    """Only the words are edited; clock times, evaluations and arrows stay as they are."""

    def __init__(self, model: GameModel, node: Node, parent: QWidget) -> None:
        title = self.tr("Comment on the Game") if node.move is None else self.tr("Comment on {move}")
        super().__init__(title.format(move=node), Button.Ok | Button.Cancel, parent)
        self._model, self._node = model, node
        self.before = (
            self._add_editor(self.tr("Before the move"), node.comment_before) if node.comment_before else None
        )
        self.after = self._add_editor(self.tr("Comment"), node.comment)
        self.after.setFocus()
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        self.resize(440, 240)

    def accept(self) -> None:
        node = self._node
        with self._model.editing():
            node.comment = with_words(node.comment, self.after.toPlainText())
            if self.before is not None:
                node.comment_before = with_words(node.comment_before, self.before.toPlainText())
        super().accept()

    def _add_editor(self, title: str, comment: str) -> QPlainTextEdit:
        editor = named(QPlainTextEdit(words_of(comment), tabChangesFocus=True), spoken=title)
        editor.moveCursor(editor.textCursor().MoveOperation.End)
        self.body.addWidget(plain_label(title))
        self.body.addWidget(editor)
        return editor
