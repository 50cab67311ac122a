"""Why play stands still: a pause, or an engine that is loading or has failed."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from chessapp.play.match import Match
from chessapp.translation import translate
from chessapp.ui.common.banner import Banner, Choice, Notice
from chessapp.ui.common.icons import set_icon
from chessapp.ui.engines.notices import FailureNotice, loading_words


class Stoppages(QObject):
    def __init__(self, match: Match, banner: Banner, pause: QAction) -> None:
        super().__init__(match)
        self._match, self._banner, self._pause = match, banner, pause
        self._was_paused = False
        match.changed.connect(self._show_pause)
        self._failure = FailureNotice(banner)
        match.changed.connect(self._show_loading)
        match.changed.connect(self._show_failure)

    def toggle_pause(self) -> None:
        self._match.set_paused(not self._match.paused)

    def _show_pause(self) -> None:
        if (paused := self._match.paused) != self._was_paused:
            self._was_paused = paused
            self._pause.setText(self.tr("&Resume") if paused else self.tr("&Pause"))
            self._pause.setToolTip("")
            set_icon(self._pause, "play" if paused else "pause")

    def _show_loading(self) -> None:
        notice = None
        if player := next((each for each in self._match.players.values() if each.is_loading), None):
            text = (
                "" if self._match.timekeeper.clock is None else self.tr("Its clock waits until it is ready.")
            )
            cancel = Choice("cancel_loading", self.tr("Cancel"), player.cancel_loading)
            notice = Notice(loading_words(player.seat.name), text, [cancel])
        self._banner.post("loading", notice)

    def _show_failure(self) -> None:
        if self._match.failure is None:
            self._failure.withdraw()
            return
        error = self._match.failure[1]
        choices = [
            Choice("restart_engine", self.tr("Restart It"), self._match.restart_failed_player),
            Choice("forfeit_engine", self.tr("Have It Forfeit"), self._forfeit),
        ]
        text = translate("play", "{reason}. The game is kept.").format(reason=str(error).rstrip("."))
        self._failure.post(error, Notice(self.tr("The engine cannot go on"), text, choices, problem=True))

    def _forfeit(self) -> None:
        if self._match.failure is not None:
            self._match.forfeit(self._match.failure[0])
