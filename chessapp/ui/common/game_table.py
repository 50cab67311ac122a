"""What the tables of the library and of a file's games have in common."""

from typing import Generic, TypeVar

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTableView

from chessapp.models.game_list import GameRows

M = TypeVar("M", bound=GameRows)


class GameTable(QTableView, Generic[M]):
    """Keeps its place when the rows are arranged anew. A row is known by its first item.

    Signals:
        chosen: a double click or Enter.
        selection_changed
    """

    chosen = Signal()
    selection_changed = Signal()

    def __init__(self, games: M) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setAccessibleDescription(self.tr("Enter opens a game; Space sorts by the current column"))
        self.games = games
        games.setParent(self)
        self._place: int | None = None
        self._column = 0
        self.setModel(self.games)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        # Otherwise painting the header asks, for every row, whether it is selected.
        header.setSelectionModel(QItemSelectionModel(self.games, self))
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        width_of = self.fontMetrics().horizontalAdvance
        for number, column in enumerate(games.columns):
            if column.sample:
                header.resizeSection(number, max(width_of(column.sample) + 14, width_of(column.title) + 26))
            else:
                header.setSectionResizeMode(number, QHeaderView.ResizeMode.Stretch)
        self.doubleClicked.connect(self.chosen)
        self.selectionModel().selectionChanged.connect(self.selection_changed)
        self.games.modelAboutToBeReset.connect(self._note_place)
        self.games.modelReset.connect(self._return_to_place)
        self.games.rowsInserted.connect(self._select_something)

    def selected_spans(self) -> list[slice]:
        spans = sorted((span.top(), span.bottom()) for span in self.selectionModel().selection().toList())
        return [slice(top, bottom + 1) for top, bottom in spans]

    def go_to(self, identity: int | None) -> None:
        """To the first row if there is no such one."""
        number = None if identity is None else self.games.number_of(identity)
        self._select(number or 0)

    def go_beside_selection(self) -> None:
        """For when the selected rows are about to go."""
        if spans := self.selectionModel().selection().toList():
            below = max(span.bottom() for span in spans) + 1
            row = below if below < self.games.rowCount() else min(span.top() for span in spans) - 1
            self._select(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit()
        elif event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._sort_by(self.currentIndex().column())
        elif (
            not event.text().isprintable()
            or not event.text()
            or event.matches(QKeySequence.StandardKey.SelectAll)
        ):
            # Qt's search for a typed letter would read every row.
            super().keyPressEvent(event)

    def _select(self, row: int, column: int = 0) -> None:
        """Not by `setCurrentIndex`, which would heed a Ctrl key that is still held."""
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self.games.index(row, column), flag.ClearAndSelect | flag.Rows)

    def _sort_by(self, column: int) -> None:
        header, order = self.horizontalHeader(), Qt.SortOrder
        turns = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, order.AscendingOrder)
        self.sortByColumn(column, order.DescendingOrder if turns else order.AscendingOrder)

    def _note_place(self) -> None:
        # At the top nothing has been chosen yet, and a new order should be seen from its start.
        row, self._column = self.currentIndex().row(), max(0, self.currentIndex().column())
        self._place = self.games.row_at(row)[0] if row > 0 else None

    def _return_to_place(self) -> None:
        self.go_to(self._place)
        self._select(self.currentIndex().row(), self._column)
        self.selection_changed.emit()

    def _select_something(self) -> None:
        if not self.currentIndex().isValid():
            self.go_to(None)
