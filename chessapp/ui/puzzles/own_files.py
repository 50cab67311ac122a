"""Opening a teacher's exercises, and adding a repertoire and keeping up with its file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chessapp.models.job import Job
from chessapp.models.progress import Progress
from chessapp.play.practice.practices import RepertoireDrill, TeachersExercises
from chessapp.rules.colour import BLACK, WHITE, Colour
from chessapp.storage.progress.repertoire_deck import Repertoire
from chessapp.storage.training_files import (
    ExerciseFile,
    ReadRepertoire,
    read_exercises,
    read_repertoire,
    stamp_text,
)
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.common.work_bar import WorkBar
from chessapp.ui.screen.services import Services


class OwnFiles(QObject):
    """Signals:
    opened(Practice)
    repertoire_changed: one was read again, because its file had changed.
    """

    opened = Signal(object)
    repertoire_changed = Signal()

    def __init__(self, progress: Progress, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._progress, self._parent = progress, parent
        self._settings, self._notices = services.settings, services.notices
        self._read_at: dict[int, str] = {}
        """By repertoire, the stamp of its file at the last try. A broken file is complained of once."""
        self.bar = WorkBar("reading")
        self.bar.failed.connect(self._notices.complain)
        self.bar.failed.connect(self.follow_edits)
        progress.person_changed.connect(self.bar.cancel)

    def choose_exercises(self) -> None:
        FileChooser(self.tr("Open PGN as Puzzles"), self._settings, self._parent, self.open_exercises).open()

    def choose_repertoire(self) -> None:
        FileChooser(self.tr("Add Repertoire"), self._settings, self._parent, self.ask_for_side).open()

    def open_exercises(self, path: Path) -> None:
        complaint = translate("puzzles", "{name} cannot be opened as puzzles.").format(name=path.name)
        self.bar.follow(Job(read_exercises(path), self), self._reading(path), complaint, self._set_exercises)

    def ask_for_side(self, path: Path) -> None:
        choices = [
            Choice("drill_white", self.tr("As White"), partial(self._add_repertoire, path, WHITE)),
            Choice("drill_black", self.tr("As Black"), partial(self._add_repertoire, path, BLACK)),
            Choice("cancel_repertoire", self.tr("Cancel"), self._withdraw_notice),
        ]
        question = Notice(self.tr("Which side do you play?"), path.name, choices)
        self._notices.post("own file", question, is_passing=True)

    def follow_edits(self) -> None:
        """Reads each repertoire again whose file has changed. One whose file is gone stays as it is."""
        for repertoire in self._progress.ask(lambda tables: tables.repertoires.all(), list[Repertoire]()):
            stamp = stamp_text(repertoire.path)
            if self.bar.work is None and stamp not in (
                "",
                repertoire.stamp,
                self._read_at.get(repertoire.id),
            ):
                self._read_at[repertoire.id] = stamp
                self._read(repertoire.path, repertoire.side, self._take_edit)

    def _add_repertoire(self, path: Path, side: Colour) -> None:
        self._withdraw_notice()
        self._read(path.absolute(), side, self._drill)

    def _read(self, path: Path, side: Colour, then: Callable[[ReadRepertoire], None]) -> None:
        job = Job(read_repertoire(path, side, self._progress.library_path, self._progress.profile_id), self)
        complaint = translate("puzzles", "{name} cannot be read as a repertoire.").format(name=path.name)
        self.bar.follow(job, self._reading(path), complaint, then)

    def _drill(self, read: ReadRepertoire) -> None:
        self.opened.emit(RepertoireDrill(self._progress, read.repertoire))
        self._tell_problem(read)

    def _take_edit(self, read: ReadRepertoire) -> None:
        self.repertoire_changed.emit()
        self._tell_problem(read)
        self.follow_edits()

    def _tell_problem(self, read: ReadRepertoire) -> None:
        if read.problem is not None:
            self._warn(self.tr("Only partly understood"), read.problem.message)

    def _set_exercises(self, file: ExerciseFile) -> None:
        self.opened.emit(TeachersExercises(self._progress, file))
        if file.left_out:
            unsolvable = translate("puzzles", "Game {number} has no solution to find.").format(
                number=file.left_out[0]
            )
            reason = file.problem.message if file.problem else unsolvable
            self._warn(
                translate("puzzles", "Games left out: {count}").format(count=len(file.left_out)), reason
            )

    def _warn(self, title: str, text: str) -> None:
        noted = Choice("file_problem_noted", self.tr("OK"), self._withdraw_notice)
        self._notices.post("own file", Notice(title, text, [noted], problem=True), is_passing=True)

    def _reading(self, path: Path) -> str:
        return translate("puzzles", "Reading {name}").format(name=path.name)

    def _withdraw_notice(self) -> None:
        self._notices.post("own file", None)
