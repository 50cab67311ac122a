"""The window's one way to make a sound."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from chessapp.ui.common.settings import Settings
from chessapp.ui.sound.synthesis import Sound

if TYPE_CHECKING:
    from chessapp.ui.sound.speaker import Speaker

_WARM_UP_DELAY_MS = 400


class SoundPlayer(QObject):
    """The speaker is slow to load, so that waits until the window is in use."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._speaker: Speaker | None = None
        self._warm_up = QTimer(self, singleShot=True, interval=_WARM_UP_DELAY_MS)
        self._warm_up.timeout.connect(self._ready_speaker)

    def warm_up(self) -> None:
        self._warm_up.start()

    def play(self, sound: Sound) -> None:
        if (speaker := self._ready_speaker()) is not None:
            speaker.play(sound)

    def close(self) -> None:
        self._warm_up.stop()
        if self._speaker is not None:
            self._speaker.close()

    def _ready_speaker(self) -> Speaker | None:
        if not self._settings.preferences.sound:
            return None
        if self._speaker is None:
            from chessapp.ui.sound.speaker import Speaker

            self._speaker = Speaker()
        return self._speaker
