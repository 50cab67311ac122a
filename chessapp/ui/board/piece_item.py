"""One piece on the screen."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QGraphicsPixmapItem

from chessapp.rules.piece import Piece
from chessapp.ui.board.geometry import SQUARE
from chessapp.ui.board.layer import BoardStyle, Depth


class PieceItem(QGraphicsPixmapItem):
    """Its position is its centre."""

    def __init__(self, piece: Piece, style: BoardStyle, centre: QPointF) -> None:
        super().__init__()
        self.piece, self._style = piece, style
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setZValue(Depth.PIECE)
        self.setPos(centre)
        self.redraw()

    def become(self, piece: Piece) -> None:
        if piece is not self.piece:
            self.piece = piece
            self.redraw()

    def redraw(self) -> None:
        if pixels := round(self._style.square_pixels):
            self.setPixmap(self._style.artwork.pixmap(self.piece, pixels))
            self.setOffset(-pixels / 2, -pixels / 2)
            self.setScale(SQUARE / pixels)
