"""The board as a stack of layers. It is handed positions, and knows no rules."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QGraphicsScene

from chessapp.models.snapshot import Snapshot
from chessapp.ui.board.arrows import ShapesLayer
from chessapp.ui.board.artwork import Artwork
from chessapp.ui.board.cursor import CursorLayer
from chessapp.ui.board.dangers import DangersLayer
from chessapp.ui.board.geometry import BOARD, Geometry
from chessapp.ui.board.layer import BoardStyle, Layer
from chessapp.ui.board.markers import MarkersLayer
from chessapp.ui.board.pieces import Pieces
from chessapp.ui.board.promotion import PromotionChooser
from chessapp.ui.board.squares import SquaresLayer
from chessapp.ui.board.themes import BoardTheme


class BoardScene(QGraphicsScene):
    """Signals:
    restyled: it was flipped, or has another theme or piece set.
    """

    restyled = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(BOARD, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.look = BoardStyle()
        self.pieces = Pieces(self, self.look)
        self.markers = MarkersLayer(self.look)
        self.shapes = ShapesLayer(self.look)
        self.dangers = DangersLayer(self.look)
        self.chooser = PromotionChooser(self.look)
        self.cursor = CursorLayer(self.look)
        self._layers: list[Layer] = []
        squares = SquaresLayer(self.look)
        for layer in (squares, self.markers, self.shapes, self.dangers, self.chooser, self.cursor):
            self.add_layer(layer)

    def add_layer(self, layer: Layer) -> None:
        self._layers.append(layer)
        self.addItem(layer)

    def show(self, snapshot: Snapshot, animated: bool = True) -> None:
        move = snapshot.last_move
        self.markers.last_move = () if move is None else {move.origin, move.target}
        self.markers.checked_king = snapshot.checked_king
        self.markers.update()
        self.dangers.show_no_escape(snapshot.no_escape)
        self.pieces.show(snapshot.setup.squares, animated)

    @property
    def flipped(self) -> bool:
        return self.look.geometry.flipped

    def set_flipped(self, flipped: bool) -> None:
        if flipped != self.flipped:
            self.look.geometry = Geometry(flipped)
            self._restyle()

    def set_appearance(self, theme: BoardTheme, piece_folder: str, animated: bool) -> None:
        self.look.theme, self.look.animated = theme, animated
        if piece_folder != self.look.artwork.folder:
            self.look.artwork = Artwork(piece_folder)
        self._restyle()

    def set_square_pixels(self, pixels: float) -> None:
        if pixels != self.look.square_pixels:
            self.look.square_pixels = pixels
            self.pieces.restyle()

    def _restyle(self) -> None:
        self.pieces.restyle()
        for layer in self._layers:
            layer.update()
        self.restyled.emit()
