"""Whose turn it is, how the game ended, and why a move was refused."""

from chessapp.game.shapes import RED, Shape
from chessapp.models.speech import cause, outcome
from chessapp.rules.refusals import RefusalError
from chessapp.rules.squares import NO_SQUARE
from chessapp.rules.wording import colour_name
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow


class StatusLine(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        window.hand.refused.connect(self.show_refusal)
        for outdating in (
            window.board_controller.touched,
            self.model.view_changed,
            self.model.status_changed,
        ):
            outdating.connect(self._dismiss)
        self.model.view_changed.connect(self._refresh)
        self.match.changed.connect(self._refresh)
        self._refresh()

    def show_refusal(self, refusal: RefusalError) -> None:
        self.panel.message.say(str(refusal), problem=True)
        arrows = [Shape(attacker, victim, RED) for attacker, victim in refusal.attacks]
        circled = [*refusal.culprits, *(attacker for attacker, _ in refusal.attacks)]
        self.scene.shapes.set("refusal", arrows + [Shape(square, square, RED) for square in circled])

    def _dismiss(self) -> None:
        self.panel.message.dismiss()
        self.scene.shapes.set("refusal")

    def _refresh(self) -> None:
        self.panel.message.set_status(self._status())

    def _status(self) -> str:
        model, status = self.model, self.model.status
        if model.is_at_head and status.is_over:
            return ". ".join(filter(None, (cause(status), outcome(status))))
        checked = model.snapshot.checked_king != NO_SQUARE
        text = self.tr("Check! {side} to move") if checked else self.tr("{side} to move")
        if model.viewed.san.endswith("#"):
            text = self.tr("{side} is checkmated")
        text = text.format(side=colour_name(model.snapshot.setup.turn))
        if not model.is_at_head:
            return (
                text
                if model.analysing or status.is_over
                else self.tr("Looking back. {status}").format(status=text)
            )
        if self.match.paused:
            return self.tr("Paused. {status}").format(status=text)
        if status.is_claimable:
            return self.tr("{status}. {cause}: a draw can be claimed").format(
                status=text, cause=cause(status)
            )
        return text
