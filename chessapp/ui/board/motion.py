"""Pieces gliding and fading."""

from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation
from PySide6.QtWidgets import QGraphicsScene

from chessapp.ui.board.layer import Depth
from chessapp.ui.board.piece_item import PieceItem

_MILLISECONDS = 200


class Motion(QVariantAnimation):
    """One animation for the whole board. A new one finishes the last at once, so they never queue."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._glides: list[tuple[PieceItem, QPointF, QPointF]] = []
        self._fading: list[PieceItem] = []
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(_MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._advance)
        self.finished.connect(self.finish)

    def glide(self, item: PieceItem, destination: QPointF) -> None:
        if item.pos() != destination:
            item.setZValue(Depth.GLIDING_PIECE)
            self._glides.append((item, item.pos(), destination))

    def fade_out(self, item: PieceItem) -> None:
        item.setZValue(Depth.FADING_PIECE)
        self._fading.append(item)

    def moves(self, item: PieceItem) -> bool:
        return any(gliding is item for gliding, _, _ in self._glides)

    def run(self, animated: bool) -> None:
        if animated and (self._glides or self._fading):
            self.start()
        else:
            self.finish()

    def finish(self) -> None:
        self.stop()
        for item, _, destination in self._glides:
            item.setPos(destination)
            item.setZValue(Depth.PIECE)
        for item in self._fading:
            self._scene.removeItem(item)
        self._glides, self._fading = [], []

    def _advance(self, progress: float) -> None:
        for item, start, destination in self._glides:
            item.setPos(start + (destination - start) * progress)
        for item in self._fading:
            item.setOpacity(1 - progress)
