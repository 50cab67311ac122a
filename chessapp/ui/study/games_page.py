"""Study's Games tab: the open file's list."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from chessapp.models.open_file import OpenFile
from chessapp.models.open_games import OpenGames
from chessapp.models.score_words import count_of_games
from chessapp.play.modes.studying import Studying
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.widgets import ElidedLabel, named, small_button
from chessapp.ui.files.file_dialog import FileGamesDialog
from chessapp.ui.files.file_table import FileTable
from chessapp.ui.files.opener import FileOpener
from chessapp.ui.screen.services import Services
from chessapp.ui.study.encoding_button import EncodingButton
from chessapp.ui.study.tabs import StudyTab


class GamesPage(StudyTab):
    def __init__(self, mode: Studying, games: OpenGames, opener: FileOpener, services: Services) -> None:
        actions, self._notices = services.actions, services.notices
        buttons = {
            translate("study", "Open a File…"): actions["open"],
            translate("study", "My Games"): actions["my_games"],
        }
        super().__init__(translate("study", "The games of a PGN file are listed here."), buttons)
        self._mode, self._opener, self._actions = mode, opener, actions
        self._dialog: FileGamesDialog | None = None
        self._asked = 0
        """A game that was asked for and has not come up. It must not bar the way to the next."""
        self.heading = named(ElidedLabel(), "file_heading")
        self.table = named(FileTable(("number", "white", "black", "result")), "file_list", self.tr("Games"))
        self.encoding = EncodingButton(actions)
        self._lay_out()
        self.encoding.chosen.connect(self._ask_to_reopen)
        self.table.clicked.connect(self._open_clicked)
        self.table.chosen.connect(self._open_current)
        opener.file_changed.connect(self._follow_file)
        mode.model.loaded.connect(self._follow_game)
        games.stored.connect(self._refresh)
        self._follow_file()

    @property
    def _number(self) -> int:
        """Of the game on the board. 0 if it is not from this file."""
        origin = (self._mode.open_game.copy_of or self._mode.open_game).origin
        return origin.number if origin and self._opener.file_at(Path(origin.path)) else 0

    def _lay_out(self) -> None:
        self.table.horizontalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.table.setFrameShape(QFrame.Shape.NoFrame)
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.table.setMinimumHeight(1)
        heading = QHBoxLayout()
        heading.setContentsMargins(6, 0, 0, 0)
        heading.addWidget(self.heading, 1)
        heading.addWidget(self.encoding)
        for name in ("previous_game", "next_game", "file_games"):
            heading.addWidget(small_button(self._actions[name]))
        column = QVBoxLayout(self.content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(1)
        column.addLayout(heading)
        column.addWidget(self.table, 1)

    def _follow_file(self) -> None:
        self._dialog, self._asked = None, 0
        if (file := self._opener.file) is not None:
            self.table.follow(file)
            file.relisted.connect(self._forget_asked)
            for signal in (file.listed, file.modified_changed):
                signal.connect(self._refresh)
        self._refresh()

    def _follow_game(self) -> None:
        if (origin := self._mode.open_game.origin) is not None and origin.is_one_of_many:
            self._opener.list_quietly(Path(origin.path))
        self._forget_asked()

    def _forget_asked(self) -> None:
        self._asked = 0
        self._refresh()

    def _refresh(self) -> None:
        file = self._opener.file
        count = 0 if file is None else len(file.pgn.entries)
        code_page = "" if file is None else file.pgn.code_page
        self.set_filled(count > 1 or bool(code_page))
        self.encoding.show_code_page(code_page)
        self._actions.offer_if(count > 1, "file_games", self._show_dialog)
        self._actions.offer_if(
            1 < (self._asked or self._number) <= count, "previous_game", self._open_previous
        )
        self._actions.offer_if((self._asked or self._number) < count > 1, "next_game", self._open_next)
        if file is not None:
            self.heading.setText(self._describe(file))
            self.heading.setToolTip(file.why_incomplete)
            if self.table.currentIndex().row() != self._number - 1 and not self._asked:
                self.table.setCurrentIndex(self.table.games.index(self._number - 1, 0))

    def _describe(self, file: OpenFile) -> str:
        count = len(file.pgn.entries)
        place = translate("study", "Game {number:,} of {count:,}").format(number=self._number, count=count)
        more = "" if file.progress is None else "…"
        parts = [(place if self._number else count_of_games(count)) + more, file.path.name]
        if file.modified:
            parts.insert(1, translate("study", "{count} modified", None, len(file.modified)))
        return " · ".join(parts)

    def _open(self, number: int) -> None:
        if self._opener.file is not None:
            self._opener.file.open_game(number)
            self._asked = number
            self._refresh()

    def _ask_to_reopen(self, code_page: str) -> None:
        file = self._opener.file
        if file is None or code_page == file.pgn.code_page:
            return
        if not file.modified:
            self._reopen(code_page)
            return
        choices = [
            Choice("reopen_file", self.tr("Reopen"), partial(self._reopen, code_page)),
            Choice("keep_encoding", self.tr("Cancel"), self._withdraw),
        ]
        text = self.tr("Where a game's letters change, your unsaved changes to it stay only in My Games.")
        self._notices.post("encoding", Notice(self.tr("Reopen the file?"), text, choices), is_passing=True)

    def _withdraw(self) -> None:
        self._notices.post("encoding", None)

    def _reopen(self, code_page: str) -> None:
        self._withdraw()
        self._opener.reopen(code_page, self._number or 1)

    def _open_previous(self) -> None:
        self._open((self._asked or self._number) - 1)

    def _open_next(self) -> None:
        self._open((self._asked or self._number) + 1)

    def _open_clicked(self, index: QModelIndex) -> None:
        self._open(index.row() + 1)

    def _open_current(self) -> None:
        for row in self.table.selected():
            self._open(row[0])

    def _show_dialog(self) -> None:
        if self._opener.file is not None:
            self._dialog = self._dialog or FileGamesDialog(self._opener.file, self.window())
            self._dialog.table.go_to(self._number)
            self._dialog.open()
