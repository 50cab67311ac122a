"""Which sound goes with what."""

from PySide6.QtCore import QObject

from chessapp.game.node import Node
from chessapp.play.modes.mode import Mode
from chessapp.rules.colour import Colour
from chessapp.rules.moves import NullMove
from chessapp.ui.sound.player import SoundPlayer
from chessapp.ui.sound.synthesis import Sound


class Sounds(QObject):
    def __init__(self, mode: Mode, player: SoundPlayer) -> None:
        super().__init__(mode)
        self._mode, self._model, self._player = mode, mode.model, player
        self._on_loaded()
        self._model.loaded.connect(self._on_loaded)
        self._model.moved.connect(self._on_moved)
        self._model.view_changed.connect(self._on_viewed)
        self._model.status_changed.connect(self._on_status_changed)

    def warn_of_time(self, colour: Colour) -> None:
        if colour in self._mode.people:
            self._player.play(Sound.LOW_TIME)

    def _on_loaded(self) -> None:
        self._viewed, self._was_over = self._model.viewed, self._model.status.is_over

    def _on_moved(self, node: Node) -> None:
        # A move that comes while the user is looking back is heard, though it is not seen.
        if self._model.viewed is not node.parent:
            self._player.play(_sound_of(node))

    def _on_viewed(self) -> None:
        before, self._viewed = self._viewed, self._model.viewed
        if self._viewed.parent is before and not isinstance(self._viewed.move, NullMove):
            self._player.play(_sound_of(self._viewed))

    def _on_status_changed(self) -> None:
        was_over, self._was_over = self._was_over, self._model.status.is_over
        if self._was_over and not was_over:
            self._player.play(Sound.END)


def _sound_of(node: Node) -> Sound:
    if node.san.endswith(("+", "#")):
        return Sound.CHECK
    return Sound.MOVE if node.move is None or node.move.captured is None else Sound.CAPTURE
