"""The ways into the library."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chessapp.models.open_games import OpenGames
from chessapp.ui.common.settings import Settings
from chessapp.ui.library.deleted_dialog import DeletedDialog
from chessapp.ui.library.dialog import LibraryDialog


class MyGames(QObject):
    """Signals:
    opened(OpenGame)
    continued(OpenGame)
    """

    opened = Signal(object)
    continued = Signal(object)

    def __init__(
        self, games: OpenGames, settings: Settings, live_game_id: Callable[[], int | None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._games, self._settings, self._live_game_id, self._parent = games, settings, live_game_id, parent

    def show(self, pgn_to_import: bytes = b"") -> None:
        dialog = LibraryDialog(self._games, self._settings, self._live_game_id, self._parent)
        dialog.opened.connect(self.opened)
        dialog.continued.connect(self.continued)
        dialog.open()
        if pgn_to_import:
            dialog.import_from(pgn_to_import)

    def show_deleted(self) -> None:
        DeletedDialog(self._games.queue.path, self._parent).open()
