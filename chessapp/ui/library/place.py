"""The Library place."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut

from chessapp.insights.figures import Lead
from chessapp.models.open_games import OpenGames
from chessapp.play.analysis.batch_review import BatchReview
from chessapp.storage.catalogue import jobs
from chessapp.storage.catalogue.collection import MY_GAMES, OWN, Collection
from chessapp.storage.catalogue.found import Found
from chessapp.storage.steps import in_library
from chessapp.translation import translate
from chessapp.ui.common.actions import Commands
from chessapp.ui.common.dialog import ConfirmDialog
from chessapp.ui.library.backups import Backups
from chessapp.ui.library.games_tab import GamesTab
from chessapp.ui.library.importing import Importing
from chessapp.ui.library.insights_tab import InsightsTab
from chessapp.ui.library.review_bar import ReviewBar
from chessapp.ui.library.screen import LibraryScreen
from chessapp.ui.library.selected_games import SelectedGames
from chessapp.ui.library.slow_work import SlowWork
from chessapp.ui.library.sources import DELETED
from chessapp.ui.screen.place import LIBRARY, Place
from chessapp.ui.screen.services import Services


class LibraryPlace(Place):
    """Signals:
    drill_asked(Drill)
    games_changed: some may have come, gone or come back.
    restored: the whole library is another.
    """

    drill_asked = Signal(object)
    games_changed = Signal()
    restored = Signal()

    def __init__(
        self,
        games: OpenGames,
        services: Services,
        reviews: BatchReview,
        live_game_id: Callable[[], int | None],
    ) -> None:
        super().__init__(LIBRARY)
        self._games, self._notices, self._reviews, self._is_in_use = games, services.notices, reviews, False
        self._work = SlowWork("work", services.notices, self)
        self.games_tab, self.insights_tab = (
            GamesTab(games.queue, services),
            InsightsTab(games.queue, services),
        )
        self.selected = SelectedGames(games, self.games_tab, services, self._work, live_game_id)
        self.importing = Importing(games.queue, services, self._work, self)
        self._backups = Backups(games, services, self._work, self)
        self.review_bar = ReviewBar(reviews)
        self._commands: Commands = {
            "my_games": partial(self._show_source, MY_GAMES),
            "recently_deleted": partial(self._show_source, DELETED),
            "insights": self._show_insights,
            "import_games": self.importing.choose_file,
            "online_games": self.importing.choose_account,
            "back_up": self._backups.choose_target,
            "restore_backup": self._backups.choose_backup,
        }
        self.main_screen = screen = LibraryScreen()
        screen.commands = {**self.selected.commands, "remove_collection": self._ask_to_remove}
        screen.add_tab("library_games_tab", self.tr("Games"), self.games_tab)
        screen.add_tab("insights_tab", self.tr("Insights"), self.insights_tab)
        for bar in (self._work.bar, self.importing.fetching.bar, self.review_bar):
            screen.footer.addWidget(bar)
        for button in (self.importing.details, self.selected.undo_button):
            screen.beside_message.addWidget(button)
        self.addWidget(screen)
        QShortcut(QKeySequence.StandardKey.Undo, screen).activated.connect(self.selected.undo_delete)
        QShortcut(QKeySequence.StandardKey.Find, screen).activated.connect(self._go_to_search)
        self._connect()
        reviews.recount()

    def carry_out(self, command: str) -> None:
        self._commands[command]()

    def show_found(self, found: Found) -> None:
        self.main_screen.switch_to(self.games_tab)
        self.games_tab.show_found(found)
        self.games_tab.setFocus()

    def set_in_use(self, is_in_use: bool) -> None:
        self._is_in_use = is_in_use
        self._refresh()

    def shut_down(self) -> None:
        self._work.bar.cancel()
        self.importing.fetching.bar.cancel()

    def _connect(self) -> None:
        self.main_screen.switched.connect(self._refresh)
        self.main_screen.switched.connect(self.main_screen.message.dismiss)
        for slow_work in (self._work, self.importing.fetching):
            slow_work.ended.connect(self._refresh)
            slow_work.ended.connect(self.games_changed)
        self.importing.imported.connect(self.games_tab.show_source)
        self.importing.imported.connect(self.games_tab.header.ask_whose)
        self.games_tab.header.fetch.clicked.connect(self._fetch_new)
        self.main_screen.message.changed.connect(self.importing.details.hide)
        self.games_tab.sources.chosen.connect(self.main_screen.message.dismiss)
        self.selected.review_asked.connect(self._review)
        self.insights_tab.review_asked.connect(self._review)
        self.insights_tab.followed.connect(self._follow)
        self._reviews.reviewed.connect(self.games_tab.games.read_again)
        self._reviews.finished.connect(self._refresh)
        self._backups.restoring.connect(self._reviews.pause)
        self._backups.restoring.connect(self.importing.fetching.bar.cancel)
        self._backups.restored.connect(self._follow_restore)

    def _refresh(self) -> None:
        tab = self.main_screen.tab if self._is_in_use else None
        self.insights_tab.set_in_use(tab is self.insights_tab)
        if tab is self.games_tab:
            self.games_tab.list_again()

    def _show_source(self, key: int) -> None:
        self.main_screen.switch_to(self.games_tab)
        self.games_tab.show_source(key)
        self.games_tab.setFocus()

    def _show_insights(self) -> None:
        self.main_screen.switch_to(self.insights_tab)

    def _go_to_search(self) -> None:
        self.main_screen.switch_to(self.games_tab)
        self.games_tab.filters.search.setFocus()

    def _follow(self, lead: Lead) -> None:
        if lead.drill is None:
            self.show_found(lead.found)
        else:
            self.drill_asked.emit(lead.drill)

    def _fetch_new(self) -> None:
        if (account := self.games_tab.source.collection) is not None:
            self.importing.fetch(account)

    def _review(self, ids: Sequence[int]) -> None:
        steps = in_library(self._games.queue.path, jobs.queue_for_review, ids)
        self._work.start(steps, self.tr("Adding games to review"), self._begin_reviews, self._recount_reviews)

    def _begin_reviews(self, added: int) -> None:
        if added or self._reviews.waiting:
            self._reviews.resume()
        else:
            self._notices.say(self.tr("There is nothing new to review in those games"))

    def _recount_reviews(self, cause: str) -> None:
        self._reviews.recount()
        if cause:
            self._notices.complain(cause)

    def _ask_to_remove(self) -> None:
        collection = self.games_tab.source.collection
        if collection is None or collection.kind == OWN:
            self._notices.say(self.tr("First choose an imported file or an online account at the left"))
        elif self._work.is_free() and self.importing.fetching.is_free():
            text = translate(
                "library",
                "Remove {name} from the library?\n\n"
                "The games that you have opened or reviewed move to My Games. "
                "The others are gone, until you import or fetch them again.",
            )
            text, remove = text.format(name=collection.title), partial(self._remove, collection)
            ConfirmDialog(self.tr("Remove Collection"), text, self.tr("Remove"), remove, self).open()

    def _remove(self, collection: Collection) -> None:
        steps = in_library(self._games.queue.path, jobs.remove_collection, collection)
        title, done = (
            text.format(name=collection.title)
            for text in (translate("library", "Removing {name}"), translate("library", "Removed {name}"))
        )
        self._work.start(steps, title, lambda _: self._notices.say(done), self.tr("Only a part was removed."))

    def _follow_restore(self) -> None:
        self._games.follow_restore()
        self.selected.forget_deletions()
        self.games_tab.start_afresh()
        self._reviews.recount()
        self.restored.emit()
