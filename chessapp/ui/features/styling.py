"""Puts the preferences into effect, and offers them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence

from chessapp.ui.common.appearance import apply_appearance
from chessapp.ui.common.icons import recolour_icon
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

_KEY = QKeySequence.StandardKey


class Styling(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        add = self.menus.add
        add(
            (Menu.VIEW, 20),
            "full_screen",
            self.tr("F&ull Screen"),
            self._toggle_full_screen,
            [_KEY.FullScreen, "F11"],
        )
        preferences = add(
            (Menu.EDIT, 90), "preferences", self.tr("Pre&ferences…"), self._open_dialog, ["Ctrl+,"]
        )
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.settings.preferences_changed.connect(self._apply)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)
        window.board_controller.selection.auto_queen = self.settings.preferences.auto_queen

    def _apply(self) -> None:
        chosen = self.settings.preferences
        apply_appearance(chosen.appearance)
        for action in self.window.findChildren(QAction):
            recolour_icon(action)
        self.window.board.apply_preferences(chosen)
        self.window.board_controller.selection.auto_queen = chosen.auto_queen

    def _toggle_full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _open_dialog(self) -> None:
        from chessapp.ui.shell.preferences import PreferencesDialog

        PreferencesDialog(self.settings, self.window).open()
