"""One player's name, captures and clock."""

from PySide6.QtCore import QMargins, QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from chessapp.models.snapshot import Snapshot
from chessapp.rules.colour import Colour
from chessapp.rules.material import material_lead
from chessapp.rules.piece import Piece
from chessapp.rules.wording import colour_name
from chessapp.ui.board.artwork import Artwork
from chessapp.ui.common.widgets import ElidedLabel, emphasise, named, plain_label, set_flag
from chessapp.ui.screen.captured import CapturedPieces

_BADGE, _SMALL_BADGE = 38, 24


class PlayerCard(QFrame):
    def __init__(self, compact: bool) -> None:
        """A compact card has one line, which leaves the height to the moves."""
        super().__init__()
        self.setObjectName("player")
        self._identity: object = None
        self.name = ElidedLabel()
        self.captured = CapturedPieces()
        self.clock = plain_label()
        self.clock.setObjectName("clock")
        self.clock.hide()
        self._badge = named(QLabel(), "badge")
        self._badge.setFixedSize(QSize(1, 1) * (_SMALL_BADGE if compact else _BADGE))
        emphasise(self.name, 1.0 if compact else 1.15)
        emphasise(self.clock, 1.0 if compact else 2.1)
        self.setFixedHeight(self.captured.height() + (8 if compact else self.name.sizeHint().height() + 16))
        words = QHBoxLayout() if compact else QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.name, 4)
        words.addWidget(self.captured, 3)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(QMargins(4, 2, 4, 2) if compact else QMargins(8, 5, 6, 5))
        layout.setSpacing(8)
        layout.addWidget(self._badge)
        layout.addLayout(words, 1)
        layout.addWidget(self.clock)

    def show_player(
        self, colour: Colour, name: str, to_move: bool, snapshot: Snapshot, artwork: Artwork
    ) -> None:
        king = snapshot.setup.variant.piece_set.kings[colour.index]
        # Setting a label lays the whole panel out again, so it is done only when something is new.
        if (identity := (king, name, artwork, self.devicePixelRatioF())) != self._identity:
            self._identity = identity
            self._show_identity(king, name, artwork)
        set_flag(self, "active", to_move)
        taken = [piece for piece in snapshot.captured if piece.colour is not colour]
        self.captured.show_pieces(taken, material_lead(snapshot.setup.squares, colour), artwork)
        self.captured.setVisible(bool(taken) or self.captured.lead > 0)

    def _show_identity(self, king: Piece, name: str, artwork: Artwork) -> None:
        side = colour_name(king.colour)
        self.name.setText(name)
        self.setAccessibleName(
            side if name == side else self.tr("{side}: {name}").format(side=side, name=name)
        )
        badge = QPixmap(artwork.pixmap(king, round(self._badge.width() * self.devicePixelRatioF())))
        badge.setDevicePixelRatio(self.devicePixelRatioF())
        self._badge.setPixmap(badge)

    def show_clock(self, text: str | None, running: bool = False, low: bool = False) -> None:
        self.clock.setVisible(text is not None)
        self.clock.setText(text or "")
        set_flag(self.clock, "active", running)
        set_flag(self.clock, "problem", low)
