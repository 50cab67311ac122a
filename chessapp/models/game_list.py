"""A table of games that stays quick at a hundred thousand rows."""

import heapq
from collections.abc import Callable, Generator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from chessapp.models.job import Job
from chessapp.storage.folding import folded

Index = QModelIndex | QPersistentModelIndex
Row = tuple[Any, ...]

_TOP = QModelIndex()
_ROWS_PER_STEP = 2500
_SHOWN_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_LONGEST_CELL = 200


_folded = lru_cache(maxsize=20_000)(folded)


def numeric(text: str) -> tuple[int, ...]:
    """Puts 2 before 10 and round 1.2 before 1.10. What is not a number comes first."""
    return tuple([int(part) for part in text[:18].split(".") if part.isdecimal()])


class Column(NamedTuple):
    title: str
    field: str
    """The attribute of a row that it shows."""
    sample: str = ""
    """Text as wide as it should be. Columns with none share what is left."""
    order: Callable[[Any], Any] = _folded
    text: Callable[[Any], str] = str


class GameRows(QAbstractTableModel):
    """Rows are named tuples, each known by its first item."""

    def __init__(self, columns: Sequence[Column], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns = columns

    def row_at(self, number: int) -> Row:
        raise NotImplementedError

    def number_of(self, identity: int) -> int | None:
        raise NotImplementedError

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in _SHOWN_ROLES or not index.isValid():
            return None
        column = self.columns[index.column()]
        return column.text(getattr(self.row_at(index.row()), column.field))[:_LONGEST_CELL]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        is_title = role in _SHOWN_ROLES and orientation is Qt.Orientation.Horizontal
        return self.columns[section].title if is_title else None


class GameListModel(GameRows):
    """Rows in memory, sorted and filtered on another thread; the old order stays meanwhile."""

    def __init__(self, columns: Sequence[Column], parent: QObject | None = None) -> None:
        super().__init__(columns, parent)
        self.rows: list[Row] = []
        self.shown: list[Row] = []
        self._words: list[str] = []
        self._sorting: tuple[Column, bool] | None = None
        self._job: Job | None = None
        self._rows_arranged = 0

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def row_at(self, number: int) -> Row:
        return self.shown[number]

    def number_of(self, identity: int) -> int | None:
        return next((number for number, row in enumerate(self.shown) if row[0] == identity), None)

    @property
    def is_arranging(self) -> bool:
        return self._job is not None

    def set_rows(self, rows: Sequence[Row]) -> None:
        self.rows = list(rows)
        self._arrange()

    def add_rows(self, rows: Sequence[Row]) -> None:
        self.rows += rows
        if self.is_arranging or not rows:
            return
        if self._words or self._sorting:
            self._arrange()
        else:
            self.beginInsertRows(_TOP, len(self.shown), len(self.rows) - 1)
            self.shown += rows
            self.endInsertRows()

    def set_filter(self, text: str) -> None:
        """Show the rows that hold every word, whatever its case or accents."""
        self._words = folded(text).split()
        self._arrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Column -1 is the order in which the rows came."""
        is_descending = order is Qt.SortOrder.DescendingOrder
        self._sorting = None if column < 0 else (self.columns[column], is_descending)
        self._arrange()

    def _arrange(self) -> None:
        if self._job is not None:
            self._job.stop()
        self._rows_arranged = len(self.rows)
        if self._words or self._sorting:
            self._job = Job(_arranged(self.rows.copy(), self._words, self._sorting), self)
            self._job.succeeded.connect(self._show)
        else:
            self._show(self.rows.copy())

    def _show(self, rows: list[Row]) -> None:
        self._job = None
        self.beginResetModel()
        self.shown = rows
        self.endResetModel()
        if self._rows_arranged < len(self.rows):
            self._arrange()


def _arranged(
    rows: list[Row], words: list[str], sorting: tuple[Column, bool] | None
) -> Generator[None, None, list[Row]]:
    if words:
        passed: list[Row] = []
        for start in range(0, len(rows), _ROWS_PER_STEP):
            passed += [row for row in rows[start : start + _ROWS_PER_STEP] if _holds(row, words)]
            yield None
        rows = passed
    return (yield from _sorted(rows, *sorting)) if sorting else rows


def _holds(row: Row, words: list[str]) -> bool:
    cells = [cell for cell in row if isinstance(cell, str)]
    text = " ".join(cells)
    text = text.lower() if text.isascii() else " ".join(map(_folded, cells))
    return all(word in text for word in words)


def _sorted(rows: list[Row], column: Column, is_descending: bool) -> Generator[None, None, list[Row]]:
    """In runs that are then merged, since one long `sort` would hold the interpreter lock throughout."""

    def key(row: Row) -> Any:
        return column.order(getattr(row, column.field))

    runs = []
    for start in range(0, len(rows), _ROWS_PER_STEP):
        runs.append(sorted(rows[start : start + _ROWS_PER_STEP], key=key, reverse=is_descending))
        yield None
    merged, ordered = heapq.merge(*runs, key=key, reverse=is_descending), list[Row]()
    while len(ordered) < len(rows):
        ordered += islice(merged, _ROWS_PER_STEP)
        yield None
    return ordered
