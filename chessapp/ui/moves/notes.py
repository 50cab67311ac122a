"""Comments, glyphs and variations, from the Edit menu or a right-click in the history."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu

from chessapp.game.editing import is_played
from chessapp.game.edits import Promote, SetNotes, notes_on
from chessapp.game.glyphs import MOVE_GLYPHS, POSITION_GLYPHS, toggled_glyph
from chessapp.notation.signs import shown
from chessapp.play.modes.editing_mode import EditingMode
from chessapp.translation import QT_TRANSLATE_NOOP, translate
from chessapp.ui.common.actions import Actions, Commands
from chessapp.ui.common.banner import Banner, Choice, Notice
from chessapp.ui.moves.history_view import HistoryView

_MEANINGS = {
    3: QT_TRANSLATE_NOOP("glyphs", "Brilliant move"),
    1: QT_TRANSLATE_NOOP("glyphs", "Good move"),
    5: QT_TRANSLATE_NOOP("glyphs", "Interesting move"),
    6: QT_TRANSLATE_NOOP("glyphs", "Inaccuracy"),
    2: QT_TRANSLATE_NOOP("glyphs", "Mistake"),
    4: QT_TRANSLATE_NOOP("glyphs", "Blunder"),
    18: QT_TRANSLATE_NOOP("glyphs", "White is winning"),
    16: QT_TRANSLATE_NOOP("glyphs", "White is better"),
    14: QT_TRANSLATE_NOOP("glyphs", "White is slightly better"),
    10: QT_TRANSLATE_NOOP("glyphs", "Equal"),
    13: QT_TRANSLATE_NOOP("glyphs", "Unclear"),
    15: QT_TRANSLATE_NOOP("glyphs", "Black is slightly better"),
    17: QT_TRANSLATE_NOOP("glyphs", "Black is better"),
    19: QT_TRANSLATE_NOOP("glyphs", "Black is winning"),
}
_GLYPH = QT_TRANSLATE_NOOP("edits", "the glyph")


class NoteEditing(QObject):
    """All act on the viewed move."""

    def __init__(self, mode: EditingMode, history: HistoryView, banner: Banner, actions: Actions) -> None:
        super().__init__(history)
        self._mode, self._model, self._history = mode, mode.model, history
        self._banner, self._actions = banner, actions
        self.commands: Commands = {
            "comment": self._edit_comment,
            "glyph": self._list_glyphs,
            "promote": self._promote,
            "delete_line": self._delete,
            "restore_line": mode.restore_deleted,
        }
        history.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        history.customContextMenuRequested.connect(self._show_menu)
        history.move_double_clicked.connect(self._edit_comment)
        for outdating in (self._model.view_changed, self._model.edited):
            outdating.connect(self._hide_notice)

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self._history)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self._actions[name] for name in self.commands])
        if self._actions["replace_move"].isEnabled():
            menu.insertAction(self._actions["delete_line"], self._actions["replace_move"])
        if self._actions["show_why"].isEnabled():
            menu.insertAction(menu.actions()[0], self._actions["show_why"])
        menu.popup(self._history.viewport().mapToGlobal(point))

    def _edit_comment(self) -> None:
        from chessapp.ui.moves.comment_dialog import CommentDialog

        CommentDialog(self._mode, self._history).open()

    def _list_glyphs(self) -> None:
        menu = self._actions.emptied_submenu("glyph")
        for group in (MOVE_GLYPHS, POSITION_GLYPHS):
            menu.addSeparator()
            for nag, sign in group.items():
                text = f"{translate('glyphs', _MEANINGS[nag])}\t{sign}"
                action = menu.addAction(text, partial(self._toggle_glyph, nag))
                action.setCheckable(True)
                action.setChecked(nag in self._model.viewed.nags)

    def _toggle_glyph(self, nag: int) -> None:
        viewed = self._model.viewed
        notes = notes_on(viewed)._replace(nags=toggled_glyph(viewed.nags, nag))
        self._mode.apply(SetNotes(self._model.game, viewed, notes, _GLYPH))

    def _promote(self) -> None:
        self._mode.apply(Promote(self._model.game, self._model.viewed))

    def _delete(self) -> None:
        node, result = self._model.viewed, self._model.status.result
        rivals = node.parent.children[1:] if node.parent and is_played(self._model.game, node) else []
        self._mode.delete_from_viewed()
        sentences = []
        if rivals:
            sentences.append(
                translate("moves", "The variation {move} is now the main line.").format(
                    move=shown(str(rivals[0]))
                )
            )
        if result not in ("*", self._model.status.result):
            sentences.append(self.tr("The result went with the moves."))
        restore = Choice("restore", self.tr("Restore"), self._mode.restore_deleted)
        title = translate("moves", "Deleted from {move}").format(move=shown(str(node)))
        self._banner.post("deletion", Notice(title, " ".join(sentences), [restore]))

    def _hide_notice(self) -> None:
        self._banner.post("deletion", None)
