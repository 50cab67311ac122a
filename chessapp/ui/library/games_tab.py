"""The library's games: collections at the left, filters, the table and a preview."""

from contextlib import suppress

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.models.job import LatestJob
from chessapp.models.score_words import count_of_games
from chessapp.storage.catalogue import jobs
from chessapp.storage.catalogue.collection import MY_GAMES, Collection, Collections
from chessapp.storage.catalogue.found import Found
from chessapp.storage.catalogue.selection import Person
from chessapp.storage.errors import StorageError
from chessapp.storage.folding import folded
from chessapp.storage.library import StoredGame
from chessapp.storage.save_queue import SaveQueue
from chessapp.storage.steps import in_library
from chessapp.translation import translate
from chessapp.ui.common.widgets import named, push_button
from chessapp.ui.library.empty_state import EmptyState
from chessapp.ui.library.filters import FilterBar, FilterError
from chessapp.ui.library.preview import Preview
from chessapp.ui.library.source_header import SourceHeader
from chessapp.ui.library.sources import ALL, DELETED, FOUND, Source, SourceList
from chessapp.ui.library.table import LibraryTable
from chessapp.ui.screen.panel import tight_column
from chessapp.ui.screen.services import Services

_WIDTH_FOR_THREE, _SMALLEST_BOARD = 860, 176
_SLOW_MS = 400
_SOURCE_KEY = "library/source"


