"""Putting games into PGN files."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chessapp.models.file_save import FileSave
from chessapp.models.open_game import OpenGame
from chessapp.models.open_games import OpenGames
from chessapp.storage.errors import FileChangedError, PartlyUnderstoodError
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.file_chooser import FileChooser, suggested_name
from chessapp.ui.common.notices import Notices
from chessapp.ui.common.settings import Settings
from chessapp.ui.files.encodings import chosen_encoding
from chessapp.ui.files.opener import FileOpener

_SECONDS_TO_WAIT_AT_QUIT = 0.5


class Saver(QObject):
    """Whatever would cost part of a file is asked first. Quitting waits for a save, and stops at its failure.

    Signals:
        quit_asked
    """

    quit_asked = Signal()

    def __init__(
        self, games: OpenGames, opener: FileOpener, settings: Settings, notices: Notices, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._games, self._opener, self._settings = games, opener, settings
        self._notices, self._parent = notices, parent
        self._save: FileSave | None = None
        self._failure: Notice | None = None
        self._is_quitting = False

    def save(self, game: OpenGame, even_if_partly_understood: bool = False) -> None:
        """With it go all the other modified games of its file."""
        if game.origin is None:
            self.choose_file(game)
        elif save := self._prepare(game, Path(game.origin.path)):
            save.save_in_place(self._games, even_if_partly_understood)

    def choose_file(self, *games: OpenGame) -> None:
        self._withdraw()
        on_chosen = partial(self._save_as, list(games))
        chooser = FileChooser(self.tr("Save Game As"), self._settings, self._parent, on_chosen)
        # The banner asks instead, because it can also offer to add the game.
        chooser.for_saving(suggested_name(games[0].game) + ".pgn", asks_to_replace=False).open()

    def may_close(self) -> bool:
        was_told, self._is_quitting = self._is_quitting, False
        if self._save is not None:
            self._save.wait(_SECONDS_TO_WAIT_AT_QUIT)
            was_told = False
        if self._save is not None:
            self._notices.say(self.tr("The window will close when the file is saved"))
        elif self._failure is not None and not was_told:
            self._stop_quitting(self._failure)
        else:
            self._withdraw()
            return True
        self._is_quitting = True
        return False

    def _save_as(self, games: list[OpenGame], chosen: Path) -> None:
        path = Path(os.path.realpath(chosen))
        replace = partial(self._write, games, path, False)
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises when a folder may not be read)
            replace()
            return
        text = translate("files", "Add to {name}, or replace all that it holds?").format(name=path.name)
        choices = [
            Choice("add_to_file", self.tr("Add"), partial(self._write, games, path, True)),
            Choice("replace_file", self.tr("Replace"), replace),
            self._cancel(),
        ]
        self._notices.post("save", Notice(self.tr("That file exists"), text, choices), is_passing=True)

    def _write(self, games: list[OpenGame], path: Path, add: bool) -> None:
        if save := self._prepare(games[0], path):
            save.save_as(games, add)

    def _prepare(self, game: OpenGame, path: Path) -> FileSave | None:
        if self._save is not None:
            self._save.wait(_SECONDS_TO_WAIT_AT_QUIT / 5)
        if self._save is not None:
            self._notices.say(self.tr("The last save is still being written"), problem=True)
            return None
        self._withdraw()
        self._notices.say(self.tr("Saving…"))
        code_page = chosen_encoding(self._settings, path)
        self._save = FileSave(game, path, code_page, self._opener.file_at(path), self)
        self._save.succeeded.connect(self._on_saved)
        self._save.failed.connect(self._on_failed)
        return self._save

    def _on_saved(self, save: FileSave) -> None:
        self._save = None
        self._opener.remember(save.path)
        text = translate("files", "Saved in {name}")
        if not save.games:
            text = translate("files", "{name} has no changes to save")
        elif len(save.games) > 1:
            text = translate("files", "Saved {count} games in {name}", None, len(save.games))
        elif save.games[0].game.can_redo:
            text = translate(
                "files", "Saved in {name}, without the moves that were undone. Redo brings them back"
            )
        self._notices.say(text.format(name=save.path.name))
        if self._is_quitting:
            self._is_quitting = False
            self.quit_asked.emit()

    def _on_failed(self, save: FileSave, error: Exception) -> None:
        self._save, game = None, save.game
        choices = [Choice("save_copy", self.tr("Save As…"), partial(self.choose_file, *save.games or [game]))]
        if isinstance(error, PartlyUnderstoodError):
            choices.append(Choice("save_over", self.tr("Replace"), partial(self.save, game, True)))
        elif isinstance(error, FileChangedError):
            choices.append(Choice("reload_file", self.tr("Reload"), partial(self._reload, save.path, game)))
        text = (
            translate("files", "{cause}. My Games keeps your changes.")
            if self._games.queue.trouble is None
            else "{cause}."
        )
        self._failure = Notice(
            self.tr("Not saved"), text.format(cause=error), [*choices, self._cancel()], problem=True
        )
        self._notices.dismiss()
        self._notices.post("save", self._failure)
        if self._is_quitting:
            self._stop_quitting(self._failure)

    def _stop_quitting(self, failure: Notice) -> None:
        choices = [
            failure.choices[0],
            Choice("quit_anyway", self.tr("Quit Anyway"), self.quit_asked.emit),
            self._cancel(),
        ]
        self._notices.post("save", failure._replace(choices=choices))

    def _reload(self, path: Path, game: OpenGame) -> None:
        self._withdraw()
        self._opener.open(path, 1 if game.origin is None else game.origin.number)

    def _cancel(self) -> Choice:
        return Choice("cancel_save", self.tr("Cancel"), self._withdraw)

    def _withdraw(self) -> None:
        self._failure, self._is_quitting = None, False
        self._notices.post("save", None)
