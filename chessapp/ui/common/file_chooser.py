"""Asking for a file."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from chessapp.game.game import Game
from chessapp.models.speech import player_name
from chessapp.rules.colour import COLOURS
from chessapp.translation import translate
from chessapp.ui.common.settings import Settings


class FileChooser(QFileDialog):
    """Opens in the folder that was last used. Show it with `open`; it deletes itself."""

    def __init__(
        self, title: str, settings: Settings, parent: QWidget, on_chosen: Callable[[Path], object]
    ) -> None:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        super().__init__(parent, title, settings.get("files/folder", documents))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._settings, self._on_chosen = settings, on_chosen
        self.setFileMode(QFileDialog.FileMode.ExistingFile)
        self.setNameFilters(
            [translate("files", "Chess games (*.pgn *.PGN)"), translate("files", "All files (*)")]
        )
        self.fileSelected.connect(self._take)

    def for_saving(self, name: str, kinds: Sequence[str] = ()) -> "FileChooser":
        """`name` is suggested, and its suffix is added to a name that has none."""
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setFileMode(QFileDialog.FileMode.AnyFile)
        if kinds:
            self.setNameFilters(kinds)
            self.filterSelected.connect(self._follow_kind)
        self.setDefaultSuffix(Path(name).suffix)
        self.selectFile(name)
        return self

    def _follow_kind(self, kind: str) -> None:
        self.setDefaultSuffix(kind.rpartition("*.")[2].rstrip(")"))

    def _take(self, name: str) -> None:
        self._settings.set("files/folder", str(Path(name).parent))
        self._on_chosen(Path(name))


def suggested_name(game: Game) -> str:
    """Letters and digits only, which every file system takes."""
    return " - ".join(" ".join(re.findall(r"\w+", player_name(game, side)))[:40] for side in COLOURS)


def file_in(data: QMimeData) -> Path | None:
    """The first file of those that are being dragged or were copied."""
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