class GamesTab(QWidget):
    """It lists and shows. What is done with the games is its owner's business.

    Signals:
        selection_changed
    """

    selection_changed = Signal()

    def __init__(self, queue: SaveQueue, services: Services) -> None:
        super().__init__()
        self._queue, self._profiles, self._notices = queue, services.profiles, services.notices
        self._settings = services.settings
        self._key = min(max(self._settings.get(_SOURCE_KEY, MY_GAMES), ALL), 2**31)
        self._wants_top, self._avoids_empty = False, True
        self._wanted_game: int | None = None
        self._found: Source | None = None
        self._counts: dict[Collection, int] = {}
        self.sources, self.header, self.filters = SourceList(), SourceHeader(queue, services), FilterBar()
        self.table = named(LibraryTable(queue), "games", self.tr("Games"))
        self.games, self.preview = self.table.games, Preview(services.settings)
        import_file, go_online = (services.actions[name].trigger for name in ("import_games", "online_games"))
        self.empty = EmptyState()
        self._first_steps = [
            self.empty.add_button("first_online_games", self.tr("Fetch My Online Games…"), go_online),
            self.empty.add_button("first_import", self.tr("Import a File…"), import_file),
        ]
        self._clear = self.empty.add_button("clear_filters", self.tr("Clear Filters"), self.filters.clear)
        left = tight_column(side := QWidget(), spacing=6)
        left.addWidget(self.sources, 1)
        left.addWidget(push_button("online", self.tr("Online Games…"), go_online))
        left.addWidget(push_button("import", self.tr("Import File…"), import_file))
        self._side = side
        self._lay_out()
        self._listing, self._loading = LatestJob(self), LatestJob(self)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._connect()
        self.preview.show_nothing()
        self._show_sources()

    @property
    def source(self) -> Source:
        return next((each for each in self.sources.sources if each.key == self._key), Source(self._key, ""))

    def show_source(self, key: int) -> None:
        self._set_key(key)
        self._show_sources()
        self.filters.clear()

    def show_found(self, found: Found) -> None:
        self._found = Source(FOUND, found.title, len(found.games), found=found)
        self.table.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self.show_source(FOUND)

    def is_own_name(self, name: str) -> bool:
        person = self._person()
        return any(own and folded(own) == folded(name) for own in (person.name, *dict(person.names).values()))

    def start_afresh(self) -> None:
        self._found = None
        self.show_source(MY_GAMES)
        self._avoids_empty = True

    def go_to_when_listed(self, game_id: int) -> None:
        self._wanted_game = game_id

    def moment_in(self, game_id: int, game: Game) -> Node | None:
        """The move for which the game was found."""
        return None if (found := self.source.found) is None else found.moment_in(game_id, game)

    def list_again(self) -> None:
        source = self.source
        try:
            selection = self.filters.narrow(source.selection, self._person())
        except FilterError as error:
            self._listing.ask(None)
            self.games.set_ids([])
            self._show_empty(str(error))
            return
        order = self.games.order or source.usual_order
        among = None if source.found is None else source.found.games
        self._listing.ask(in_library(self._queue.path, jobs.list_games, selection, order, among))
        self._slow.start()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.table.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From a filter, which has no use for these keys."""
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.table.setFocus()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide, direction = self.width() >= _WIDTH_FOR_THREE, QBoxLayout.Direction
        self._side.setFixedWidth(max(150, min(self.width() // 6, 280)))
        self._main.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)
        side = min(self.width() // 5, self.height() - 290) if is_wide else self.height() // 4
        self.preview.set_shape(max(side // 8 * 8, _SMALLEST_BOARD), is_across=not is_wide)

    def _lay_out(self) -> None:
        self._states, middle = QStackedLayout(), QVBoxLayout()
        middle.addWidget(self.header)
        middle.addWidget(self.filters)
        middle.addLayout(self._states, 1)
        self._main = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._main.addLayout(middle, 1)
        self._main.addWidget(self.preview)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(self._side)
        row.addLayout(self._main, 1)
        # Only now that the stack has a parent. Before, it would show its first page as a window.
        self._states.addWidget(self.table)
        self._states.addWidget(self.empty)

    def _connect(self) -> None:
        self.sources.chosen.connect(self._on_source_chosen)
        self.filters.changed.connect(self.list_again)
        self.games.order_changed.connect(self._list_from_top)
        self.header.owner_changed.connect(self.list_again)
        self.header.select_all.clicked.connect(self._select_all)
        self._profiles.changed.connect(self._follow_profile)
        self.table.selection_changed.connect(self._follow_selection)
        self._listing.succeeded.connect(self._show_listing)
        self._listing.failed.connect(self._on_failed)
        self._loading.succeeded.connect(self._show_preview)
        self._loading.failed.connect(self._on_unreadable)
        self._slow.timeout.connect(self._tell_if_slow)

    def _person(self) -> Person:
        """Whom "as White" or "won" is about: a collection's own player, or the person at the computer."""
        collections: list[Collection] = []
        with suppress(StorageError):
            collections = self._queue.look_up(lambda library: Collections(library.database).all()) or []
        for listed in collections:
            if listed.id == self._key and (listed.player or listed.is_account):
                return Person("", "", ((listed.id, listed.player or listed.name),))
        return Person.of(self._profiles.current, collections)

    def _on_source_chosen(self, key: int) -> None:
        """The filters stay, so that one search can be tried on several collections."""
        self._set_key(key)
        self.list_again()

    def _set_key(self, key: int) -> None:
        self._key, self._wants_top, self._avoids_empty = key, True, False
        self.table.set_listing_deleted(key == DELETED)
        if key >= ALL:
            self._settings.set(_SOURCE_KEY, key)

    def _list_from_top(self) -> None:
        self._wants_top = True
        self.list_again()

    def _follow_profile(self) -> None:
        if self.isVisible():
            self.list_again()

    def _show_sources(self) -> None:
        collections = [Source(each.id, each.title, count, each) for each, count in self._counts.items()]
        sources = [
            *(collections or [Source(MY_GAMES, self.tr("My Games"))]),
            *([Source(ALL, self.tr("All Games"))] if len(collections) > 1 else []),
            Source(DELETED, self.tr("Recently Deleted")),
            *filter(None, [self._found]),
        ]
        self.sources.show_sources(sources, self._key)

    def _show_listing(self, listing: jobs.Listing) -> None:
        self._counts = listing.counts
        self._show_sources()
        is_gone = all(each.key != self._key for each in self.sources.sources)
        if is_gone or (self._avoids_empty and not listing.ids and not self.filters.is_narrowing):
            self.show_source(next((each.id for each, count in listing.counts.items() if count), MY_GAMES))
            return
        if self._wants_top:
            self.games.set_ids([])
        self.games.set_ids(listing.ids)
        if self._wanted_game is not None and self._wanted_game in listing.ids:
            self.table.go_to(self._wanted_game)
        self._wants_top, self._avoids_empty, self._wanted_game = False, False, None
        self.header.show_source(self.source, listing.players)
        self._follow_selection()
        if listing.ids:
            self._states.setCurrentWidget(self.table)
        else:
            self._show_empty(self._why_empty())

    def _why_empty(self) -> str:
        if self.filters.is_about_a_person:
            return self.tr("None of your own games matches. For somebody else's, type their name as Player.")
        if self.filters.is_narrowing:
            return self.tr("No game matches.")
        if self._key == DELETED:
            return self.tr(
                "Deleted games, and games as they were before they lost moves, stay here for 30 days."
            )
        return self.tr(
            "Games appear here as you play. You can also bring in those that you played elsewhere."
        )

    def _show_empty(self, words: str) -> None:
        self.empty.words.setText(words)
        self._clear.setVisible(self.filters.is_narrowing)
        for button in self._first_steps:
            button.setVisible(not self.filters.is_narrowing and self._key != DELETED)
        self._states.setCurrentWidget(self.empty)

    def _on_failed(self, error: Exception) -> None:
        self._notices.complain(str(error))

    def _tell_if_slow(self) -> None:
        if self._listing.is_running:
            self.header.count.setText(self.tr("Searching…"))

    def _select_all(self) -> None:
        self.table.selectAll()
        self.table.setFocus()

    def _follow_selection(self) -> None:
        selected = sum(span.stop - span.start for span in self.table.selected_spans())
        count = count_of_games(len(self.games.ids))
        self.header.count.setText(
            translate("library", "{selected:,} of {games} selected").format(selected=selected, games=count)
            if selected > 1
            else count
        )
        self.header.select_all.setEnabled(selected < len(self.games.ids))
        game_id = self.table.current_id()
        self._loading.ask(None if game_id is None else in_library(self._queue.path, jobs.load, game_id))
        if game_id is None:
            self.preview.show_nothing()
        self.preview.setVisible(bool(self.games.ids) or self.filters.is_narrowing)
        self.selection_changed.emit()

    def _show_preview(self, stored: StoredGame) -> None:
        if self.table.current_id() == stored.key.id:
            row = self.games.row_at(self.table.currentIndex().row())
            moment = self.moment_in(stored.key.id, stored.game)
            self.preview.show_game(stored.game, row, self.is_own_name(row.black), moment)

    def _on_unreadable(self, error: Exception) -> None:
        self.preview.show_nothing(str(error))
