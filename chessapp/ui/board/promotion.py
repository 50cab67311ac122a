"""The choice of a promotion piece, made on the board."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QPainter

from chessapp.rules.piece import Piece
from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.ui.board.geometry import BOARD
from chessapp.ui.board.layer import BoardStyle, Depth, Layer


class PromotionChooser(Layer):
    """The choices stand down the pawn's file, from the square where it arrives."""

    def __init__(self, style: BoardStyle) -> None:
        super().__init__(style, Depth.CHOOSER)
        self.choices: dict[Square, Piece] = {}
        self._hovered = NO_SQUARE
        self.hide()

    def open(self, target: Square, choices: Sequence[Piece]) -> None:
        self.choices = {
            target - 8 * piece.colour.forward * place: piece for place, piece in enumerate(choices)
        }
        self._hovered = target
        self.show()

    def close(self) -> None:
        self.choices = {}
        self.hide()

    def hover(self, square: Square) -> None:
        if square != self._hovered:
            self._hovered = square
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(BOARD, QColor(20, 18, 16, 150))
        for square, piece in self.choices.items():
            area = self.style.geometry.rect(square).adjusted(2, 2, -2, -2)
            hovered = square == self._hovered
            painter.setBrush(QColor("#ffd879" if hovered else "#e9e5de"))
            painter.drawRoundedRect(area, *((14, 14) if hovered else (48, 48)))
            inset = 2 if hovered else 9
            self.style.artwork.draw(painter, piece, area.adjusted(inset, inset, -inset, -inset))
