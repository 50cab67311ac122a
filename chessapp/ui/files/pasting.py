"""Pasting a position, a game, a link to either, or a file."""

import re
from collections.abc import Generator
from itertools import islice

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from chessapp.models.job import Job, stop_jobs
from chessapp.models.open_games import OpenGames
from chessapp.notation.errors import FenError, NotationError
from chessapp.notation.fen import setup_from_fen
from chessapp.notation.links import BoardLink, is_link, read_link
from chessapp.pgn.reader import ReadGame, read_games
from chessapp.pgn.writer import write_tags
from chessapp.play.new_game import new_game
from chessapp.play.seat import TWO_PEOPLE
from chessapp.storage.file_work import has_game
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.file_chooser import file_in
from chessapp.ui.common.notices import Notices

# Loose, so that a FEN with a slip in it is told what the slip is. "1/2-1/2" does not match.
_FEN = r'(?i)\s*(?:FEN:?\s*)?"?(\w+(?:/\w+){3,}[^"\n]*)"?\s*'
_EPD = r";|\s(?:bm|am|dm|id|c0)\s"
_LONGEST_FEN, _LONGEST_LINK = 300, 50_000


class Pasting(QObject):
    """Signals:
    pasted(OpenGame, list[Problem])
    file_pasted(Path)
    import_asked(bytes): the pasted games are to be added to My Games.
    """

    pasted = Signal(object, object)
    file_pasted = Signal(object)
    import_asked = Signal(object)

    def __init__(self, games: OpenGames, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._games, self._notices = games, notices
        self._pgn = b""

    def paste(self) -> None:
        stop_jobs(self)
        clipboard = QGuiApplication.clipboard()
        text = clipboard.text()
        if (data := clipboard.mimeData()) is not None and (path := file_in(data)):
            self.file_pasted.emit(path)
        elif not text.strip():
            self._notices.say(self.tr("The clipboard holds no game and no position"), problem=True)
        elif len(text) < _LONGEST_LINK and is_link(text):
            self._read_link(text)
        elif len(text) < _LONGEST_FEN and (fen := re.fullmatch(_FEN, text)) and not re.search(_EPD, text):
            self._show_position(fen[1])
        else:
            self._read_games(text)

    def _read_games(self, pgn: str) -> None:
        self._pgn = pgn.encode("utf-8", "replace")
        job = Job(_first_two_games(self._pgn), self)
        job.succeeded.connect(self._show)
        job.failed.connect(self._refuse)

    def _read_link(self, text: str) -> None:
        try:
            self._read_games(_as_pgn(read_link(text)))
        except NotationError as error:
            self._notices.complain(str(error))

    def _show_position(self, fen: str) -> None:
        try:
            start = setup_from_fen(fen)
        except FenError as error:
            self._notices.say(
                translate("files", "That FEN cannot be used. {reason}").format(reason=error), problem=True
            )
        else:
            self.pasted.emit(self._games.new(new_game(TWO_PEOPLE, start)), [])

    def _show(self, games: list[ReadGame]) -> None:
        if not games:
            self._refuse(self.tr("There is no game in it"))
        elif has_game(games[0]):
            self.pasted.emit(self._games.new(games[0].game, is_draft=len(games) > 1), games[0].problems)
        else:
            self._refuse(games[0].problems[0].message)
        if len(games) > 1:
            choices = [
                Choice("import_pasted", self.tr("Add All to My Games"), self._import),
                Choice("only_first", self.tr("No"), self._withdraw),
            ]
            self._notices.post(
                "paste", Notice(self.tr("More games were pasted"), "", choices), is_passing=True
            )

    def _refuse(self, cause: object) -> None:
        self._notices.say(
            translate("files", "That cannot be pasted. {cause}").format(cause=cause), problem=True
        )

    def _import(self) -> None:
        self._withdraw()
        self.import_asked.emit(self._pgn)

    def _withdraw(self) -> None:
        self._notices.post("paste", None)


def _as_pgn(link: BoardLink) -> str:
    tags = {"Variant": link.variant, "FEN": link.fen, "Orientation": "black" if link.is_black_below else ""}
    return write_tags({name: value for name, value in tags.items() if value}) + link.moves


def _first_two_games(pgn: bytes) -> Generator[None, None, list[ReadGame]]:
    yield None
    return list(islice(read_games(pgn), 2))
