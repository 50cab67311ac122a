"""The ways into the editors of tags and of positions."""

from chessapp.play.match import TWO_PEOPLE
from chessapp.rules.setup import Setup
from chessapp.ui.features.feature import Feature
from chessapp.ui.features.new_games import NewGames
from chessapp.ui.files.autosave import Autosave
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu


class Editing(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        add, place = self.menus.add, (Menu.EDIT, 30)
        add(place, "edit_tags", self.tr("Game &Details…"), self._edit_tags, ["Ctrl+I"])
        add(place, "edit_position", self.tr("&Set Up Position…"), self._edit_position, ["Ctrl+E"])

    def _edit_tags(self) -> None:
        from chessapp.ui.moves.tags_dialog import TagsDialog

        TagsDialog(self.match, self.window).open()

    def _edit_position(self) -> None:
        from chessapp.ui.editor.dialog import PositionDialog

        dialog = PositionDialog(self.model.snapshot.setup, self.scene.look, self.window)
        dialog.chosen.connect(self._start)
        dialog.chosen_for_new_game.connect(NewGames.of(self.window).ask)
        dialog.open()

    def _start(self, start: Setup) -> None:
        NewGames.of(self.window).start(TWO_PEOPLE, start)
        # Setting it up was work, even if no move follows.
        Autosave.of(self.window).keep()
