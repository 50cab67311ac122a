"""The item model behind the history panel."""

from collections.abc import Collection, Iterable
from itertools import compress, count
from operator import ne

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.models.history_rows import MoveRow, NoteRow, Phrase, Row, RowBuilder
from chessapp.models.speech import spoken_move

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY, _SPOKEN = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


class HistoryModel(QAbstractTableModel):
    """Three columns: number, White, Black. A note row holds its text in the first."""

    def __init__(self, model: GameModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self._builder = RowBuilder(model.game)
        self.rows: list[Row] = []
        self._row_of_move: dict[Node, Row] = {}
        self._follow_game()
        model.loaded.connect(self._forget_all)
        model.moved.connect(self._on_moved)
        model.edited.connect(self._on_edited)
        model.tree_changed.connect(self._follow_game)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 3

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role not in (_DISPLAY, _SPOKEN) or not index.isValid():
            return None
        row = self.rows[index.row()]
        if isinstance(row, MoveRow) and index.column() == 0:
            return str(row.number)
        return " ".join(
            spoken_move(phrase.node) if role == _SPOKEN and phrase.is_move else phrase.text
            for phrase in self.phrases(index)
        )

    def phrases(self, index: Index) -> tuple[Phrase, ...]:
        row = self.rows[index.row()]
        if isinstance(row, NoteRow):
            return row.phrases if index.column() == 0 else ()
        phrase = (None, row.white, row.black)[index.column()]
        return () if phrase is None else (phrase,)

    def index_of(self, node: Node) -> QModelIndex:
        if (row := self._row_of_move.get(node)) is None:
            return QModelIndex()
        column = 0 if isinstance(row, NoteRow) else 1 if node.is_white_move else 2
        return self.index(self.rows.index(row), column)

    def _forget_all(self) -> None:
        self._builder = RowBuilder(self._model.game)

    def _on_moved(self, node: Node) -> None:
        """Playing a move puts it first among its siblings, and may write the clock into its comment."""
        self._builder.forget([node.parent or node, node])

    def _on_edited(self, touched: Collection[Node] | None) -> None:
        if touched is None:
            self._forget_all()
        else:
            self._builder.forget(touched)

    def _follow_game(self) -> None:
        """Replace only the rows that differ, so that the view keeps its place and does little work."""
        old, new = self.rows, self._builder.rows()
        shorter = min(len(old), len(new))
        first = _count_alike(old, new, shorter)
        same_at_end = _count_alike(reversed(old), reversed(new), shorter - first)
        if (old_end := len(old) - same_at_end) > first:
            self.beginRemoveRows(_ROOT, first, old_end - 1)
            self.rows = old[:first] + old[old_end:]
            for node in _rows_by_move(old[first:old_end]):
                del self._row_of_move[node]
            self.endRemoveRows()
        if (new_end := len(new) - same_at_end) > first:
            self.beginInsertRows(_ROOT, first, new_end - 1)
            self.rows = new
            self._row_of_move |= _rows_by_move(new[first:new_end])
            self.endInsertRows()


def _count_alike(old: Iterable[Row], new: Iterable[Row], most: int) -> int:
    """How many leading rows are equal. A repertoire has too many rows for a loop in Python."""
    differing = compress(count(), map(ne, old, new))
    return min(next(differing, most), most)


def _rows_by_move(rows: list[Row]) -> dict[Node, Row]:
    return {phrase.node: row for row in rows for phrase in row.phrases if phrase.is_move}
