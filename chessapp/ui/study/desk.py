"""What analysis, review and retrying have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from chessapp.rules.status import status_of
from chessapp.ui.features.feature import Feature
from chessapp.ui.features.new_games import NewGames
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

if TYPE_CHECKING:
    from chessapp.play.engine_program import EngineProgram

_ENGINE_KEY = "study/engine"


class Desk(Feature):
    """While anything lies open on it, moves may be tried from any position.

    Signals:
        cleared: all that is open must close, because the game is going or help is no longer allowed.
        covered(bool): whatever would give an answer away must hide, or may show again.
    """

    cleared = Signal()
    covered = Signal(bool)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.is_covered = False
        self.play_from_here = self.menus.add(
            (Menu.GAME, 50), "play_from_here", self.tr("Play &from Here…"), self._play_from_here
        )
        self._open: set[QObject] = set()
        self._was_analysing = False
        self.match.about_to_start.connect(self.cleared)
        window.closing.connect(self.cleared)
        self.match.changed.connect(self._refresh)

    def open(self, owner: QObject) -> None:
        if not self._open:
            self._was_analysing = self.model.analysing
        self._open.add(owner)
        self._set_analysing(True)

    def put_away(self, owner: QObject) -> None:
        if owner in self._open:
            self._open.remove(owner)
            self._set_analysing(bool(self._open) or self._was_analysing)

    def cover(self, covered: bool) -> None:
        self.is_covered = covered
        self.covered.emit(covered)

    def engine(self) -> EngineProgram:
        """The one chosen for study, if it is still in the list."""
        from chessapp.play.engine_program import BUILT_IN
        from chessapp.ui.engines.known import known_engines

        path = self.settings.get(_ENGINE_KEY, "")
        return next((each for each in known_engines(self.settings) if path and each.path == path), BUILT_IN)

    def choose_engine(self, path: str) -> None:
        self.settings.set(_ENGINE_KEY, path)

    def _set_analysing(self, analysing: bool) -> None:
        if analysing != self.model.analysing:
            with self.model.editing():
                self.model.analysing = analysing

    def _refresh(self) -> None:
        self.play_from_here.setEnabled(self.match.allows_help)
        if self._open and not self.match.allows_help:
            self.cleared.emit()

    def _play_from_here(self) -> None:
        position = self.model.viewed_position()
        if status_of(position).is_over:
            self.panel.message.say(self.tr("The game is over here. Go back to an earlier move"), problem=True)
        else:
            NewGames.of(self.window).ask(position.setup(), against_computer=True)
