"""Whose turn it is, how the game ended, and why a move was refused."""

from PySide6.QtCore import QObject

from chessapp.game.shapes import RED, Shape
from chessapp.models.player_names import side_names
from chessapp.models.refusal_words import refusal_in_plain_words
from chessapp.play.modes.mode import Mode
from chessapp.rules.refusals import RefusalError
from chessapp.ui.board.arrows import ShapesLayer
from chessapp.ui.common.message import MessageLine


class StatusLine(QObject):
    def __init__(self, mode: Mode, message: MessageLine, shapes: ShapesLayer) -> None:
        super().__init__(message)
        self._mode, self._message, self._shapes = mode, message, shapes
        mode.refused.connect(self._show_refusal)
        mode.said.connect(message.say)
        mode.changed.connect(self._refresh)
        for outdating in (mode.model.view_changed, mode.model.status_changed, mode.model.edited):
            outdating.connect(self.dismiss)

    def dismiss(self) -> None:
        self._message.dismiss()
        self._shapes.set("refusal")

    def _show_refusal(self, refusal: RefusalError) -> None:
        model = self._mode.model
        words = refusal_in_plain_words(refusal, model.viewed_position(), side_names(model.game))
        self._message.say(words, problem=True)
        arrows = [Shape(attacker, victim, RED) for attacker, victim in refusal.attacks]
        circled = [*refusal.culprits, *(attacker for attacker, _ in refusal.attacks)]
        self._shapes.set("refusal", arrows + [Shape(square, square, RED) for square in circled])

    def _refresh(self) -> None:
        self._message.set_status(self._mode.status_line(), self._mode.shows_result)
