"""The Help menu, and Quit."""

from PySide6.QtGui import QAction, QKeySequence

from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

_KEY = QKeySequence.StandardKey


class Help(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        add = self.menus.add
        add(
            (Menu.HELP, 10),
            "shortcuts",
            self.tr("&Keyboard Shortcuts"),
            self._show_shortcuts,
            [_KEY.HelpContents, "?"],
        )
        about = add((Menu.HELP, 20), "about", self.tr("&About chessapp"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        leave = add((Menu.FILE, 90), "quit", self.tr("&Quit"), window.close, ["Ctrl+Q", _KEY.Close])
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _show_shortcuts(self) -> None:
        from chessapp.ui.shell.shortcuts import ShortcutsDialog

        ShortcutsDialog(self.menus, self.window).open()

    def _show_about(self) -> None:
        from chessapp.ui.shell.about import AboutDialog

        AboutDialog(self.window).open()
