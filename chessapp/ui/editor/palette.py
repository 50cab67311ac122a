"""The pieces and tools that a click on the editor's board can use."""

from enum import Enum, auto

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QIcon, QMouseEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QToolButton, QWidget

from chessapp.rules.piece import Piece
from chessapp.rules.piece_set import PieceSet
from chessapp.rules.wording import coloured_name
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.widgets import named

_PIECE_SIZE = 36
_STYLE_SHEET = """
QToolButton {{ background: {control}; border: 2px solid transparent; border-radius: 6px; padding: 2px 0; }}
QToolButton[piece="true"] {{ background: {square}; }}
QToolButton:checked {{ background: {accent}; color: {on_accent}; }}
QToolButton:focus {{ border-color: {text}; }}
"""


class Tool(Enum):
    MOVE = auto()
    REMOVE = auto()


class _PieceButton(QToolButton):
    """Signals:
    dropped(Piece, QPoint): its piece was dragged to that point of the screen.
    """

    dropped = Signal(object, QPoint)

    def __init__(self, piece: Piece, picture: QPixmap) -> None:
        super().__init__()
        self._piece = piece
        named(self, f"piece_{piece.symbol}", coloured_name(piece))
        self.setToolTip(f"{coloured_name(piece)} ({piece.symbol})")
        self.setProperty("piece", True)
        self.setIcon(QIcon(picture))
        self.setIconSize(QSize(_PIECE_SIZE, _PIECE_SIZE))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setCursor(QCursor(self.icon().pixmap(self.iconSize())))
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.unsetCursor()
        super().mouseReleaseEvent(event)
        self.dropped.emit(self._piece, event.globalPosition().toPoint())


class Palette(QButtonGroup):
    """Signals:
    dropped(Piece, QPoint): a piece was dragged from here to that point of the screen.
    """

    dropped = Signal(object, QPoint)

    def __init__(self, look: BoardStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self.widget = QWidget()
        self.widget.setStyleSheet(_STYLE_SHEET.format(square=look.theme.light, **current_look()._asdict()))
        self._grid = QGridLayout(self.widget)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)
        self._artwork = look.artwork
        self._piece_set: PieceSet | None = None
        self._tools: list[Piece | Tool] = []

    @property
    def tool(self) -> Piece | Tool:
        return self._tools[self.checkedId()]

    def offer(self, piece_set: PieceSet) -> None:
        if piece_set is self._piece_set:
            return
        for old in self.buttons():
            self.removeButton(old)
            old.setParent(None)
            old.deleteLater()
        self._piece_set, self._tools = piece_set, []
        width = len(piece_set.sides[0])
        move, remove = QToolButton(), QToolButton()
        move.setText(self.tr("Move"))
        remove.setText(self.tr("Remove"))
        self._add(Tool.MOVE, named(move, "move_tool"), 0, 0, width // 2)
        self._add(Tool.REMOVE, named(remove, "remove_tool"), 0, width // 2, width - width // 2)
        for row, side in enumerate(piece_set.sides, 1):
            for column, piece in enumerate(side):
                button = _PieceButton(piece, self._artwork.pixmap(piece, 2 * _PIECE_SIZE))
                button.dropped.connect(self.dropped)
                self._add(piece, button, row, column, 1)
        move.setChecked(True)

    def _add(self, tool: Piece | Tool, button: QToolButton, row: int, column: int, span: int) -> None:
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.addButton(button, len(self._tools))
        self._tools.append(tool)
        self._grid.addWidget(button, row, column, 1, span)
