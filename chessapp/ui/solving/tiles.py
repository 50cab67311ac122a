"""Small buttons with a picture, a title and a second line, in a grid that follows its width."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from chessapp.rules.piece import Piece
from chessapp.training.lessons.course import MOST_STARS
from chessapp.translation import translate
from chessapp.ui.board.artwork import Artwork
from chessapp.ui.board.stars import draw_star
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.icons import drawn_icon
from chessapp.ui.common.widgets import draw_fitted

_PADDING, _GAP, _STAR = 10, 8, 8
_BEHIND_PIECE = "#d9d3c7"
_ARTWORK = Artwork()


class Tile(QAbstractButton):
    """Its second line is `stars`, or else its accessible description."""

    def __init__(self, name: str, title: str, picture: Piece | str = "") -> None:
        """`picture` is a piece, or the name of an icon."""
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.picture, self.is_current = picture, False
        self.stars: int | None = None

    def show_detail(self, detail: str) -> None:
        self.stars = None
        self.setAccessibleDescription(detail)
        self.update()

    def show_stars(self, stars: int) -> None:
        self.show_detail(
            translate("solving", "Stars: {count} of {most}").format(count=stars, most=MOST_STARS)
        )
        self.stars = stars

    def sizeHint(self) -> QSize:
        return QSize(1, 2 * self.fontMetrics().height() + 2 * _PADDING + 6)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have been on another screen."""

    def paintEvent(self, event: QPaintEvent) -> None:
        look, is_lit = current_look(), self.underMouse() or self.isDown()
        edge = look.text if self.hasFocus() else look.accent if is_lit or self.is_current else look.card
        area = self.rect().adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(edge), 2))
            painter.setBrush(QColor(look.accent_wash if self.is_current else look.card))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 8, 8)
            if self.picture:
                self._draw_picture(painter, QRectF(area.x(), area.y(), area.height(), area.height()))
                area.setLeft(area.left() + area.height() + _PADDING)
            self._draw_words(painter, area)

    def _draw_picture(self, painter: QPainter, area: QRectF) -> None:
        if isinstance(self.picture, str):
            drawn_icon(self.picture, current_look().accent).render(painter, area.adjusted(6, 6, -6, -6))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_BEHIND_PIECE))
            painter.drawRoundedRect(area, 6, 6)
            _ARTWORK.draw(painter, self.picture, area)

    def _draw_words(self, painter: QPainter, area: QRect) -> None:
        look, bold, half = current_look(), QFont(self.font()), area.height() // 2
        bold.setBold(True)
        lower = area.adjusted(0, half, 0, 0)
        if self.stars is None:
            _draw_line(painter, lower, self.accessibleDescription(), look.quiet_text)
        for number in range(0 if self.stars is None else MOST_STARS):
            centre = QPointF(lower.x() + _STAR + (2 * _STAR + 3) * number, lower.center().y() + 2)
            draw_star(painter, centre, _STAR, "" if number < (self.stars or 0) else look.quiet_text)
        painter.setFont(bold)
        _draw_line(painter, area.adjusted(0, 0, 0, -half), self.accessibleName(), look.text)


def _draw_line(painter: QPainter, area: QRect, text: str, colour: str) -> None:
    painter.setPen(QColor(colour))
    draw_fitted(painter, area, " ".join(text.split()), Qt.AlignmentFlag.AlignVCenter)


class TileGrid(QWidget):
    def __init__(self, narrowest: int) -> None:
        """`narrowest` is a tile's least width, in letters."""
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.tiles: list[QWidget] = []
        self._narrowest, self._columns = narrowest, 1
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)

    def set_tiles(self, tiles: Sequence[QWidget]) -> None:
        """Those that it had, and that are not among them, are deleted."""
        for old in self.tiles:
            self._grid.removeWidget(old)
            if old not in tiles:
                old.hide()
                old.deleteLater()
        self.tiles = list(tiles)
        for column in range(max(self._grid.columnCount(), self._columns)):
            self._grid.setColumnStretch(column, column < self._columns)
        for number, tile in enumerate(self.tiles):
            self._grid.addWidget(tile, *divmod(number, self._columns))
            tile.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = max(
            1, (self.width() + _GAP) // (self._narrowest * self.fontMetrics().averageCharWidth() + _GAP)
        )
        if columns != self._columns:
            self._columns = columns
            self.set_tiles(self.tiles)
