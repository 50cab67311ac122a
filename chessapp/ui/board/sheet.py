"""Layers that are described in SVG, like the pieces."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from chessapp.ui.board.geometry import BOARD
from chessapp.ui.board.layer import BoardStyle, Depth, Layer


class Sheet(Layer):
    """It needs no pen or brush, which the first frame does without, and goes into an SVG file as it is."""

    def __init__(self, style: BoardStyle, depth: Depth) -> None:
        super().__init__(style, depth)
        self._renderer, self._loaded = QSvgRenderer(), ""

    def elements(self) -> Iterator[str]:
        raise NotImplementedError

    def markup(self) -> str:
        box = f"0 0 {BOARD.width():g} {BOARD.height():g}"
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(self.elements())}</svg>'

    def draw(self, painter: QPainter) -> None:
        if (markup := self.markup()) != self._loaded:
            self._renderer.load(markup.encode())
            self._loaded = markup
        self._renderer.render(painter, BOARD)


def rectangle(area: QRectF, attributes: str) -> str:
    size = f'width="{area.width():g}" height="{area.height():g}"'
    return f'<rect x="{area.x():g}" y="{area.y():g}" {size} {attributes}/>'


def painted(part: str, colour: QColor, strength: float = 1) -> str:
    """The attributes for a `part`, "fill" or "stroke". SVG keeps a colour's opacity apart from it."""
    return f'{part}="{colour.name()}" {part}-opacity="{colour.alphaF() * strength:.3f}"'
