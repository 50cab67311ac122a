"""The list of moves."""

from PySide6.QtCore import QModelIndex, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.models.history_model import HistoryModel
from chessapp.models.history_rows import NoteRow, Phrase
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.widgets import emphasise, named
from chessapp.ui.moves.history_delegate import HistoryDelegate

_ROWS_MEASURED_AT_ONCE = 60


class HistoryView(QTableView):
    """Signals:
    move_double_clicked: it is the viewed move by then.
    """

    move_double_clicked = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        named(self, "history", self.tr("Moves"))
        self._model = model
        self._rows = HistoryModel(model, self)
        self._delegate = HistoryDelegate(self, self._rows, model)
        self.setModel(self._rows)
        self.setItemDelegate(self._delegate)
        emphasise(self, 1.1, bold=False)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(36)
        self._set_up_headers()
        # Wrapping the notes of a heavily annotated game takes too long to do in one go.
        self._unmeasured_from: int | None = None
        self._measurer = QTimer(self, interval=0)
        self._measurer.timeout.connect(self._measure_some)
        self._rows.rowsInserted.connect(self._on_rows_inserted)
        model.view_changed.connect(self._follow_viewed)
        model.changed.connect(self._mark_viewed)

    def node_at(self, point: QPoint) -> Node | None:
        index = self.indexAt(point)
        return self._delegate.node_at(index, point) if index.isValid() else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (node := self.node_at(event.position().toPoint())) is not None:
            self._model.view(node)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if self.node_at(event.position().toPoint()) is not None:
            self.move_double_clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The window's browsing keys move through the game, not through the cells.
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._measure_from(0)
        self.scrollTo(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._rows.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(current_look().quiet_text))
                hint = self.tr("The moves will appear here")
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, hint)

    def _set_up_headers(self) -> None:
        columns, rows, metrics = self.horizontalHeader(), self.verticalHeader(), self.fontMetrics()
        columns.hide()
        rows.hide()
        columns.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        columns.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        columns.resizeSection(0, metrics.horizontalAdvance("8888") + 12)
        rows.setMinimumSectionSize(1)
        rows.setDefaultSectionSize(metrics.height() + 10)

    def _on_rows_inserted(self, _parent: QModelIndex, first: int, last: int) -> None:
        notes = [row for row in range(first, last + 1) if isinstance(self._rows.rows[row], NoteRow)]
        for row in notes:
            self.setSpan(row, 0, 1, 3)
        if notes or self._unmeasured_from is not None:
            self._measure_from(first)

    def _measure_from(self, row: int) -> None:
        self._unmeasured_from = row if self._unmeasured_from is None else min(row, self._unmeasured_from)
        self._measurer.start()

    def _measure_some(self) -> None:
        rows = self._rows.rows
        notes = [
            row for row in range(self._unmeasured_from or 0, len(rows)) if isinstance(rows[row], NoteRow)
        ]
        self._unmeasured_from = notes[_ROWS_MEASURED_AT_ONCE] if len(notes) > _ROWS_MEASURED_AT_ONCE else None
        if self._unmeasured_from is None:
            self._measurer.stop()
        for row in notes[:_ROWS_MEASURED_AT_ONCE]:
            self.setRowHeight(row, self._delegate.height_of(row))
        if notes and self._unmeasured_from is None:
            self._follow_viewed()

    def _mark_viewed(self) -> None:
        if self._model.viewed not in (phrase.node for phrase in self._current_phrases()):
            self._follow_viewed()

    def _current_phrases(self) -> tuple[Phrase, ...]:
        return self._rows.phrases(self.currentIndex()) if self.currentIndex().isValid() else ()

    def _follow_viewed(self) -> None:
        index = self._rows.index_of(self._model.viewed)
        # This also repaints the old and the new cell.
        self.setCurrentIndex(index)
        self.updateGeometries()
        if index.isValid():
            # The row below too, since it may hold this move's comment.
            self.scrollTo(self._rows.index(min(index.row() + 1, self._rows.rowCount() - 1), 0))
            self.scrollTo(index)
        else:
            self.scrollToTop()
        self.update(index)
