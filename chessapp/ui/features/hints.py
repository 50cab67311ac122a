"""The arrow that suggests a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chessapp.game.shapes import BLUE, Shape
from chessapp.notation.san import write_san
from chessapp.notation.uci import named_target
from chessapp.rules.moves import Move
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

if TYPE_CHECKING:
    from chessapp.play.engine_client import EngineClient, Search

_HINT_SECONDS = 0.7


class Hints(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._client: EngineClient | None = None
        self._hint = self.menus.add((Menu.GAME, 20), "hint", self.tr("&Hint"), self._ask, ["H"], "hint")
        for outdating in (self.model.view_changed, self.model.status_changed, window.closing):
            outdating.connect(self._withdraw)
        self.model.view_changed.connect(self._refresh)
        self.match.changed.connect(self._refresh)
        self._button = self.panel.game_tools.add(30, self._hint)
        self._refresh()

    def _refresh(self) -> None:
        offered = self.match.allows_help and not self.model.status.is_over and bool(self.match.people)
        self._button.setVisible(offered and not self.model.analysing)
        self._hint.setEnabled(offered and self.model.is_at_head and self.model.game.turn in self.match.people)

    def _ask(self) -> None:
        from chessapp.play.engine_client import EngineClient, Search
        from chessapp.play.engine_program import BUILT_IN

        self._withdraw()
        self._client = EngineClient(BUILT_IN, {"UCI_AnalyseMode": "true"}, self)
        self._client.finished.connect(self._show)
        self._client.failed.connect(self._on_failed)
        self._client.search(
            Search(self.model.game.position, f"movetime {round(1000 * _HINT_SECONDS)}", _HINT_SECONDS)
        )
        self.panel.message.say(self.tr("Looking for a good move…"))

    def _show(self, search: Search, move: Move) -> None:
        self._withdraw()
        target = named_target(move, search.position.variant)
        self.scene.shapes.set("hint", [Shape(move.origin, target, BLUE)])
        self.panel.message.say(self.tr("Hint: {move}").format(move=write_san(search.position, move)))

    def _on_failed(self, message: str) -> None:
        self._withdraw()
        self.panel.message.say(message, problem=True)

    def _withdraw(self) -> None:
        self.scene.shapes.set("hint")
        if self._client is not None:
            self._client.close()
            self._client.deleteLater()
            self._client = None
