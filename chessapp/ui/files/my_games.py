"""The way into the library."""

from chessapp.ui.features.feature import Feature
from chessapp.ui.files.autosave import Autosave
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu


class MyGames(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.menus.add((Menu.FILE, 10), "my_games", self.tr("&My Games…"), self._open_dialog, ["Ctrl+L"])
        window.closing.connect(self._stop_jobs)

    def show(self, pgn_to_import: bytes = b"") -> None:
        from chessapp.ui.library.dialog import LibraryDialog

        dialog = LibraryDialog(Autosave.of(self.window))
        dialog.open()
        if pgn_to_import:
            dialog.import_from(pgn_to_import)

    def _open_dialog(self) -> None:
        self.show()

    def _stop_jobs(self) -> None:
        from chessapp.models.job import stop_jobs

        stop_jobs(self.window)
