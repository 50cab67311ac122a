"""The clocks on the players' cards."""

from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from chessapp.game.clock import Clock, recorded_time
from chessapp.game.time_control import base_time
from chessapp.play.modes.mode import Mode
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.wording import colour_name
from chessapp.translation import translate
from chessapp.ui.board.scene import BoardScene
from chessapp.ui.screen.players import Players

_TENTHS_BELOW = 20


def clock_text(seconds: float) -> str:
    """Rounded down, except that it shows zero only when the flag has fallen."""
    if seconds < _TENTHS_BELOW:
        return f"0:{max(int(seconds * 10), seconds > 0) / 10:04.1f}"
    minutes, whole = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{whole:02}" if minutes >= 60 else f"{minutes}:{whole:02}"


def is_low(clock: Clock, colour: Colour) -> bool:
    return clock.remaining(colour) < min(60, max(10, clock.controls[colour].base / 8))


class Clocks(QObject):
    """A game with no running clock shows the times that its moves record.

    Signals:
        time_is_low(Colour): once, when a running clock falls below its mark.
    """

    time_is_low = Signal(object)

    def __init__(self, mode: Mode, players: Players, scene: BoardScene) -> None:
        super().__init__(players)
        self._mode, self._model, self._players = mode, mode.model, players
        self._warned: set[Colour] = set()
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        for signal in (self._ticker.timeout, mode.changed, mode.clock_changed, scene.restyled):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        clock = self._mode.clock
        for colour in COLOURS:
            card = self._players.card_of(colour)
            card.clock.setAccessibleDescription(
                translate("screen", "{side}'s clock").format(side=colour_name(colour))
            )
            if clock is None or (self._model.status.is_over and not self._model.is_at_head):
                base = base_time(self._model.game.tags.get("TimeControl", ""))
                recorded = recorded_time(self._model.viewed, colour, base)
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
