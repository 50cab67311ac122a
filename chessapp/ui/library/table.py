"""The library's table."""

from array import array
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QTableView

from chessapp.models.library_rows import LibraryRows
from chessapp.storage.save_queue import SaveQueue
from chessapp.ui.common.game_table import GameTable
from chessapp.ui.library.columns import game_columns

_OF_DELETED = {"is_earlier_version", "deleted_at"}
_OF_OTHERS = {"white_rating", "black_rating", "day", "opening", "notes"}
_LETTERS_NEEDED = {"event": 150, "plies": 125, "white_rating": 98, "black_rating": 98, "opening": 80}
"""A column shows only in a table that is so wide. The preview has what is hidden."""


class LibraryTable(GameTable[LibraryRows]):
    """Signals:
    delete_asked
    """

    delete_asked = Signal()

    def __init__(self, queue: SaveQueue) -> None:
        super().__init__(LibraryRows(game_columns(), queue))
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.horizontalHeader().setMinimumSectionSize(30)
        self._lists_deleted = False
        self._hide_columns()

    def selected_ids(self) -> Sequence[int]:
        ids = array("q")
        for span in self.selected_spans():
            ids.extend(self.games.ids[span])
        return ids

    def current_id(self) -> int | None:
        row = self.currentIndex().row()
        return self.games.ids[row] if 0 <= row < len(self.games.ids) else None

    def set_listing_deleted(self, lists_deleted: bool) -> None:
        self._lists_deleted = lists_deleted
        self._hide_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Delete):
            self.delete_asked.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._hide_columns()

    def _hide_columns(self) -> None:
        letters = self.width() / self.fontMetrics().averageCharWidth()
        for number, column in enumerate(self.games.columns):
            if self._lists_deleted:
                is_hidden = column.field in _OF_OTHERS
            else:
                is_hidden = column.field in _OF_DELETED or letters < _LETTERS_NEEDED.get(column.field, 0)
            self.setColumnHidden(number, is_hidden)
