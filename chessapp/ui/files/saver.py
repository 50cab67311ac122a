"""Putting the game on the board into a PGN file."""

import os
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from chessapp.game.game import Game
from chessapp.models.job import Job
from chessapp.storage.atomic import save_games
from chessapp.storage.errors import FileChangedError, PartlyUnderstoodError
from chessapp.storage.game_record import from_record, to_record
from chessapp.storage.pgn_file import PgnFile
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.files.autosave import Autosave
from chessapp.ui.files.open_file import FILE_IN_USE, OpenFile
from chessapp.ui.files.opening import Opening
from chessapp.ui.files.origin import Origin, fingerprint, origin_in
from chessapp.ui.shell.main_window import MainWindow

Writing = Generator[None, None, int]
"""The steps of one way of saving. They end with the game's number in the file."""


class Saved(NamedTuple):
    pgn: PgnFile
    origin: Origin


class Saver(QObject):
    """Whatever would cost part of a file is asked first, in a banner."""

    def __init__(self, window: MainWindow, suggested_name: Callable[[], str]) -> None:
        super().__init__(window)
        self._window, self._suggested_name = window, suggested_name
        self._autosave, self._opening = Autosave.of(window), Opening.of(window)
        self._kept = self._autosave.current
        self._job: Job | None = None
        self._last_written: PgnFile | None = None
        window.match.about_to_start.connect(self._withdraw)

    def save(self, even_if_partly_understood: bool = False) -> None:
        if (origin := origin_in(self._autosave.current.state)) is None:
            self.choose_file()
        else:
            way = partial(_replace_game, origin=origin, even_if_partly_understood=even_if_partly_understood)
            self._start(self._as_last_seen(Path(origin.path), origin.number), way)

    def choose_file(self) -> None:
        self._withdraw()
        chooser = FileChooser(self.tr("Save Game As"), self._window.settings, self._window, self._save_as)
        # The banner asks instead, because it can also offer to add the game.
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        chooser.for_saving(self._suggested_name() + ".pgn").open()

    def _save_as(self, chosen: Path) -> None:
        path = Path(os.path.realpath(chosen))
        replace = partial(self._start, PgnFile(path), _replace_file)
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises when a folder may not be read)
            replace()
            return
        self._ask(
            self.tr("That file exists"),
            self.tr("Add this game to {name}, or replace all that it holds?").format(name=path.name),
            Choice("add_to_file", self.tr("Add"), partial(self._start, PgnFile(path), _add_game)),
            Choice("replace_file", self.tr("Replace"), replace),
        )

    def _open_file_at(self, path: Path) -> OpenFile | None:
        file = self._opening.file
        return file if file is not None and file.pgn.path == path else None

    def _as_last_seen(self, path: Path, number: int) -> PgnFile:
        """It notices a change anywhere in the file. A new one, as after a restart, only in this game."""
        if (file := self._open_file_at(path)) is not None:
            return PgnFile(path) if file.is_listing or len(file.pgn.entries) < number else file.pgn
        return self._last_written if self._last_written and self._last_written.path == path else PgnFile(path)

    def _start(self, pgn: PgnFile, way: Callable[[PgnFile, Game], Writing]) -> None:
        self._withdraw()
        if self._job is not None and self._job.is_running:
            self._window.panel.message.say(self.tr("The last save is still being written"), problem=True)
            return
        if (file := self._open_file_at(pgn.path)) is not None and file.is_listing:
            file.stop_listing()
        self._kept = self._autosave.current
        self._job = Job(_save(pgn, to_record(self._kept.game), way), self, must_finish=True)
        self._job.succeeded.connect(self._on_saved)
        self._job.failed.connect(self._on_failed)
        self._window.panel.message.say(self.tr("Saving…"))

    def _on_saved(self, saved: Saved) -> None:
        self._last_written = saved.pgn
        self._kept.state = self._kept.state | saved.origin.to_state()
        if (file := self._open_file_at(saved.pgn.path)) is not None:
            file.follow_save(saved.pgn)
        self._opening.remember(saved.pgn.path)
        self._autosave.save()
        text = self.tr("Saved in {name}")
        if self._kept.game.can_redo:
            text = self.tr("Saved in {name}, without the moves that were undone. Redo brings them back")
        self._window.panel.message.say(text.format(name=saved.pgn.path.name))

    def _on_failed(self, error: Exception) -> None:
        origin = origin_in(self._kept.state)
        if self._kept is not self._autosave.current:
            self._window.panel.message.say(self.tr("Not saved. {cause}").format(cause=error), problem=True)
            return
        self._window.panel.message.dismiss()
        choices = [Choice("save_copy", self.tr("Save As…"), self.choose_file)]
        if isinstance(error, PartlyUnderstoodError):
            choices.append(Choice("save_over", self.tr("Replace"), partial(self.save, True)))
        elif isinstance(error, FileChangedError) and origin is not None:
            choices.append(Choice("reload_file", self.tr("Reload"), partial(self._reload, Path(origin.path))))
        self._ask(self.tr("Not saved"), f"{error}.", *choices, problem=True)

    def _reload(self, path: Path) -> None:
        self._withdraw()
        self._opening.open(path)

    def _ask(self, title: str, text: str, *choices: Choice, problem: bool = False) -> None:
        cancel = Choice("cancel_save", self.tr("Cancel"), self._withdraw)
        self._window.panel.banner.post("save", Notice(title, text, [*choices, cancel], problem))

    def _withdraw(self) -> None:
        self._window.panel.banner.post("save", None)


def _save(pgn: PgnFile, record: str, way: Callable[[PgnFile, Game], Writing]) -> Generator[None, None, Saved]:
    """From a copy, since play goes on meanwhile."""
    game = from_record(record)
    number = yield from way(pgn, game)
    on_disk = fingerprint(pgn.read(number).game)
    return Saved(pgn, Origin(str(pgn.path), number, len(pgn.entries) > 1, on_disk, fingerprint(game)))


def _list(pgn: PgnFile) -> Generator[None, None, None]:
    for _ in pgn.scan():
        yield None


def _replace_file(pgn: PgnFile, game: Game) -> Writing:
    save_games(pgn.path, [game])
    yield from _list(pgn)
    return 1


def _add_game(pgn: PgnFile, game: Game) -> Writing:
    yield from _list(pgn)
    return pgn.append(game)


def _replace_game(pgn: PgnFile, game: Game, origin: Origin, even_if_partly_understood: bool) -> Writing:
    if not pgn.entries:
        yield from _list(pgn)
    with FILE_IN_USE:
        is_there = 0 < origin.number <= len(pgn.entries)
        if not is_there or fingerprint(pgn.read(origin.number).game) != origin.on_disk:
            raise FileChangedError(pgn.path)
        pgn.replace(origin.number, game, even_if_partly_understood)
    return origin.number
