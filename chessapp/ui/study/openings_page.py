"""Study's Openings tab: what was played in the position on the board, and how it went."""

from collections.abc import Generator
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from chessapp.models.job import LatestJob
from chessapp.models.open_games import OpenGames
from chessapp.models.score_words import count_of_games
from chessapp.play.modes.studying import Studying
from chessapp.rules.position import Position
from chessapp.rules.setup import is_diagram
from chessapp.storage.catalogue.book import explore_book
from chessapp.storage.catalogue.cataloguing import catalogue_saved_games
from chessapp.storage.catalogue.collection import MY_GAMES, Collection, Collections
from chessapp.storage.catalogue.explorer import Continuation, Explored, explore
from chessapp.storage.catalogue.found import Found
from chessapp.storage.catalogue.listing import Listed, listed_games
from chessapp.storage.catalogue.selection import Person, Selection
from chessapp.storage.errors import StorageError
from chessapp.storage.library import Library
from chessapp.storage.steps import in_library
from chessapp.ui.common.dialog import select_data
from chessapp.ui.common.widgets import named, plain_label, push_button
from chessapp.ui.screen.panel import tight_column
from chessapp.ui.screen.services import Services
from chessapp.ui.study.continuations import Continuations, Entry

_SOURCE_KEY = "study/explorer"
_BOOK = "book"
_ALL_GAMES = "0"
_GAMES_SHOWN, _GAMES_COMPARED = 12, 500


class _Answer(NamedTuple):
    explored: Explored
    games: list[Listed]


class OpeningsPage(QWidget):
    """It searches only while it is in sight.

    Signals:
        games_asked(Found): to be listed in the Library.
        game_asked(OpenGame, Node)
    """

    games_asked = Signal(object)
    game_asked = Signal(object, object)

    def __init__(self, mode: Studying, games: OpenGames, services: Services) -> None:
        super().__init__()
        self._mode, self._games, self._settings = mode, games, services.settings
        self._profiles, self._notices = services.profiles, services.notices
        self._collections: list[Collection] = []
        self._explored, self._searching = Explored(0, []), LatestJob(self)
        self._is_barred = self._is_current = self._is_list_wanted = False
        self.source = named(QComboBox(), "explorer_source", self.tr("Games to explore"))
        self.source.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.source.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.count = push_button("explorer_games", "", self._list_games)
        self.count.setToolTip(self.tr("List them in the Library"))
        self.count.setStyleSheet("padding: 2px 10px")
        self.list, self.note = Continuations(), plain_label(wrap=True, quiet=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        top = QHBoxLayout()
        top.setSpacing(6)
        top.addWidget(self.source, 1)
        top.addWidget(self.count)
        column = tight_column(self, margin=2, spacing=4)
        column.addLayout(top)
        column.addWidget(self.list, 1)
        column.addWidget(self.note, 1)
        self.note.hide()
        self.source.activated.connect(self._on_source_chosen)
        self.list.chosen.connect(self._on_chosen)
        self._searching.succeeded.connect(self._show)
        self._searching.failed.connect(self._on_failed)
        mode.model.view_changed.connect(self._search)
        mode.changed.connect(self._follow_permission)
        self._profiles.changed.connect(self._start_afresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._start_afresh()

    def find_in_library(self) -> None:
        """Asks for the games to be listed, if there are any."""
        select_data(self.source, _ALL_GAMES)
        self._search()
        self._is_list_wanted = True

    def _start_afresh(self) -> None:
        if not self.isVisible():
            return
        with suppress(StorageError):
            self._collections = (
                self._games.queue.look_up(lambda library: Collections(library.database).all()) or []
            )
        self.source.clear()
        self.source.addItem(self.tr("Built-in book"), _BOOK)
        self.source.addItem(self.tr("My games as White"), "white")
        self.source.addItem(self.tr("My games as Black"), "black")
        for collection in self._collections:
            title = self.tr("All played here") if collection.id == MY_GAMES else collection.title
            self.source.addItem(title, str(collection.id))
        self.source.addItem(self.tr("All games"), _ALL_GAMES)
        select_data(self.source, self._settings.get(_SOURCE_KEY, _BOOK))
        self._search()

    def _on_source_chosen(self) -> None:
        self._settings.set(_SOURCE_KEY, self.source.currentData())
        self._search()

    def _follow_permission(self) -> None:
        if self._is_barred == self._mode.allows_help:
            self._search()

    def _search(self) -> None:
        self._is_barred, self._is_current, self._is_list_wanted = not self._mode.allows_help, False, False
        if not self.isVisible() or self._is_barred:
            self._searching.ask(None)
            has_kings = not is_diagram(self._mode.model.game.start)
            barred = self.tr("Not while a network game is going on.")
            self._show(
                _Answer(Explored(0, []), []), barred if has_kings else self.tr("This diagram lacks a king.")
            )
            return
        position, source = self._mode.model.viewed_position(), self.source.currentData()
        if source == _BOOK:
            self._searching.ask(_search_book(position))
            return
        person = Person.of(self._profiles.current, self._collections)
        selection = Selection(int(source)) if source.isdecimal() else Selection(person=person, side=source)
        self._searching.ask(in_library(self._games.queue.path, _search_games, selection, position))

    def _show(self, found: _Answer, why_empty: str = "") -> None:
        self._explored, self._is_current = found.explored, True
        self.list.show_entries([*found.explored.moves, *found.games], found.explored.games)
        # The book also counts a position from which no move was played often enough to be listed.
        self.count.setText(count_of_games(found.explored.games if self.list.entries else 0))
        self.count.setEnabled(bool(found.explored.ids))
        is_book = self.source.currentData() == _BOOK
        usual = (
            self.tr("The book has nothing on this position.")
            if is_book
            else self.tr("None of these games reached this position.")
        )
        self.note.setText(why_empty or usual)
        self.note.setVisible(not self.list.entries)
        self.list.setVisible(bool(self.list.entries))
        if self._is_list_wanted and found.explored.ids:
            self._list_games()

    def _on_failed(self, error: Exception) -> None:
        self._show(_Answer(Explored(0, []), []), str(error))

    def _on_chosen(self, entry: Entry) -> None:
        """The list may still be that of the position before."""
        if self._is_current and isinstance(entry, Continuation):
            self._mode.play(entry.move)
        elif self._is_current and isinstance(entry, Listed):
            self._open(entry.id)

    def _open(self, game_id: int) -> None:
        try:
            opened = self._games.reopen(self._games.queue.change(lambda library: library.load(game_id)))
        except StorageError as error:
            self._notices.complain(str(error))
            return
        self.game_asked.emit(opened, self._games_found().moment_in(game_id, opened.game))

    def _list_games(self) -> None:
        if self._is_current:
            self.games_asked.emit(self._games_found())

    def _games_found(self) -> Found:
        return Found(
            self.tr("With this position"), self._explored.ids, position=self._mode.model.viewed_position().key
        )


def _search_book(position: Position) -> Generator[None, None, _Answer]:
    yield None
    return _Answer(explore_book(position), [])


def _search_games(
    library: Library, selection: Selection, position: Position
) -> Generator[None, None, _Answer]:
    yield from catalogue_saved_games(library)
    explored = yield from explore(library.database, selection, position)
    games = listed_games(library.database, explored.ids[:_GAMES_COMPARED])
    games.sort(key=lambda game: -min(game.white_rating or 0, game.black_rating or 0))
    return _Answer(explored, games[:_GAMES_SHOWN])
