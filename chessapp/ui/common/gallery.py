"""A grid of pictures, of which one is chosen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.pictures import picture_icon

_SCROLL_BAR_ROOM = 14


class Gallery(QListWidget):
    """It shows two rows, and scrolls if there are more."""

    def __init__(self, picture_size: int, cell: QSize, columns: int) -> None:
        super().__init__()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setIconSize(QSize(picture_size, picture_size))
        self.setGridSize(cell)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedSize(columns * cell.width() + _SCROLL_BAR_ROOM, 2 * cell.height() + 2)
        self._badge: tuple[QListWidgetItem, str] | None = None
        # A click between two pictures would otherwise leave none chosen.
        self.itemSelectionChanged.connect(self._keep_selection)

    def add(self, picture: str, caption: str, spoken: str) -> None:
        item = QListWidgetItem(
            picture_icon(picture, self.iconSize().width(), self.devicePixelRatioF()), caption
        )
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        item.setSizeHint(self.gridSize() - QSize(4, 4))
        self.addItem(item)

    def set_badge(self, row: int, text: str) -> None:
        """One picture at a time has a word across its top."""
        if self._badge is not None:
            self._badge[0].setData(Qt.ItemDataRole.AccessibleDescriptionRole, "")
        self._badge = self.item(row), text
        self.item(row).setData(Qt.ItemDataRole.AccessibleDescriptionRole, text)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._badge is None:
            return
        cell, text, font = self.visualItemRect(self._badge[0]), self._badge[1], self.font()
        font.setPointSizeF(0.8 * font.pointSizeF())
        font.setBold(True)
        with QPainter(self.viewport()) as painter:
            painter.setFont(font)
            size = painter.fontMetrics().size(0, text) + QSize(12, 2)
            pill = QRectF(cell.center().x() + 1 - size.width() / 2, cell.top(), size.width(), size.height())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(current_look().accent))
            painter.drawRoundedRect(pill, size.height() / 2, size.height() / 2)
            painter.setPen(QColor(current_look().on_accent))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)

    def _keep_selection(self) -> None:
        if not self.selectedItems() and self.currentRow() >= 0:
            self.currentItem().setSelected(True)
