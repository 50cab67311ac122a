"""Comments, glyphs and variations, from the Edit menu or a right-click in the history."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from chessapp.game.editing import is_played, promote, variation_start
from chessapp.game.glyphs import MOVE_GLYPHS, POSITION_GLYPHS, toggled_glyph
from chessapp.game.node import Node
from chessapp.translation import QT_TRANSLATE_NOOP, translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.features.feature import Feature
from chessapp.ui.features.undoing import Undoing
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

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


class Notes(Feature):
    """All act on the viewed move."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        add, place = self.menus.add, (Menu.EDIT, 40)
        self._comment = add(place, "comment", self.tr("Co&mment…"), self._edit_comment, ["C"])
        self._glyphs = self.menus.add_submenu(place, self.tr("&Glyph"))
        self._glyphs.aboutToShow.connect(self._list_glyphs)
        self._glyphs.triggered.connect(self._toggle_glyph)
        self._promote = add(place, "promote", self.tr("Promote Var&iation"), self._promote_variation)
        keys = [QKeySequence.StandardKey.Delete]
        self._delete = add(place, "delete_line", self.tr("Delete from &Here"), self._delete_line, keys)
        self._restore = add(place, "restore_line", self.tr("Restore De&leted Moves"), self._restore_line)
        self._undoing = Undoing.of(window)
        history = self.panel.history
        history.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        history.customContextMenuRequested.connect(self._show_menu)
        history.move_double_clicked.connect(self._edit_comment)
        self.model.view_changed.connect(self._hide_notice)
        self.model.view_changed.connect(self._refresh)
        self.match.changed.connect(self._refresh)
        self._refresh()

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self.panel.history)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(
            [self._comment, self._glyphs.menuAction(), self._promote, self._delete, self._restore]
        )
        menu.popup(self.panel.history.viewport().mapToGlobal(point))

    def _edit_comment(self) -> None:
        from chessapp.ui.moves.comment_dialog import CommentDialog

        CommentDialog(self.model, self.model.viewed, self.window).open()

    def _list_glyphs(self) -> None:
        self._glyphs.clear()
        for group in (MOVE_GLYPHS, POSITION_GLYPHS):
            self._glyphs.addSeparator()
            for nag, sign in group.items():
                action = self._glyphs.addAction(f"{translate('glyphs', _MEANINGS[nag])}\t{sign}")
                action.setData(nag)
                action.setCheckable(True)
                action.setChecked(nag in self.model.viewed.nags)

    def _toggle_glyph(self, action: QAction) -> None:
        with self.model.editing():
            self.model.viewed.nags = toggled_glyph(self.model.viewed.nags, action.data())

    def _promote_variation(self) -> None:
        with self.model.editing() as game:
            promote(game, self.model.viewed)

    def _delete_line(self) -> None:
        node = self.model.viewed
        rivals = node.parent.children[1:] if node.parent and is_played(self.model.game, node) else []
        self._undoing.delete(node)
        title = self.tr("Deleted from {move}").format(move=node)
        text = self.tr("The variation {move} is now the main line").format(move=rivals[0]) if rivals else ""
        self.panel.banner.post(
            "deletion", Notice(title, text, [Choice("restore", self.tr("Restore"), self._restore_line)])
        )

    def _restore_line(self) -> None:
        self._hide_notice()
        self._undoing.restore()

    def _hide_notice(self) -> None:
        self.panel.banner.post("deletion", None)

    def _may_change(self, node: Node) -> bool:
        """Cutting the game would set a computer or a clock going, or put a network game out of step."""
        unopposed = len(self.match.people) == 2 and self.match.timekeeper.clock is None
        return unopposed or not is_played(self.model.game, node)

    def _refresh(self) -> None:
        viewed, start = self.model.viewed, variation_start(self.model.viewed)
        # A finished game stays finished whichever line comes first.
        is_history = self.model.status.is_over and not self.match.needs_consent
        branch = None if start is None else start.parent
        self._glyphs.setEnabled(viewed.move is not None)
        self._promote.setEnabled(branch is not None and (is_history or self._may_change(branch)))
        self._delete.setEnabled(viewed.move is not None and self._may_change(viewed))
        self._restore.setEnabled(self._undoing.can_restore)
