"""What can be done with the games that are selected."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from chessapp.models.job import LatestJob
from chessapp.models.open_games import OpenGames
from chessapp.models.score_words import count_of_games
from chessapp.storage.catalogue import jobs
from chessapp.storage.catalogue.exporting import export_games
from chessapp.storage.library import StoredGame
from chessapp.storage.steps import in_library
from chessapp.translation import translate
from chessapp.ui.common.actions import Commands
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.common.widgets import push_button
from chessapp.ui.library.games_tab import GamesTab
from chessapp.ui.library.slow_work import SlowWork
from chessapp.ui.library.sources import DELETED
from chessapp.ui.screen.services import Services


class SelectedGames(QObject):
    """Its buttons stand under the preview.

    Signals:
        opened(OpenGame, Node | None, bool): to be studied, at which move, and whether with Black below.
        continued(OpenGame)
        review_asked(Sequence[int])
    """

    opened = Signal(object, object, bool)
    continued = Signal(object)
    review_asked = Signal(object)

    def __init__(
        self,
        games: OpenGames,
        tab: GamesTab,
        services: Services,
        slow_work: SlowWork,
        live_game_id: Callable[[], int | None],
    ) -> None:
        """`live_game_id` names the network game that is being played, which cannot be deleted."""
        super().__init__(tab)
        self._games, self._tab, self._table, self._work = games, tab, tab.table, slow_work
        self._settings, self._notices, self._live_game_id = services.settings, services.notices, live_game_id
        self._deletions: list[Sequence[int]] = []
        self._loading, self._will_continue = LatestJob(self), False
        self.commands: Commands = {
            "review_games": self._review,
            "export_games": self._choose_export,
            "delete_games": self._delete,
        }
        self._open = push_button(
            "open_game", self.tr("Open in Study"), self._open_or_restore, is_primary=True
        )
        self._continue = push_button("continue", self.tr("Continue"), self._continue_game)
        self._continue.setToolTip(self.tr("Play on, with its opponent and clocks"))
        self._for_several = [
            push_button("review_selected", self.tr("Review"), self._review),
            push_button("export", self.tr("Export…"), self._choose_export),
            push_button("delete", self.tr("Delete"), self._delete),
        ]
        tab.preview.buttons.addWidget(self._open, 0, 0, 1, 2)
        for number, button in enumerate([self._continue, *self._for_several]):
            tab.preview.buttons.addWidget(button, 1 + number // 2, number % 2)
        self.undo_button = push_button("undo_delete", self.tr("Undo Delete"), self.undo_delete)
        self.undo_button.hide()
        tab.selection_changed.connect(self._refresh)
        tab.table.chosen.connect(self._open_or_restore)
        tab.table.delete_asked.connect(self._delete)
        self._loading.succeeded.connect(self._bring_up)
        self._loading.failed.connect(self._on_failed)

    def undo_delete(self) -> None:
        if self._deletions and self._work.is_free():
            self._tab.go_to_when_listed(self._deletions[-1][0])
            self._restore(self._deletions.pop())

    def forget_deletions(self) -> None:
        self._deletions = []
        self.undo_button.hide()

    @property
    def _lists_deleted(self) -> bool:
        return self._tab.source.key == DELETED

    def _refresh(self) -> None:
        spans, row = self._table.selected_spans(), self._table.currentIndex().row()
        is_one = sum(span.stop - span.start for span in spans) == 1 and row >= 0 and not self._lists_deleted
        self._open.setText(self.tr("Restore") if self._lists_deleted else self.tr("Open in Study"))
        self._open.setEnabled(bool(spans))
        self._continue.setEnabled(is_one and self._table.games.row_at(row).result == "*")
        for button in self._for_several:
            button.setEnabled(bool(spans) and not self._lists_deleted)

    def _chosen(self) -> Sequence[int]:
        """Empty, with the reason said, if nothing can be done now."""
        ids = self._table.selected_ids() if self._tab.isVisible() and not self._lists_deleted else []
        if not ids:
            self._notices.say(self.tr("First select some games of a collection"))
        return ids if ids and self._work.is_free() else []

    def _open_or_restore(self) -> None:
        if not self._lists_deleted:
            self._load(will_continue=False)
        elif (ids := self._table.selected_ids()) and self._work.is_free():
            self._table.go_beside_selection()
            self._restore(ids)

    def _continue_game(self) -> None:
        self._load(will_continue=True)

    def _load(self, will_continue: bool) -> None:
        if (game_id := self._table.current_id()) is not None:
            self._will_continue = will_continue
            self._loading.ask(in_library(self._games.queue.path, jobs.load, game_id))

    def _bring_up(self, stored: StoredGame) -> None:
        game = self._games.reopen(stored)
        if self._will_continue:
            self.continued.emit(game)
        else:
            self.opened.emit(
                game,
                self._tab.moment_in(stored.key.id, game.game),
                self._tab.is_own_name(stored.game.tags.get("Black", "")),
            )

    def _on_failed(self, error: Exception) -> None:
        self._notices.complain(str(error))

    def _review(self) -> None:
        if ids := self._chosen():
            self.review_asked.emit(ids)

    def _delete(self) -> None:
        if not (ids := self._chosen()):
            return
        if self._live_game_id() in ids:
            self._notices.complain(self.tr("A network game cannot be deleted while it is being played"))
            return
        self._deletions.append(ids)
        self.undo_button.show()
        self._table.go_beside_selection()
        self._games.prepare_to_delete(ids)
        self._set_deleted(ids, True, self.tr("Deleting"), translate("library", "Deleted {games}"))

    def _restore(self, ids: Sequence[int]) -> None:
        self.undo_button.setVisible(bool(self._deletions))
        self._set_deleted(
            ids, False, self.tr("Bringing games back"), translate("library", "Brought back {games}")
        )

    def _set_deleted(self, ids: Sequence[int], is_deleted: bool, title: str, done: str) -> None:
        steps = in_library(self._games.queue.path, jobs.set_deleted, ids, is_deleted)
        words, stopped = (
            done.format(games=count_of_games(len(ids))),
            self.tr("It was stopped part of the way."),
        )
        self._work.start(steps, title, lambda _: self._notices.say(words), stopped)

    def _choose_export(self) -> None:
        if ids := self._chosen():
            chooser = FileChooser(
                self.tr("Export Games"), self._settings, self._tab, partial(self._export, ids)
            )
            chooser.for_saving(self.tr("Games") + ".pgn").open()

    def _export(self, ids: Sequence[int], path: Path) -> None:
        self._work.start(
            in_library(self._games.queue.path, export_games, ids, path),
            translate("library", "Exporting to {name}").format(name=path.name),
            partial(self._tell_exported, len(ids)),
            self.tr("Nothing was exported."),
        )

    def _tell_exported(self, count: int, unreadable: int) -> None:
        text = (
            translate("library", "Exported {games}. Damaged, and left out: {left}")
            if unreadable
            else translate("library", "Exported {games}")
        )
        self._notices.say(
            text.format(games=count_of_games(count - unreadable), left=unreadable), bool(unreadable)
        )
