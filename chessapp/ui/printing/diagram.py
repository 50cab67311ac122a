"""A position drawn for paper: in lines and flat tones, which survive a photocopier."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from chessapp.game.shapes import Shape
from chessapp.resource_files import resource_path
from chessapp.rules.colour import WHITE, Colour
from chessapp.rules.piece import Piece
from chessapp.rules.setup import Setup
from chessapp.rules.squares import is_light, square_name
from chessapp.translation import translate
from chessapp.ui.board.arrows import ShapesLayer
from chessapp.ui.board.artwork import file_name
from chessapp.ui.board.geometry import BOARD, SQUARE, Geometry
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.board.themes import BoardTheme
from chessapp.ui.printing.lettering import GREY_INK, TextStyle, write
from chessapp.ui.printing.pages import POINT

BORDER = 11 * POINT
"""The room that the coordinates take, to the left of the board and under it."""
_COORDINATES = TextStyle(7, ink=GREY_INK)
# The arrows keep their colours, which a comment may name, but are dark enough to print in grey.
_THEME = BoardTheme("", "#ffffff", "#c9c9c9", shapes=("#0b5a1b", "#a01810", "#123f8c", "#8a5a00"))


def turn_words(turn: Colour) -> str:
    return translate("teaching", "White to move") if turn is WHITE else translate("teaching", "Black to move")


class Diagrams:
    """Belongs to the thread that draws with it."""

    def __init__(self, is_flipped: bool = False) -> None:
        self._style = BoardStyle()
        self._style.theme, self._style.geometry = _THEME, Geometry(is_flipped)
        self._pieces: dict[Piece, QSvgRenderer] = {}

    def draw(self, painter: QPainter, area: QRectF, setup: Setup, shapes: Sequence[Shape] = ()) -> None:
        """`area` is that of the squares."""
        self._draw_coordinates(painter, area)
        painter.save()
        painter.translate(area.topLeft())
        painter.scale(area.width() / BOARD.width(), area.height() / BOARD.height())
        for square, piece in enumerate(setup.squares):
            if not is_light(square):
                painter.fillRect(self._style.geometry.rect(square), QColor(_THEME.dark))
            if piece is not None:
                self._artwork(piece).render(painter, self._style.geometry.rect(square))
        painter.setPen(QPen(QColor("black"), SQUARE / 22, j=Qt.PenJoinStyle.MiterJoin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(BOARD)
        arrows = ShapesLayer(self._style)
        arrows.set("drawn", shapes)
        painter.setOpacity(arrows.opacity())
        arrows.draw(painter)
        painter.restore()

    def _draw_coordinates(self, painter: QPainter, area: QRectF) -> None:
        side = area.width() / 8
        for step in range(8):
            file, rank = list(square_name(self._style.geometry.square_in(step, step)))
            write(painter, file, _COORDINATES, QRectF(area.x() + step * side, area.bottom(), side, BORDER))
            write(
                painter, rank, _COORDINATES, QRectF(area.x() - BORDER, area.y() + step * side, BORDER, side)
            )

    def _artwork(self, piece: Piece) -> QSvgRenderer:
        """The built-in set without its shading: another set may rely on colour."""
        if piece not in self._pieces:
            drawing = (resource_path("pieces") / file_name(piece)).read_text(encoding="utf-8")
            drawing = re.sub(r"url\(#\w+\)", "white" if piece.colour is WHITE else "black", drawing)
            drawing = re.sub(r"#[0-9a-f]{6}\b", _black_or_white, drawing)
            self._pieces[piece] = QSvgRenderer(drawing.encode())
        return self._pieces[piece]


def _black_or_white(colour: re.Match[str]) -> str:
    return "white" if QColor(colour[0]).lightnessF() > 0.5 else "black"
