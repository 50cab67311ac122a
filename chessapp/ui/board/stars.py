"""Stars: on the squares that a lesson sends a piece to, and as its reward."""

from collections.abc import Collection
from math import cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from chessapp.rules.squares import Square
from chessapp.ui.board.layer import BoardStyle, Depth, Layer

_GOLD, _RIM = "#ffc83d", "#a86a00"


class StarsLayer(Layer):
    def __init__(self, style: BoardStyle) -> None:
        super().__init__(style, Depth.SHAPES)
        self.squares: Collection[Square] = ()
        self._occupied: Collection[Square] = ()

    def show_stars(self, squares: Collection[Square], occupied: Collection[Square]) -> None:
        self.squares, self._occupied = squares, occupied
        self.update()

    def draw(self, painter: QPainter) -> None:
        for square in self.squares:
            centre = self.style.geometry.centre(square)
            if square in self._occupied:
                draw_star(painter, centre + QPointF(27, -27), 19)
            else:
                draw_star(painter, centre + QPointF(0, 2), 34)


def draw_star(painter: QPainter, centre: QPointF, radius: float, outline: str = "") -> None:
    """With the colour of an `outline`, one that is still to be earned."""
    corners = [
        QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * radius * (0.48 if n % 2 else 1) for n in range(10)
    ]
    painter.setPen(QPen(QColor(outline or _RIM), max(1.0, radius / 12), j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.GlobalColor.transparent if outline else QColor(_GOLD))
    painter.drawPolygon(QPolygonF(corners).translated(centre))
