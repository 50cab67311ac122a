"""Leaves a note for the next launch's first frame."""

from chessapp.models.snapshot import take_snapshot
from chessapp.notation.fen import write_fen
from chessapp.rules.squares import NO_SQUARE, square_name
from chessapp.ui.features.feature import Feature
from chessapp.ui.features.players import Players
from chessapp.ui.main_window import MainWindow


class LastPosition(Feature):
    """Notes the position when the window closes. While it is open there is none, as it would go stale."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.settings.set("window/position", "")
        window.closing.connect(self._remember)

    def _remember(self) -> None:
        note, snapshot = self.settings.set, take_snapshot(self.model.game, self.model.game.head)
        move, king = snapshot.last_move, snapshot.checked_king
        note("window/position", write_fen(snapshot.setup))
        note("window/flipped", Players.of(self.window).black_belongs_below)
        note(
            "window/last_move",
            "" if move is None else f"{square_name(move.origin)} {square_name(move.target)}",
        )
        note("window/checked_king", "" if king == NO_SQUARE else square_name(king))
