"""Why play stands still: a pause, or an engine that has failed."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from chessapp.play.match import Match
from chessapp.ui.common.banner import Banner, Choice, Notice
from chessapp.ui.common.icons import set_icon


class Stoppages(QObject):
    def __init__(self, match: Match, banner: Banner, pause: QAction) -> None:
        super().__init__(match)
        self._match, self._banner, self._pause = match, banner, pause
        self._was_paused = False
        match.changed.connect(self._show_pause)
        match.changed.connect(self._show_failure)

    def toggle_pause(self) -> None:
        self._match.set_paused(not self._match.paused)

    def _show_pause(self) -> None:
        if (paused := self._match.paused) != self._was_paused:
            self._was_paused = paused
            self._pause.setText(self.tr("&Resume") if paused else self.tr("&Pause"))
            self._pause.setToolTip("")
            set_icon(self._pause, "play" if paused else "pause")

    def _show_failure(self) -> None:
        notice = None
        if self._match.failure is not None:
            choices = [
                Choice("restart_engine", self.tr("Restart It"), self._match.restart_failed_player),
                Choice("forfeit_engine", self.tr("Have It Forfeit"), self._forfeit),
            ]
            text = self.tr("{reason}. The game is kept.").format(reason=self._match.failure[1])
            notice = Notice(self.tr("The engine cannot go on"), text, choices, problem=True)
        self._banner.post("engine", notice)

    def _forfeit(self) -> None:
        if self._match.failure is not None:
            self._match.forfeit(self._match.failure[0])
