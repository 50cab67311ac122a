"""The viewed position as a picture, in the board's present look."""

import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QStyleOptionGraphicsItem

from chessapp.game.shapes import shapes_of
from chessapp.models.game_model import GameModel
from chessapp.notation.fen import write_fen
from chessapp.resource_files import resource_path
from chessapp.rules.piece import Piece
from chessapp.ui.board.arrows import ShapesLayer
from chessapp.ui.board.artwork import file_name, load_svg
from chessapp.ui.board.geometry import BOARD, SQUARE
from chessapp.ui.board.layer import BoardStyle, Layer
from chessapp.ui.board.markers import MarkersLayer
from chessapp.ui.board.squares import SquaresLayer

_PNG_PIXELS = 1024
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_OF_A_DOCUMENT = ("viewBox", "width", "height", "x", "y", "version", "baseProfile", "preserveAspectRatio")


class Picture:
    """It has layers of its own, since the scene's pieces are pixels and it may show a selection or a hint."""

    def __init__(self, model: GameModel, look: BoardStyle) -> None:
        snapshot, markers = model.snapshot, MarkersLayer(look)
        if snapshot.last_move is not None:
            markers.last_move = {snapshot.last_move.origin, snapshot.last_move.target}
        markers.checked_king = snapshot.checked_king
        self._below_pieces = [SquaresLayer(look), markers]
        self._shapes = ShapesLayer(look)
        self._shapes.set("drawn", shapes_of(model.viewed.comment))
        squares = enumerate(snapshot.setup.squares)
        self._pieces = [(piece, look.geometry.rect(square)) for square, piece in squares if piece is not None]
        self._artwork, self._fen = look.artwork, write_fen(snapshot.setup)

    def paint(self, painter: QPainter) -> None:
        """Over the whole of the painter's viewport."""
        painter.setWindow(BOARD.toRect())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw(painter, self._below_pieces)
        for piece, area in self._pieces:
            self._artwork.draw(painter, piece, area)
        _draw(painter, [self._shapes])

    def as_png(self) -> bytes:
        image, buffer = QImage(_PNG_PIXELS, _PNG_PIXELS, QImage.Format.Format_RGB32), QBuffer()
        with QPainter(image) as painter:
            self.paint(painter)
        QImageWriter(buffer, b"png").write(image)
        return bytes(buffer.data().data())

    def as_svg(self) -> bytes:
        """The pieces' own files go in: redrawn through QSvgGenerator, a shape with no outline gains one."""
        drawing = _as_element(self._below_pieces, self._fen)
        pieces = dict.fromkeys(piece for piece, _ in self._pieces)
        SubElement(drawing, f"{{{_SVG}}}defs").extend([self._definition(piece) for piece in pieces])
        for piece, area in self._pieces:
            place = {"x": f"{area.x():g}", "y": f"{area.y():g}", f"{{{_XLINK}}}href": f"#{_name(piece)}"}
            SubElement(drawing, f"{{{_SVG}}}use", place)
        drawing.extend(_as_element([self._shapes]).findall(f"{{{_SVG}}}g"))
        ElementTree.register_namespace("", _SVG)
        ElementTree.register_namespace("xlink", _XLINK)
        return bytes(ElementTree.tostring(drawing, "utf-8", xml_declaration=True))

    def _definition(self, piece: Piece) -> Element:
        built_in = resource_path("pieces")
        group = _as_group(Path(self._artwork.folder or built_in) / file_name(piece))
        group = _as_group(built_in / file_name(piece)) if group is None else group
        assert group is not None
        # Each file has named its gradients without regard to the others.
        for element in group.iter():
            for key, value in element.items():
                start = "^" if key == "id" else "^#" if key.endswith("href") else r"url\(['\"]?#"
                element.set(key, re.sub(start, rf"\g<0>{_name(piece)}-", value))
        group.set("id", _name(piece))
        return group


def _name(piece: Piece) -> str:
    return Path(file_name(piece)).stem


def _as_group(path: Path) -> Element | None:
    """An SVG file, scaled to fill one square. None if it cannot be read."""
    if (renderer := load_svg(path)) is None:
        return None
    try:
        group = ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError):
        return None
    group.tag = f"{{{_SVG}}}g"
    for key in _OF_A_DOCUMENT:
        group.attrib.pop(key, None)
    box = renderer.viewBoxF()
    scale, middle = SQUARE / max(box.width(), box.height(), 1e-6), box.center()
    centring = f"translate({-middle.x():g} {-middle.y():g})"
    group.set("transform", f"translate({SQUARE / 2:g} {SQUARE / 2:g}) scale({scale:g}) {centring}")
    return group


def _as_element(layers: Iterable[Layer], title: str = "") -> Element:
    drawing, buffer = QSvgGenerator(), QBuffer()
    drawing.setOutputDevice(buffer)
    drawing.setSize(BOARD.size().toSize())
    drawing.setViewBox(BOARD)
    drawing.setTitle(title)
    with QPainter(drawing) as painter:
        _draw(painter, layers)
    return ElementTree.fromstring(bytes(buffer.data().data()))


def _draw(painter: QPainter, layers: Iterable[Layer]) -> None:
    for layer in layers:
        painter.save()
        painter.setOpacity(layer.opacity())
        layer.paint(painter, QStyleOptionGraphicsItem())
        painter.restore()
