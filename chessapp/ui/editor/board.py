"""The board on which pieces go anywhere."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent, QKeyEvent, QMouseEvent

from chessapp.models.snapshot import Snapshot
from chessapp.models.speech import spoken_square
from chessapp.rules.piece import Piece
from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.ui.board.keyboard import STEPS
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.board.view import ScaledBoardView
from chessapp.ui.editor.draft import Draft
from chessapp.ui.editor.palette import Palette, Tool

_KEY = Qt.Key


class EditorBoard(ScaledBoardView):
    """A click uses the palette's tool. Whatever the tool, a piece can be dragged, also off the board."""

    def __init__(self, draft: Draft, palette: Palette, look: BoardStyle) -> None:
        super().__init__()
        self.setObjectName("editor_board")
        self.setAccessibleName(self.tr("Board to set up"))
        self._draft, self._tools, self._scene = draft, palette, self.board_scene
        self._scene.set_appearance(look.theme, look.artwork.folder, animated=False)
        self._scene.set_flipped(look.geometry.flipped)
        draft.changed.connect(self._show)
        palette.dropped.connect(self._drop)
        palette.idClicked.connect(self._show)
        self._show()

    def flip(self) -> None:
        self._scene.set_flipped(not self._scene.flipped)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._scene.cursor.hide()
        square = self._square_under(event)
        if square == NO_SQUARE or self._scene.pieces.lifted != NO_SQUARE:
            return
        if event.button() == Qt.MouseButton.RightButton:
            self._draft.put({square: None})
        elif self._draft.setup.squares[square] is None:
            self._use_tool(square)
        else:
            self._scene.pieces.lift(square)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._scene.pieces.lifted != NO_SQUARE:
            self._scene.pieces.carry(self.scene_point(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        origin, target = self._scene.pieces.lifted, self._square_under(event)
        if origin != NO_SQUARE:
            self._scene.pieces.release(origin)
            self._use_tool(origin) if target == origin else self._move(origin, target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, geometry = self._scene.cursor, self._scene.look.geometry
        if event.key() in STEPS:
            (column, row), (right, down) = geometry.cell(cursor.square), STEPS[event.key()]
            if (square := geometry.square_in(column + right, row + down)) != NO_SQUARE:
                cursor.square = square
        elif event.key() == _KEY.Key_Space:
            self._use_tool(cursor.square)
        elif event.key() in (_KEY.Key_Delete, _KEY.Key_Backspace):
            self._draft.put({cursor.square: None})
        elif (piece := self._draft.setup.variant.piece_set.by_symbol.get(event.text())) is not None:
            self._draft.put({cursor.square: piece})
        else:
            event.ignore()
            return
        self._show_cursor()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._show_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._scene.cursor.hide()

    def _square_under(self, event: QMouseEvent) -> Square:
        return self._scene.look.geometry.square_under(self.scene_point(event))

    def _use_tool(self, square: Square) -> None:
        tool, present, markers = self._tools.tool, self._draft.setup.squares[square], self._scene.markers
        if tool is not Tool.MOVE:
            self._draft.put({square: tool if isinstance(tool, Piece) and tool is not present else None})
        elif markers.selected not in (NO_SQUARE, square):
            self._move(markers.selected, square)
        else:
            markers.selected = square if present is not None and markers.selected != square else NO_SQUARE
            markers.update()

    def _move(self, origin: Square, target: Square) -> None:
        self._draft.put({origin: None, target: self._draft.setup.squares[origin]})

    def _drop(self, piece: Piece, on_screen: QPoint) -> None:
        point = self.mapToScene(self.viewport().mapFromGlobal(on_screen))
        if (square := self._scene.look.geometry.square_under(point)) != NO_SQUARE:
            self._draft.put({square: piece})

    def _show(self) -> None:
        self._scene.markers.selected = NO_SQUARE
        self._scene.show(Snapshot(self._draft.setup), animated=False)

    def _show_cursor(self) -> None:
        cursor = self._scene.cursor
        cursor.show()
        cursor.update()
        words = spoken_square(self._draft.setup, cursor.square)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))
