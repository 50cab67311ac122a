"""The editor's board, showing where a piece can go."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from chessapp.game.shapes import RED, Shape
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.setup import Setup
from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.editor.board import EditorBoard
from chessapp.ui.editor.draft import Draft
from chessapp.ui.editor.palette import Palette


def reach_of(setup: Setup, origin: Square) -> list[Move]:
    """By the piece's own movement, whoever's turn it is and whatever becomes of any king."""
    moves: list[Move] = []
    if origin != NO_SQUARE and (piece := setup.squares[origin]) is not None:
        piece.add_moves(Position(Setup(setup.variant, setup.squares)), origin, moves, True)
    return moves


class ReachBoard(EditorBoard):
    """It marks the piece that is carried, or else selected, or else under the pointer or the cursor.

    Signals:
        marked(Square): NO_SQUARE for none. Its `markers` have the targets.
    """

    marked = Signal(int)

    def __init__(self, draft: Draft, palette: Palette, look: BoardStyle) -> None:
        super().__init__(draft, palette, look)
        self.setObjectName("demonstration_board")
        self.setAccessibleName(self.tr("Demonstration board"))
        self.viewport().setMouseTracking(True)
        self.markers, self._pointed_at = self.board_scene.markers, NO_SQUARE
        draft.changed.connect(self._mark)
        palette.idClicked.connect(self._mark)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if (square := self._square_under(event)) != self._pointed_at:
            self._point_at(square)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._point_at(self._square_under(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(NO_SQUARE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.isAccepted():
            self._point_at(self._scene.cursor.square)

    def _point_at(self, square: Square) -> None:
        self._pointed_at = square
        self._mark()

    def _mark(self) -> None:
        setup, markers = self._draft.setup, self.markers
        candidates = (self._scene.pieces.lifted, markers.selected, self._pointed_at)
        origin = next((each for each in candidates if each != NO_SQUARE and setup.squares[each]), NO_SQUARE)
        moves = reach_of(setup, origin)
        markers.quiet_targets = {move.target for move in moves if move.captured is None}
        markers.capture_targets = {move.target for move in moves if move.captured is not None}
        markers.last_move = {origin} - {NO_SQUARE, markers.selected}
        markers.update()
        # The usual corners are too faint for the back of a room.
        self._scene.shapes.set("captures", [Shape(each, each, RED) for each in markers.capture_targets])
        self.marked.emit(origin)
