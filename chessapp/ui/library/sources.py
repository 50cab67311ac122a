"""The list of collections at the library's left."""

from typing import NamedTuple

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from chessapp.models.game_list import Index
from chessapp.storage.catalogue.collection import MY_GAMES, Collection
from chessapp.storage.catalogue.found import Found
from chessapp.storage.catalogue.listing import Order
from chessapp.storage.catalogue.selection import Selection
from chessapp.ui.common.appearance import current_look

ALL, DELETED, FOUND = 0, -1, -2
"""The keys of the sources that are not collections."""


class Source(NamedTuple):
    key: int
    """A collection's is its id."""
    title: str
    size: int | None = None
    collection: Collection | None = None
    found: Found | None = None

    @property
    def selection(self) -> Selection:
        return Selection(max(self.key, 0), is_deleted=self.key == DELETED)

    @property
    def usual_order(self) -> Order:
        return Order({MY_GAMES: "saved_at", DELETED: "deleted_at"}.get(self.key, "day"))


class SourceList(QListWidget):
    """Signals:
    chosen(int): the person has gone to the source with that key.
    """

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("collections")
        self.setAccessibleName(self.tr("Collections"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Painter(self))
        self.sources: list[Source] = []
        self.currentRowChanged.connect(self._on_row_changed)

    def show_sources(self, sources: list[Source], current: int) -> None:
        self.blockSignals(True)
        if [each.title for each in sources] != [each.title for each in self.sources]:
            self.clear()
            for source in sources:
                self.addItem(QListWidgetItem(source.title))
        self.sources = sources
        self.setCurrentRow(next((row for row, each in enumerate(sources) if each.key == current), -1))
        self.blockSignals(False)
        self.viewport().update()

    def _on_row_changed(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.sources[row].key)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: SourceList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.fontMetrics().height() + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, view = current_look(), self._view
        source, metrics = view.sources[index.row()], view.fontMetrics()
        painter.save()
        if index.row() == view.currentRow():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(look.accent if view.hasFocus() else look.card), 2))
            painter.setBrush(QColor(look.card))
            painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6)
        area, count = (
            option.rect.adjusted(10, 0, -8, 0),
            "" if source.size is None else QLocale().toString(source.size),
        )
        painter.setPen(QColor(look.quiet_text))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, count)
        room = area.width() - metrics.horizontalAdvance(count) - 8
        title = metrics.elidedText(" ".join(source.title.split()), Qt.TextElideMode.ElideRight, room)
        painter.setPen(QColor(look.text))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, title)
        painter.restore()
