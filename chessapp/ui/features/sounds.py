"""Which sound goes with what."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from chessapp.game.node import Node
from chessapp.rules.colour import Colour
from chessapp.ui.features.clocks import Clocks
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.sound.synthesis import Sound

if TYPE_CHECKING:
    from chessapp.ui.sound.speaker import Speaker

_WARM_UP_DELAY_MS = 400


class Sounds(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.speaker: Speaker | None = None
        self._viewed, self._was_over = self.model.viewed, False
        self._warm_up = QTimer(self, singleShot=True, interval=_WARM_UP_DELAY_MS)
        self._warm_up.timeout.connect(self._ready_speaker)
        window.board.first_painted.connect(self._warm_up.start)
        window.closing.connect(self._close)
        self.model.loaded.connect(self._on_loaded)
        self.model.moved.connect(self._on_moved)
        self.model.view_changed.connect(self._on_viewed)
        self.model.status_changed.connect(self._on_status_changed)
        Clocks.of(window).time_is_low.connect(self._on_low_time)

    def _on_loaded(self) -> None:
        self._viewed, self._was_over = self.model.viewed, self.model.status.is_over

    def _on_moved(self, node: Node) -> None:
        # A move that comes while the user is looking back is heard, though it is not seen.
        if self.model.viewed is not node.parent:
            self._play(_sound_of(node))

    def _on_viewed(self) -> None:
        before, self._viewed = self._viewed, self.model.viewed
        if self._viewed.parent is before:
            self._play(_sound_of(self._viewed))

    def _on_status_changed(self) -> None:
        was_over, self._was_over = self._was_over, self.model.status.is_over
        if self._was_over and not was_over:
            self._play(Sound.END)

    def _on_low_time(self, colour: Colour) -> None:
        if colour in self.match.people:
            self._play(Sound.LOW_TIME)

    def _play(self, sound: Sound) -> None:
        if (speaker := self._ready_speaker()) is not None:
            speaker.play(sound)

    def _ready_speaker(self) -> Speaker | None:
        if not self.settings.preferences.sound:
            return None
        if self.speaker is None:
            from chessapp.ui.sound.speaker import Speaker

            self.speaker = Speaker()
        return self.speaker

    def _close(self) -> None:
        self._warm_up.stop()
        if self.speaker is not None:
            self.speaker.close()


def _sound_of(node: Node) -> Sound:
    if node.san.endswith(("+", "#")):
        return Sound.CHECK
    return Sound.MOVE if node.move is None or node.move.captured is None else Sound.CAPTURE
