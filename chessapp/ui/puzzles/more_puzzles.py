"""Bringing in the lichess puzzle database, from a file or from the web."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chessapp.models.job import Job
from chessapp.play.practice.download import Download
from chessapp.play.practice.puzzle_supply import PuzzleSupply
from chessapp.storage.errors import StorageError
from chessapp.storage.puzzle_import import Imported, import_download, import_puzzles, remove_leftover
from chessapp.translation import translate
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.common.notices import Notices
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.work_bar import WorkBar


class MorePuzzles(QObject):
    """The puzzles that were imported before stay in use until the new ones are whole.

    Signals:
        imported
    """

    imported = Signal()

    address = "https://database.lichess.org/lichess_db_puzzle.csv.zst"

    def __init__(self, supply: PuzzleSupply, settings: Settings, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent)
        self._supply, self._settings, self._notices, self._parent = supply, settings, notices, parent
        self._draft, self._download = supply.path.with_suffix(".draft"), supply.path.with_suffix(".download")
        remove_leftover(self._draft)
        remove_leftover(self._download)
        self.bar = WorkBar("import")
        self.bar.failed.connect(notices.complain)

    def choose_file(self) -> None:
        chooser = FileChooser(
            self.tr("Import Puzzle Database"), self._settings, self._parent, self.import_file
        )
        chooser.of_kind(self.tr("Puzzle databases (*.csv *.zst *.bz2 *.xz *.gz *.zip)")).open()

    def import_file(self, path: Path) -> None:
        # Before the next job begins, because both would write the same draft.
        self.bar.cancel()
        self._follow(Job(import_puzzles(path, self._draft), self), path.name)

    def download(self) -> None:
        if self.bar.work is None:
            download = Download(self.address, self._download, self)
            title, complaint = self.tr("Downloading the lichess puzzles"), self.tr("The download failed.")
            self.bar.follow(download, title, complaint, self._import_download)

    def _import_download(self, path: Path) -> None:
        self._follow(Job(import_download(path, self._draft), self), Path(self.address).name)

    def _follow(self, job: Job, name: str) -> None:
        title, complaint = (
            translate("puzzles", "Importing {name}"),
            translate("puzzles", "{name} cannot be imported."),
        )
        self.bar.follow(job, title.format(name=name), complaint.format(name=name), self._take)

    def _take(self, tally: Imported) -> None:
        try:
            self._supply.replace_imported(self._draft)
        except StorageError as error:
            self._notices.complain(str(error))
            return
        self.imported.emit()
        text = translate("puzzles", "Puzzles imported: {count:,}.").format(count=tally.puzzles)
        skipped = translate("puzzles", "Lines that held no puzzle: {count:,}, the first of them line {line}.")
        skipped = skipped.format(count=tally.skipped, line=tally.first_skipped)
        self._notices.say(f"{text} {skipped}" if tally.skipped else text)
