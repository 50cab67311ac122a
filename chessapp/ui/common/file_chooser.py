"""Asking for a file."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QMimeData, QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from chessapp.game.game import Game
from chessapp.models.player_names import player_name
from chessapp.rules.colour import COLOURS
from chessapp.translation import translate
from chessapp.ui.common.dialog import ConfirmDialog
from chessapp.ui.common.settings import Settings

_READ_SUFFIXES = ("pgn", "epd", "zip", "zst", "gz", "bz2", "xz")


class FileChooser(QObject):
    """Starts in the folder that was used last. Show it with `open`, which does not block.

    It holds its QFileDialog, because Qt never shows the system's own dialog for a subclass.
    """

    def __init__(
        self, title: str, settings: Settings, parent: QWidget, on_chosen: Callable[[Path], object]
    ) -> None:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(parent, title, settings.get("files/folder", documents))
        super().__init__(dialog)
        self._dialog, self._settings, self._parent, self._on_chosen = dialog, settings, parent, on_chosen
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters([_games_filter(*_READ_SUFFIXES), translate("files", "All files (*)")])
        # Qt's French and Russian lack these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, self.tr("&Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, self.tr("Files of &type:"))
        dialog.fileSelected.connect(self._take)

    def for_saving(self, name: str, kinds: Sequence[str] = (), asks_to_replace: bool = True) -> Self:
        """`name` is suggested. A name that is of none of the `kinds` gets the chosen kind's suffix added."""
        if not asks_to_replace:
            # macOS's own dialog always asks, and lets a file that exists be chosen only by "Replace".
            self._dialog.setOption(QFileDialog.Option.DontUseNativeDialog, sys.platform == "darwin")
            self._dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        self._dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self._dialog.setFileMode(QFileDialog.FileMode.AnyFile)
        self._dialog.setNameFilters(kinds or [_games_filter("pgn")])
        self._dialog.selectFile(name)
        return self

    def of_kind(self, kind: str) -> Self:
        """For a file that does not hold games. `kind` is a name filter."""
        self._dialog.setNameFilters([kind, *self._dialog.nameFilters()[1:]])
        return self

    def open(self) -> None:
        self._dialog.open()

    def _take(self, name: str) -> None:
        self._settings.set("files/folder", str(Path(name).parent))
        kinds = self._dialog.nameFilters()
        is_saving = self._dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        if not is_saving or name.lower().endswith(_suffixes(" ".join(kinds))):
            self._on_chosen(Path(name))
            return
        # Not Qt's default suffix: it skips a name with a dot, and may be added after the dialog has asked.
        suffix = _suffixes(f"{self._dialog.selectedNameFilter()} {kinds[0]}")[0]
        path = Path(name.removesuffix(".") + suffix)
        if os.path.lexists(path) and not self._dialog.testOption(QFileDialog.Option.DontConfirmOverwrite):
            title, text = translate("files", "That file exists"), translate("files", "Replace {name}?")
            replace = partial(self._on_chosen, path)
            ConfirmDialog(
                title, text.format(name=path.name), translate("files", "Replace"), replace, self._parent
            ).open()
        else:
            self._on_chosen(path)


def _games_filter(*suffixes: str) -> str:
    # Linux's own dialogs mind the case, and old collections are named in capitals.
    spellings = [*suffixes, *map(str.upper, suffixes)] if sys.platform == "linux" else suffixes
    patterns = " ".join(f"*.{suffix}" for suffix in spellings)
    return translate("files", "Chess games ({patterns})").format(patterns=patterns)


def _suffixes(kinds: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\*(\.\w+)", kinds))


def suggested_name(game: Game) -> str:
    """Letters and digits only, which every file system takes."""
    return " - ".join(" ".join(re.findall(r"\w+", player_name(game, side)))[:40] for side in COLOURS)


def file_in(data: QMimeData) -> Path | None:
    """The first file of those that are being dragged or were copied."""
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
