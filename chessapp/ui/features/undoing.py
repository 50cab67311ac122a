"""Undo and redo."""

from PySide6.QtGui import QKeySequence

from chessapp.game.editing import Deletion, variation_start
from chessapp.game.node import Node
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

_KEY = QKeySequence.StandardKey


class Undoing(Feature):
    """Undo reverses what was done last: a deletion, a step into a variation, or else a move of the game."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        add, place = self.menus.add, (Menu.EDIT, 10)
        self._undo = add(place, "undo", self.tr("&Undo"), self._undo_latest, [_KEY.Undo], "undo")
        self._redo = add(place, "redo", self.tr("&Redo"), self.match.redo, [_KEY.Redo], "redo")
        self._deletions: list[Deletion] = []
        self._deletions_since_move = 0
        self.model.loaded.connect(self._forget_deletions)
        self.model.moved.connect(self._on_head_moved)
        self.model.undone.connect(self._on_head_moved)
        self.model.view_changed.connect(self._refresh)
        self.match.changed.connect(self._refresh)
        self._refresh()
        self.panel.game_tools.add(20, self._undo)

    @property
    def can_restore(self) -> bool:
        return bool(self._deletions)

    def delete(self, node: Node) -> None:
        deletion = Deletion(self.model.game, node)
        self._deletions.append(deletion)
        self._deletions_since_move += 1
        with self.model.editing():
            deletion.execute()

    def restore(self) -> None:
        if self._deletions:
            deletion = self._deletions.pop()
            self._deletions_since_move = max(0, self._deletions_since_move - 1)
            with self.model.editing():
                deletion.undo()
            self.model.view(self.model.nearest_visible(deletion.node))

    def _undo_latest(self) -> None:
        if self._deletions_since_move:
            self.restore()
        elif self._is_exploring:
            self.model.view_previous()
        else:
            self.match.undo()

    @property
    def _is_exploring(self) -> bool:
        return variation_start(self.model.viewed) is not None

    def _on_head_moved(self) -> None:
        self._deletions_since_move = 0

    def _forget_deletions(self) -> None:
        self._deletions, self._deletions_since_move = [], 0

    def _refresh(self) -> None:
        match = self.match
        cannot_ask = match.needs_consent and (self.model.status.is_over or match.offer is not None)
        can_take_back = match.undo_plies() > 0 and not cannot_ask
        self._undo.setEnabled(can_take_back or self._deletions_since_move > 0 or self._is_exploring)
        self._redo.setEnabled(match.can_redo)
