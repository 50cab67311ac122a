"""The Recently Deleted dialog."""

from pathlib import Path

from PySide6.QtWidgets import QTableView, QWidget

from chessapp.models.game_list import Column
from chessapp.models.job import Job, stop_jobs
from chessapp.storage.library import DeletedGame
from chessapp.ui.common.game_table import GameListDialog, GameTable
from chessapp.ui.library import work
from chessapp.ui.library.columns import game_columns, moment


class DeletedDialog(GameListDialog):
    def __init__(self, library_path: Path, parent: QWidget) -> None:
        kinds = (self.tr("Deleted game"), self.tr("Earlier version"))
        columns = [
            Column(self.tr("Kept as"), "is_earlier_version", max(kinds, key=len), int, kinds.__getitem__),
            Column(self.tr("Deleted"), "deleted_at", "00 MMM 0000", float, moment),
        ]
        super().__init__(self.tr("Recently Deleted"), GameTable(game_columns() + columns), parent)
        self._library_path, self._news = library_path, ""
        self.table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.open_button.setText(self.tr("&Restore"))
        self.search.textChanged.connect(self.games.set_filter)
        self._list()
        self.refresh()

    def accept(self) -> None:
        if game_ids := [row[0] for row in self.table.selected()]:
            self._news = self.tr("Brought back {games} to My Games").format(
                games=self.count_of(len(game_ids))
            )
            job = Job(work.set_deleted(self._library_path, game_ids, False), self, must_finish=True)
            job.succeeded.connect(self._list)
            job.failed.connect(self._on_failed)

    def done(self, result: int) -> None:
        stop_jobs(self)
        super().done(result)

    def _list(self) -> None:
        job = Job(work.recently_deleted(self._library_path), self)
        job.succeeded.connect(self._show)
        job.failed.connect(self._on_failed)

    def _show(self, rows: list[DeletedGame]) -> None:
        self.games.set_rows(rows)
        usual = self.tr("Deleted games, and games as they were before they lost moves, stay here for 30 days")
        self.say(self._news or usual)

    def _on_failed(self, error: Exception) -> None:
        self.say(str(error), problem=True)
