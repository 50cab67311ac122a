"""What is marked under the pieces. Each marker has a shape of its own, so none relies on colour alone."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.ui.board.layer import BoardStyle, Depth, Layer


class MarkersLayer(Layer):
    """Set the attributes, then call `update`."""

    def __init__(self, style: BoardStyle) -> None:
        super().__init__(style, Depth.MARKERS)
        self.last_move: Collection[Square] = ()
        self.premove: Collection[Square] = ()
        self.checked_king = NO_SQUARE
        self.selected = NO_SQUARE
        self.quiet_targets: Collection[Square] = ()
        self.capture_targets: Collection[Square] = ()
        self.hovered = NO_SQUARE
        self.premoving = False

    def draw(self, painter: QPainter) -> None:
        theme, rect = self.style.theme, self.style.geometry.rect
        marker = QColor(theme.premove if self.premoving else theme.marker)
        for square in self.last_move:
            _tint(painter, rect(square), QColor(theme.last_move), Qt.PenStyle.SolidLine)
        for square in self.premove:
            _tint(painter, rect(square), QColor(theme.premove), Qt.PenStyle.DashLine)
        if self.selected != NO_SQUARE:
            painter.fillRect(rect(self.selected), _faded(marker, 0.75))
        if self.checked_king != NO_SQUARE:
            _glow(painter, rect(self.checked_king), QColor(theme.danger))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(marker)
        for square in (*self.quiet_targets, *self.capture_targets):
            if square == self.hovered:
                painter.fillRect(rect(square), _faded(marker, 0.55))
            elif square in self.quiet_targets:
                painter.drawEllipse(rect(square).center(), 14, 14)
            else:
                painter.drawPath(_corners(rect(square)))


def _faded(colour: QColor, share: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(colour.alpha() * share))


def _tint(painter: QPainter, area: QRectF, colour: QColor, border: Qt.PenStyle) -> None:
    painter.fillRect(area, colour)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour.darker(170), 2.5, border, j=Qt.PenJoinStyle.MiterJoin))
    painter.drawRect(area.adjusted(1.25, 1.25, -1.25, -1.25))


def _glow(painter: QPainter, area: QRectF, colour: QColor) -> None:
    gradient = QRadialGradient(area.center(), 0.62 * area.width())
    gradient.setStops([(0.0, colour), (0.45, _faded(colour, 0.9)), (1.0, _faded(colour, 0))])
    painter.fillRect(area, gradient)


def _corners(area: QRectF) -> QPainterPath:
    square, disc = QPainterPath(), QPainterPath()
    square.addRect(area)
    disc.addEllipse(area.center(), 0.56 * area.width(), 0.56 * area.width())
    return square.subtracted(disc)
