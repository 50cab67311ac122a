"""All of a file's games, to be searched and sorted."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from chessapp.models.job import stop_jobs
from chessapp.models.open_file import OpenFile
from chessapp.ui.common.game_table import GameListDialog
from chessapp.ui.files.file_table import FileTable


class FileGamesDialog(GameListDialog):
    """Closing only hides it, so that its order and filter are still there. It goes with its file."""

    def __init__(self, file: OpenFile, parent: QWidget) -> None:
        super().__init__(file.path.name.replace("[*]", "(*)"), table := FileTable(), parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._file, self._complaint = file, ""
        self.search.textChanged.connect(self.games.set_filter)
        self.search.textChanged.connect(self._withdraw_complaint)
        table.clicked.connect(self._withdraw_complaint)
        table.follow(file)
        file.listed.connect(self.refresh)
        file.failed.connect(self._complain)
        file.opened.connect(self.reject)
        file.closed.connect(self._discard)
        self.refresh()

    def accept(self) -> None:
        self._withdraw_complaint()
        for row in self.table.selected():
            self._file.open_game(row[0])

    def stop(self) -> None:
        self._file.stop_listing()

    def refresh(self) -> None:
        super().refresh()
        self.show_progress(self._file.progress)
        count = self.count_of(len(self._file.pgn.entries))
        if self.search.text().strip():
            count = self.tr("{shown} of {games}").format(
                shown=self.number(len(self.games.shown)), games=count
            )
        remark = self._complaint or self._file.why_incomplete
        self.say(f"{count}. {remark}" if remark else count, problem=bool(remark))

    def _complain(self, text: str) -> None:
        self._complaint = text
        self.refresh()

    def _withdraw_complaint(self) -> None:
        self._complain("")

    def _discard(self) -> None:
        self.games.set_rows([])
        stop_jobs(self)
        self.close()
        self.deleteLater()
