"""The squares and their coordinates."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from chessapp.rules.squares import is_light, square_name
from chessapp.ui.board.geometry import BOARD
from chessapp.ui.board.layer import BoardStyle, Depth, Layer

_ALIGN = Qt.AlignmentFlag


class SquaresLayer(Layer):
    def __init__(self, style: BoardStyle) -> None:
        super().__init__(style, Depth.SQUARES)
        self.setCacheMode(Layer.CacheMode.DeviceCoordinateCache)

    def draw(self, painter: QPainter) -> None:
        geometry, light, dark = (
            self.style.geometry,
            QColor(self.style.theme.light),
            QColor(self.style.theme.dark),
        )
        font = painter.font()
        font.setPixelSize(15)
        font.setBold(True)
        painter.setFont(font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(BOARD, light)
        for square in range(64):
            area, (column, row) = geometry.rect(square), geometry.cell(square)
            if not is_light(square):
                painter.fillRect(area, dark)
            painter.setPen(dark.darker(125) if is_light(square) else light)
            inside = area.adjusted(3, 1, -3, -1)
            if column == 0 and self.style.has_coordinates:
                painter.drawText(inside, _ALIGN.AlignLeft | _ALIGN.AlignTop, square_name(square)[1])
            if row == 7 and self.style.has_coordinates:
                painter.drawText(inside, _ALIGN.AlignRight | _ALIGN.AlignBottom, square_name(square)[0])
