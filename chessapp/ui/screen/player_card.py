"""One player's picture, name, captures and clock."""

from PySide6.QtCore import QMargins
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from chessapp.models.snapshot import Snapshot
from chessapp.rules.colour import WHITE, Colour
from chessapp.rules.material import material_lead
from chessapp.rules.wording import colour_name
from chessapp.translation import translate
from chessapp.ui.board.artwork import Artwork
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.widgets import ElidedLabel, emphasise, plain_label, set_flag
from chessapp.ui.screen.captured import CapturedPieces
from chessapp.ui.screen.portrait import Portrait

_PORTRAIT, _SMALL_PORTRAIT = 58, 24
_SECOND_LINE = 28


class PlayerCard(QFrame):
    """A place may add to `second_line`, after the captures."""

    def __init__(self, compact: bool) -> None:
        """A compact card has one line, which leaves the height to the moves."""
        super().__init__()
        self.setObjectName("player")
        self.colour, self.is_to_move = WHITE, False
        self.portrait = Portrait(_SMALL_PORTRAIT if compact else _PORTRAIT)
        self.name = ElidedLabel()
        self.captured = CapturedPieces(keeps_right=compact)
        self.clock = plain_label()
        self.clock.setObjectName("clock")
        self.clock.hide()
        emphasise(self.name, 1.0 if compact else 1.2)
        emphasise(self.clock, 1.0 if compact else 2.0)
        first_line, self.second_line = QHBoxLayout(), QHBoxLayout()
        first_line.addWidget(self.name, 4)
        (first_line if compact else self.second_line).addWidget(self.captured, 3)
        first_line.addWidget(self.clock)
        lines = QVBoxLayout()
        lines.setSpacing(0)
        lines.addLayout(first_line, 1)
        lines.addLayout(self.second_line)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(QMargins(4, 2, 4, 2) if compact else QMargins(6, 3, 4, 3))
        layout.setSpacing(8)
        layout.addWidget(self.portrait)
        layout.addLayout(lines, 1)
        two_lines = max(self.clock.fontMetrics().height() + _SECOND_LINE, _PORTRAIT + 4) + 10
        self.setFixedHeight(self.captured.height() + 8 if compact else two_lines)

    def show_player(
        self, colour: Colour, name: str, picture: str, snapshot: Snapshot, artwork: Artwork
    ) -> None:
        self.colour, side = colour, colour_name(colour)
        spoken = side if name == side else translate("screen", "{side}: {name}").format(side=side, name=name)
        # Setting a label lays the whole panel out again, so it is done only when something is new.
        if spoken != self.accessibleName():
            self.name.setText(name)
            self.setAccessibleName(spoken)
        self.portrait.show_player(picture, snapshot.setup.variant.piece_set.kings[colour.index], artwork)
        taken = [piece for piece in snapshot.captured if piece.colour is not colour]
        self.captured.show_pieces(taken, material_lead(snapshot.setup.squares, colour), artwork)

    def show_turn(self, is_to_move: bool) -> None:
        if is_to_move != self.is_to_move:
            self.is_to_move = is_to_move
            self.update()

    def show_clock(self, text: str | None, running: bool = False, low: bool = False) -> None:
        self.clock.setVisible(text is not None)
        self.clock.setText(text or "")
        set_flag(self.clock, "active", running)
        set_flag(self.clock, "problem", low)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The outline is painted, since a change of style at every move would polish each child again."""
        super().paintEvent(event)
        if self.is_to_move:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(current_look().accent), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 7, 7)
