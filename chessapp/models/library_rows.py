"""A table of the library's games that stays quick at a million rows."""

from array import array
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QModelIndex, Qt, Signal

from chessapp.models.game_list import Column, GameRows, Index
from chessapp.storage.catalogue.listing import Listed, Order, listed_games
from chessapp.storage.errors import StorageError
from chessapp.storage.save_queue import SaveQueue

_TOP = QModelIndex()
_HIGHEST_FIRST = ("white_rating", "black_rating", "day", "notes", "deleted_at")
_PAGE, _MOST_PAGES = 64, 16


class LibraryRows(GameRows):
    """It holds the ids, and reads a page of rows when one of them comes into sight.

    Signals:
        order_changed: the ids are to be listed again, in `order`.
    """

    order_changed = Signal()

    def __init__(self, columns: Sequence[Column], queue: SaveQueue) -> None:
        super().__init__(columns)
        self._queue = queue
        self.ids: Sequence[int] = array("q")
        self.order: Order | None = None
        self._pages: dict[int, list[Listed]] = {}

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def row_at(self, number: int) -> Listed:
        page, place = divmod(number, _PAGE)
        if page not in self._pages:
            if len(self._pages) >= _MOST_PAGES:
                self._pages.clear()
            self._pages[page] = self._read(self.ids[page * _PAGE : (page + 1) * _PAGE])
        return self._pages[page][place]

    def number_of(self, identity: int) -> int | None:
        with suppress(ValueError):
            return self.ids.index(identity)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role == Qt.ItemDataRole.InitialSortOrderRole and self.columns[section].field in _HIGHEST_FIRST:
            return Qt.SortOrder.DescendingOrder.value
        return super().headerData(section, orientation, role)

    def set_ids(self, ids: Sequence[int]) -> None:
        """If they are the same, the selection and the scrolling stay too."""
        if ids == self.ids:
            self.read_again()
            return
        self.beginResetModel()
        self.ids, self._pages = ids, {}
        self.endResetModel()

    def read_again(self) -> None:
        self._pages = {}
        if self.ids:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, len(self.columns) - 1))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        is_descending = order is Qt.SortOrder.DescendingOrder
        self.order = None if column < 0 else Order(self.columns[column].field, is_descending)
        self.order_changed.emit()

    def _read(self, ids: Sequence[int]) -> list[Listed]:
        with suppress(StorageError):
            if rows := self._queue.look_up(lambda library: listed_games(library.database, ids)):
                return rows
        return [Listed(game_id) for game_id in ids]
