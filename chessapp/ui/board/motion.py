"""Pieces gliding and fading."""

from __future__ import annotations

from PySide6 import QtCore
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from chessapp.ui.board.layer import Depth
from chessapp.ui.board.piece_item import PieceItem

_MILLISECONDS = 200


class Motion:
    """One animation for the whole board. A new one finishes the last at once, so they never queue."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._glides: list[tuple[PieceItem, QPointF, QPointF]] = []
        self._fading: list[PieceItem] = []
        self._animation: QtCore.QVariantAnimation | None = None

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
            self._animation = self._animation or self._new_animation()
            self._animation.start()
        else:
            self.finish()

    def finish(self) -> None:
        if self._animation is not None:
            self._animation.stop()
        for item, _, destination in self._glides:
            item.setPos(destination)
            item.setZValue(Depth.PIECE)
        for item in self._fading:
            self._scene.removeItem(item)
        self._glides, self._fading = [], []

    def _new_animation(self) -> QtCore.QVariantAnimation:
        """Not before something moves, to spare the first frame."""
        animation = QtCore.QVariantAnimation(self._scene)
        animation.setStartValue(0.0)
        animation.setEndValue(1.0)
        animation.setDuration(_MILLISECONDS)
        animation.setEasingCurve(QtCore.QEasingCurve.Type.OutCubic)
        animation.valueChanged.connect(self._advance)
        animation.finished.connect(self.finish)
        return animation

    def _advance(self, progress: float) -> None:
        for item, start, destination in self._glides:
            item.setPos(start + (destination - start) * progress)
        for item in self._fading:
            item.setOpacity(1 - progress)
