"""The pieces' pictures."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from chessapp.resource_files import resource_path
from chessapp.rules.colour import WHITE
from chessapp.rules.piece import Piece

_MOST_PIXMAPS = 64


def file_name(piece: Piece) -> str:
    return f"{'w' if piece.colour is WHITE else 'b'}{piece.letter}.svg"


class Artwork:
    """A folder of wK.svg ... bP.svg. A piece that it lacks comes from the built-in set."""

    def __init__(self, folder: str = "") -> None:
        self.folder = folder
        self._renderers: dict[Piece, QSvgRenderer] = {}
        self._pixmaps: dict[tuple[Piece, int], QPixmap] = {}

    def draw(self, painter: QPainter, piece: Piece, area: QRectF) -> None:
        if piece not in self._renderers:
            built_in = resource_path("pieces")
            self._renderers[piece] = load_svg(
                Path(self.folder or built_in) / file_name(piece)
            ) or QSvgRenderer(str(built_in / file_name(piece)))
        self._renderers[piece].render(painter, area)

    def pixmap(self, piece: Piece, pixels: int) -> QPixmap:
        """Rendered at exactly the size at which it is shown, so that it is sharp at any scale."""
        if (piece, pixels) not in self._pixmaps:
            if len(self._pixmaps) >= _MOST_PIXMAPS:
                self._pixmaps.clear()
            pixmap = self._pixmaps[piece, pixels] = QPixmap(pixels, pixels)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.draw(painter, piece, QRectF(0, 0, pixels, pixels))
        return self._pixmaps[piece, pixels]


def load_svg(path: Path) -> QSvgRenderer | None:
    try:
        # Reading a pipe or a device might never end.
        if not path.is_file():
            return None
        renderer = QSvgRenderer(path.read_bytes())
    except OSError:
        return None
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer if renderer.isValid() else None
