"""What the layers that are stacked to make the board have in common."""

from enum import IntEnum, auto

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from chessapp.ui.board.artwork import Artwork
from chessapp.ui.board.geometry import BOARD, Geometry
from chessapp.ui.board.themes import THEMES, USUAL_THEME
from chessapp.ui.common.settings import Preferences


class Depth(IntEnum):
    SQUARES = auto()
    MARKERS = auto()
    FADING_PIECE = auto()
    PIECE = auto()
    GLIDING_PIECE = auto()
    SHAPES = auto()
    CHOOSER = auto()
    CURSOR = auto()
    DRAGGED_PIECE = auto()


class BoardStyle:
    """How the board is drawn at present. The scene changes it, and its items read it."""

    def __init__(self) -> None:
        self.geometry = Geometry()
        self.theme = USUAL_THEME
        self.artwork = Artwork()
        self.square_pixels = 0.0
        """In device pixels; 0 until the board has a size."""
        self.animated = self.has_coordinates = True

    def follow(self, chosen: Preferences) -> None:
        """For a board that has no scene."""
        self.theme = THEMES.get(chosen.board_theme, USUAL_THEME)
        self.artwork = Artwork(chosen.piece_folder)


class Layer(QGraphicsItem):
    """An item that covers the whole board."""

    def __init__(self, style: BoardStyle, depth: Depth) -> None:
        super().__init__()
        self.style = style
        self.setZValue(depth)

    def boundingRect(self) -> QRectF:
        return BOARD

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError
