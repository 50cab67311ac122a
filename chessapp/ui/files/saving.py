"""Save, Save As and Export Board."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from chessapp.models.speech import player_name
from chessapp.rules.colour import COLOURS
from chessapp.storage.errors import StorageError
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

if TYPE_CHECKING:
    from chessapp.ui.files.saver import Saver


class Saving(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        add, place = self.menus.add, (Menu.FILE, 30)
        add(place, "save", self.tr("&Save"), self._save, [QKeySequence.StandardKey.Save])
        add(place, "save_as", self.tr("Save &As…"), self._save_as, ["Ctrl+Shift+S"])
        add(place, "export_board", self.tr("&Export Board as Picture…"), self._choose_picture)

    @cached_property
    def _saver(self) -> Saver:
        from chessapp.ui.files.saver import Saver

        return Saver(self.window, self._suggested_name)

    def _save(self) -> None:
        self._saver.save()

    def _save_as(self) -> None:
        self._saver.choose_file()

    def _suggested_name(self) -> str:
        """Letters and digits only, which every file system takes."""
        names = [" ".join(re.findall(r"\w+", player_name(self.model.game, side)))[:40] for side in COLOURS]
        return " - ".join(names)

    def _choose_picture(self) -> None:
        from chessapp.ui.common.file_chooser import FileChooser

        chooser = FileChooser(self.tr("Export Board"), self.settings, self.window, self._export_picture)
        kinds = [self.tr("PNG picture (*.png)"), self.tr("SVG drawing (*.svg)")]
        chooser.for_saving(self._suggested_name() + ".png", kinds).open()

    def _export_picture(self, path: Path) -> None:
        from chessapp.storage.atomic import atomic_write
        from chessapp.ui.board.picture import Picture

        picture = Picture(self.model, self.scene.look)
        if (render := {".png": picture.as_png, ".svg": picture.as_svg}.get(path.suffix.lower())) is None:
            self.panel.message.say(self.tr("The name of the picture must end in .png or .svg"), problem=True)
            return
        try:
            with atomic_write(path) as stream:
                stream.write(render())
        except StorageError as error:
            self.panel.message.say(str(error), problem=True)
        else:
            self.panel.message.say(self.tr("Saved as {name}").format(name=path.name))
