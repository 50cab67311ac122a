"""Opens the dialogs that serve every place."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from chessapp.ui.common.settings import Settings
from chessapp.ui.editor.dialog import PositionDialog
from chessapp.ui.engines.dialog import EnginesDialog
from chessapp.ui.moves.tags_dialog import TagsDialog
from chessapp.ui.screen.place import Place
from chessapp.ui.shell.about import AboutDialog
from chessapp.ui.shell.preferences import PreferencesDialog
from chessapp.ui.shell.shortcuts import ShortcutsDialog


class Dialogs(QObject):
    """Signals:
    new_game_asked(Setup): a position was set up, and its players are still to be chosen.
    """

    new_game_asked = Signal(object)

    def __init__(self, settings: Settings, menus: Sequence[QMenu], parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._menus, self._parent = settings, menus, parent

    def open(self, name: str, place: Place) -> None:
        """`name` is that of the action."""
        match name:
            case "about":
                AboutDialog(self._parent).open()
            case "shortcuts":
                ShortcutsDialog(self._menus, self._parent).open()
            case "preferences":
                PreferencesDialog(self._settings, self._parent).open()
            case "engines":
                EnginesDialog(self._settings, self._parent).open()
            case "edit_tags":
                TagsDialog(place.mode, self._parent).open()
            case "edit_position":
                editor = PositionDialog(
                    place.mode.model.snapshot.setup, place.main_screen.scene.look, self._parent
                )
                editor.chosen.connect(place.set_up)
                editor.chosen_for_new_game.connect(self.new_game_asked)
                editor.open()
