"""Pasting a position, a game or a file."""

from __future__ import annotations

import re
from collections.abc import Generator
from itertools import islice
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QKeySequence

from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.features.feature import Feature
from chessapp.ui.features.new_games import NewGames
from chessapp.ui.files.autosave import Autosave
from chessapp.ui.files.my_games import MyGames
from chessapp.ui.files.opening import Opening, file_in
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

if TYPE_CHECKING:
    from chessapp.pgn.reader import ReadGame

# Loose, so that a FEN with a slip in it is told what the slip is. "1/2-1/2" does not match.
_FEN = r'(?i)\s*(?:FEN:?\s*)?"?(\w+(?:/\w+){3,}[^"\n]*)"?\s*'
_LONGEST_FEN = 300


class Pasting(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        keys = [QKeySequence.StandardKey.Paste]
        self.menus.add((Menu.EDIT, 30), "paste", self.tr("&Paste Game or Position"), self._paste, keys)
        self._pgn = b""
        self.match.about_to_start.connect(self._withdraw)

    def _paste(self) -> None:
        from chessapp.models.job import Job, stop_jobs

        stop_jobs(self)
        clipboard = QGuiApplication.clipboard()
        text = clipboard.text()
        if (data := clipboard.mimeData()) is not None and (path := file_in(data)):
            Opening.of(self.window).open(path)
        elif not text.strip():
            self.panel.message.say(self.tr("The clipboard holds no game and no position"), problem=True)
        elif len(text) < _LONGEST_FEN and (fen := re.fullmatch(_FEN, text)):
            NewGames.of(self.window).start_from_fen(fen[1])
        else:
            self._pgn = text.encode("utf-8", "replace")
            job = Job(_first_two_games(self._pgn), self)
            job.succeeded.connect(self._show)
            job.failed.connect(self._refuse)

    def _show(self, games: list[ReadGame]) -> None:
        from chessapp.ui.files.problems import ProblemNotice, has_game

        if not games:
            self._refuse(self.tr("There is no game in it"))
        elif has_game(games[0]):
            Autosave.of(self.window).show(games[0].game, {}, is_draft=len(games) > 1)
            if games[0].problems:
                ProblemNotice(games[0].problems, self.window)
        else:
            self._refuse(games[0].problems[0].message)
        if len(games) > 1:
            choices = [
                Choice("import_pasted", self.tr("Add All to My Games"), self._import),
                Choice("only_first", self.tr("No"), self._withdraw),
            ]
            self.panel.banner.post("paste", Notice(self.tr("More games were pasted"), "", choices))

    def _refuse(self, cause: object) -> None:
        self.panel.message.say(self.tr("That cannot be pasted. {cause}").format(cause=cause), problem=True)

    def _import(self) -> None:
        self._withdraw()
        MyGames.of(self.window).show(self._pgn)

    def _withdraw(self) -> None:
        self.panel.banner.post("paste", None)


def _first_two_games(pgn: bytes) -> Generator[None, None, list[ReadGame]]:
    from chessapp.pgn.reader import read_games

    yield None
    return list(islice(read_games(pgn), 2))
