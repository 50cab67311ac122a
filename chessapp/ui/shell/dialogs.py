"""Opens the dialogs that serve every place."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from chessapp.ui.editor.dialog import PositionDialog
from chessapp.ui.engines.dialog import EnginesDialog
from chessapp.ui.moves.tags_dialog import TagsDialog
from chessapp.ui.new_game.first_steps import FirstStepsDialog
from chessapp.ui.screen.game_place import GamePlace
from chessapp.ui.screen.place import Place
from chessapp.ui.screen.services import Services
from chessapp.ui.shell.about import AboutDialog
from chessapp.ui.shell.preferences import PreferencesDialog
from chessapp.ui.shell.profile_dialog import ProfileDialog
from chessapp.ui.shell.shortcuts import ShortcutsDialog


class Dialogs(QObject):
    """Signals:
    new_game_asked(Setup): a position was set up, and its players are still to be chosen.
    game_planned(Plan)
    restart_asked()
    """

    new_game_asked = Signal(object)
    game_planned = Signal(object)
    restart_asked = Signal()

    def __init__(self, services: Services, menus: Sequence[QMenu], parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._profiles = services.settings, services.profiles
        self._menus, self._parent = menus, parent

    def open(self, name: str, place: Place) -> None:
        """`name` is that of the action."""
        match name:
            case "about":
                AboutDialog(self._parent).open()
            case "shortcuts":
                ShortcutsDialog(self._menus, self._parent).open()
            case "preferences":
                preferences = PreferencesDialog(self._settings, self._parent)
                preferences.restart_asked.connect(self.restart_asked)
                preferences.open()
            case "engines":
                EnginesDialog(self._settings, self._parent).open()
            case "new_profile":
                ProfileDialog(self._profiles, None, self._parent).open()
            case "edit_profile":
                ProfileDialog(self._profiles, self._profiles.current, self._parent).open()
            case "first_steps":
                first_steps = FirstStepsDialog(self._settings, self._profiles, self._parent)
                first_steps.chosen.connect(self.game_planned)
                first_steps.open()
            case "edit_tags" if isinstance(place, GamePlace):
                TagsDialog(place.mode, self._parent).open()
            case "edit_position" if isinstance(place, GamePlace):
                editor = PositionDialog(
                    place.mode.model.snapshot.setup, place.main_screen.scene.look, self._parent
                )
                editor.chosen.connect(place.set_up)
                editor.chosen_for_new_game.connect(self.new_game_asked)
                editor.open()
