"""Turning analysis on and off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu
from chessapp.ui.study.desk import Desk

if TYPE_CHECKING:
    from chessapp.ui.study.analysis_panel import AnalysisPanel


class Analysis(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._desk = Desk.of(window)
        self._view: AnalysisPanel | None = None
        self._action = self.menus.add(
            (Menu.GAME, 40), "analyse", self.tr("&Analyse"), self._toggle, ["A"], "analysis"
        )
        self._action.setCheckable(True)
        self._button = self.panel.game_tools.add(32, self._action)
        self._desk.cleared.connect(self._close)
        self._desk.covered.connect(self._close)
        self._desk.covered.connect(self._refresh)
        self.match.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._action.setEnabled(self.match.allows_help and not self._desk.is_covered)
        self._button.setVisible(self.model.status.is_over or self.model.analysing)

    def _toggle(self) -> None:
        if not self._action.isChecked():
            self._close()
            return
        if self._view is None:
            from chessapp.ui.study.analysis_panel import AnalysisPanel

            self._view = AnalysisPanel(self.window, self._desk)
            self._view.dismissed.connect(self._close)
            self.panel.above_history.insertWidget(0, self._view)
        self._desk.open(self)
        self._view.show()

    def _close(self) -> None:
        self._action.setChecked(False)
        if self._view is not None:
            self._view.hide()
        self._desk.put_away(self)
