"""The list of shortcuts, read off the menus so that it cannot go stale."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import named


class ShortcutsDialog(Dialog):
    def __init__(self, menus: Iterable[QMenu], parent: QWidget) -> None:
        super().__init__(self.tr("Keyboard Shortcuts"), Button.Close, parent)
        self.list = named(QTreeWidget(columnCount=2), spoken=self.tr("Shortcuts"))
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels([self.tr("To"), self.tr("Press")])
        on_board = [
            (self.tr("Show the square cursor"), self.tr("Enter")),
            (self.tr("Move the cursor"), self.tr("Arrow keys")),
            (self.tr("Pick up or put down a piece"), self.tr("Enter or Space")),
            (self.tr("Choose a promotion"), self.tr("The piece's letter")),
            (self.tr("Cancel, or hide the cursor"), self.tr("Esc")),
            (self.tr("Draw an arrow or a circle"), self.tr("Right mouse button, with Shift or Alt")),
        ]
        self._add_group(self.tr("Board"), on_board)
        presenting = [
            (self.tr("Next move"), self.tr("Right, Space, Page Down or a click")),
            (self.tr("Previous move"), self.tr("Left or Page Up")),
            (self.tr("Leave the presentation"), self.tr("Esc")),
        ]
        self._add_group(self.tr("Presentation"), presenting)
        for menu in menus:
            rows = [(_plain(action.text()), _keys(action)) for action in menu.actions() if action.shortcuts()]
            self._add_group(_plain(menu.title()), rows)
        self.list.expandAll()
        self.list.resizeColumnToContents(0)
        self.list.setColumnWidth(0, self.list.columnWidth(0) + 24)
        self.body.addWidget(self.list)
        self.resize(620, 540)

    def _add_group(self, title: str, rows: Iterable[tuple[str, str]]) -> None:
        group = QTreeWidgetItem(self.list, [title])
        font = group.font(0)
        font.setBold(True)
        group.setFont(0, font)
        for row in rows:
            QTreeWidgetItem(group, list(row))


def _plain(menu_text: str) -> str:
    return menu_text.replace("&", "").rstrip("…")


def _keys(action: QAction) -> str:
    # The platform also binds keys that few keyboards have, such as F14 and Open.
    usual = [key for key in action.shortcuts() if key[0].key() <= Qt.Key.Key_F12]  # type: ignore[index]
    return "  /  ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in usual[:2])
