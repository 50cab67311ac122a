"""Editing a move's comment."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from chessapp.game.comments import with_words, words_of
from chessapp.game.edits import Notes, SetNotes
from chessapp.notation.signs import shown
from chessapp.play.modes.editing_mode import EditingMode
from chessapp.translation import QT_TRANSLATE_NOOP, translate
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import named, plain_label

_TITLE = QT_TRANSLATE_NOOP("edits", "the comment")


class CommentDialog(Dialog):
    """Only the words are edited; clock times, evaluations and arrows stay as they are."""

    def __init__(self, mode: EditingMode, parent: QWidget) -> None:
        node = mode.model.viewed
        title = (
            self.tr("Comment on the Game") if node.move is None else translate("moves", "Comment on {move}")
        )
        super().__init__(title.format(move=shown(str(node))), Button.Ok | Button.Cancel, parent)
        self._open_game, self._node = mode.open_game, node
        self.before = (
            self._add_editor(self.tr("Before the move"), node.comment_before) if node.comment_before else None
        )
        self.after = self._add_editor(self.tr("Comment"), node.comment)
        self.after.setFocus()
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        self.resize(440, 240)

    def accept(self) -> None:
        node = self._node
        notes = Notes(_edited(node.comment, self.after), _edited(node.comment_before, self.before), node.nags)
        # Not through the mode: a move or a rematch may have come while the dialog was open.
        self._open_game.apply(SetNotes(self._open_game.game, node, notes, _TITLE), self)
        super().accept()

    def _add_editor(self, title: str, comment: str) -> QPlainTextEdit:
        editor = named(QPlainTextEdit(words_of(comment), tabChangesFocus=True), spoken=title)
        editor.setProperty("shown", editor.toPlainText())
        editor.moveCursor(editor.textCursor().MoveOperation.End)
        self.body.addWidget(plain_label(title))
        self.body.addWidget(editor)
        return editor


def _edited(comment: str, editor: QPlainTextEdit | None) -> str:
    """A comment that was left alone stays exactly as it was."""
    if editor is None or editor.toPlainText() == editor.property("shown"):
        return comment
    return with_words(comment, editor.toPlainText())
