"""The list of engines, and what happens when one fails."""

from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu


class Engines(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.menus.add((Menu.GAME, 90), "engines", self.tr("&Engines…"), self._open_dialog)
        self.match.changed.connect(self._show_failure)

    def _open_dialog(self) -> None:
        from chessapp.ui.engines.dialog import EnginesDialog

        EnginesDialog(self.settings, self.window).open()

    def _show_failure(self) -> None:
        notice = None
        if self.match.failure is not None:
            choices = [
                Choice("restart_engine", self.tr("Restart It"), self.match.restart_failed_player),
                Choice("forfeit_engine", self.tr("Have It Forfeit"), self._forfeit),
            ]
            text = self.tr("{reason}. The game is kept.").format(reason=self.match.failure[1])
            notice = Notice(self.tr("The engine cannot go on"), text, choices, problem=True)
        self.panel.banner.post("engine", notice)

    def _forfeit(self) -> None:
        if self.match.failure is not None:
            self.match.forfeit(self.match.failure[0])
