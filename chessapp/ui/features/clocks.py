"""The clocks on the players' cards, and pausing."""

from math import ceil

from PySide6.QtCore import Qt, QTimer, Signal

from chessapp.game.clock import Clock, recorded_time
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.wording import colour_name
from chessapp.ui.common.icons import set_icon
from chessapp.ui.features.feature import Feature
from chessapp.ui.features.players import Players
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

_TENTHS_BELOW = 20


def clock_text(seconds: float) -> str:
    """Rounded down, except that it shows zero only when the flag has fallen."""
    if seconds < _TENTHS_BELOW:
        return f"0:{max(int(seconds * 10), seconds > 0) / 10:04.1f}"
    minutes, whole = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{whole:02}" if minutes >= 60 else f"{minutes}:{whole:02}"


def is_low(clock: Clock, colour: Colour) -> bool:
    return clock.remaining(colour) < min(60, max(10, clock.controls[colour].base / 8))


class Clocks(Feature):
    """Signals:
    time_is_low(Colour): once, when a running clock falls below its mark.
    """

    time_is_low = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._players = Players.of(window)
        self._warned: set[Colour] = set()
        self._pause = self.menus.add(
            (Menu.GAME, 20), "pause", self.tr("&Pause"), self._toggle_pause, ["P"], "pause"
        )
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._refresh)
        for signal in (
            self.match.changed,
            self.match.clock_changed,
            self.model.view_changed,
            self.scene.restyled,
        ):
            signal.connect(self._refresh)
        self.match.changed.connect(self._refresh_pause)
        self._refresh_pause()
        self.panel.game_tools.add(60, self._pause, only_when_enabled=True)

    def _toggle_pause(self) -> None:
        self.match.set_paused(not self.match.paused)

    def _refresh_pause(self) -> None:
        self._pause.setEnabled(self.match.can_pause)
        self._pause.setText(self.tr("&Resume") if self.match.paused else self.tr("&Pause"))
        self._pause.setToolTip("")
        set_icon(self._pause, "play" if self.match.paused else "pause")

    def _refresh(self) -> None:
        clock = self.match.timekeeper.clock
        for colour in COLOURS:
            card = self._players.card_of(colour)
            card.clock.setAccessibleDescription(self.tr("{side}'s clock").format(side=colour_name(colour)))
            if clock is None or (self.model.status.is_over and not self.model.is_at_head):
                recorded = recorded_time(self.model.viewed, colour)
                card.show_clock(None if recorded is None else clock_text(recorded))
            else:
                card.show_clock(
                    clock_text(clock.remaining(colour)), clock.running is colour, is_low(clock, colour)
                )
        self._ticker.stop()
        if clock is not None and clock.running is not None:
            self._watch(clock, clock.running)

    def _watch(self, clock: Clock, colour: Colour) -> None:
        """Wake only when the digits will change."""
        left = clock.remaining(colour)
        self._ticker.start(max(10, ceil(1000 * (left % (0.1 if left < _TENTHS_BELOW else 1) or 0.1)) + 1))
        if not is_low(clock, colour):
            self._warned.discard(colour)
        elif colour not in self._warned:
            self._warned.add(colour)
            self.time_is_low.emit(colour)
