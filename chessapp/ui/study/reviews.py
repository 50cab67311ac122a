"""The ways into a review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chessapp.review.signature import is_signed
from chessapp.ui.common.banner import Choice
from chessapp.ui.features.endings import Endings
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu
from chessapp.ui.study.desk import Desk

if TYPE_CHECKING:
    from chessapp.ui.study.reviewing import Reviewing


class Reviews(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._desk = Desk.of(window)
        self._reviewing: Reviewing | None = None
        add, place = self.menus.add, (Menu.GAME, 40)
        self._action = add(
            place, "review", self.tr("Re&view Game"), self._toggle, ["R"], "review", self.tr("Review")
        )
        self._action.setCheckable(True)
        self._again = add(place, "review_again", self.tr("Review A&gain"), self._review_again)
        self._retry = add(place, "retry_mistakes", self.tr("Retr&y My Mistakes"), self._retry_mistakes)
        self._button = self.panel.game_tools.add(31, self._action)
        Endings.of(window).result_choices.append(Choice("review_game", self.tr("Review"), self._open))
        self._desk.covered.connect(self._refresh)
        self.match.changed.connect(self._refresh)
        self.match.started.connect(self._show_stored)
        self._refresh()

    def _refresh(self) -> None:
        model = self.model
        allowed = self.match.allows_help and model.game.can_undo and not self._desk.is_covered
        self._action.setEnabled(allowed)
        for action in (self._again, self._retry):
            action.setEnabled(allowed and is_signed(model.game))
        self._button.setVisible(model.status.is_over or model.analysing)

    def _show_stored(self) -> None:
        if is_signed(self.model.game) and (self.model.status.is_over or self.model.analysing):
            self._session().show_stored()

    def _toggle(self) -> None:
        if self._action.isChecked():
            self._open()
        else:
            self._session().close()

    def _open(self) -> None:
        if self.model.game.can_undo:
            self._session().open()
        else:
            self.panel.message.say(self.tr("There are no moves to review"))

    def _review_again(self) -> None:
        self._session().run()

    def _retry_mistakes(self) -> None:
        self._session().retry()

    def _session(self) -> Reviewing:
        if self._reviewing is None:
            from chessapp.ui.study.reviewing import Reviewing

            self._reviewing = Reviewing(self.window)
            self._reviewing.opened.connect(self._action.setChecked)
        return self._reviewing
