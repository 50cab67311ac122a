"""Draws the history's rows, and knows where in a row each move is."""

from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QTableView

from chessapp.game.move_time import move_time
from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.models.history_rows import MoveRow, NoteRow, Phrase, Row
from chessapp.translation import translate
from chessapp.ui.common.appearance import current_look
from chessapp.ui.moves.note_layout import MARGIN, NoteLayout, move_colour

_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
_LAYOUTS_KEPT = 256


class HistoryPainter:
    """`area` is always that of a whole row, in the viewport."""

    def __init__(self, view: QTableView, model: GameModel) -> None:
        self._view, self._model = view, model
        self._recent_layout = lru_cache(_LAYOUTS_KEPT)(NoteLayout)

    def layout_of(self, row: NoteRow) -> NoteLayout:
        return self._recent_layout(row, self._view.viewport().width(), self._view.font(), current_look())

    def forget_layouts(self) -> None:
        """They would keep the nodes of a closed game in memory."""
        self._recent_layout.cache_clear()

    def paint(self, painter: QPainter, row: Row, area: QRect) -> None:
        if isinstance(row, NoteRow):
            self._paint_note(painter, row, area)
        else:
            self._paint_moves(painter, row, area)

    def node_at(self, row: Row, area: QRect, point: QPoint) -> Node | None:
        if isinstance(row, NoteRow):
            phrase = self.layout_of(row).phrase_at(point - area.topLeft())
        else:
            phrase = row.black if self._view.columnAt(point.x()) == 2 else row.white
        return None if phrase is None else phrase.node

    def area_of(self, move: Node, row: Row, area: QRect) -> QRect:
        if isinstance(row, NoteRow):
            return self.layout_of(row).area_of(move).translated(area.topLeft())
        return self._cell(area, 1 if move.is_white_move else 2)

    def _cell(self, area: QRect, column: int) -> QRect:
        left, width = self._view.columnViewportPosition(column), self._view.columnWidth(column)
        return QRect(left, area.top(), width, area.height())

    def _paint_moves(self, painter: QPainter, row: MoveRow, area: QRect) -> None:
        font = self._view.font()
        painter.setFont(font)
        painter.setPen(QColor(current_look().quiet_text))
        painter.drawText(self._cell(area, 0).adjusted(MARGIN, 0, 0, 0), _LEFT, str(row.number))
        if row.white is None:
            painter.drawText(self._cell(area, 1).adjusted(MARGIN, 0, 0, 0), _LEFT, "…")
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        for phrase in row.phrases:
            cell = self.area_of(phrase.node, row, area)
            if self._is_viewed(phrase):
                _highlight(painter, cell.adjusted(0, 1, -4, -1))
            else:
                painter.setPen(QColor(move_colour(phrase.node)))
            painter.drawText(cell.adjusted(MARGIN, 0, 0, 0), _LEFT, phrase.text)
            self._paint_time(painter, phrase, cell.adjusted(MARGIN, 0, -MARGIN - 4, 0))

    def _paint_time(self, painter: QPainter, phrase: Phrase, area: QRect) -> None:
        """How long the move took, where the game records it and there is room."""
        if (time := move_time(self._model.game, phrase.node)) is None:
            return
        minutes, seconds = divmod(round(time.spent), 60)
        text = f"{minutes}:{seconds:02}" if minutes else translate("moves", "{count} s").format(count=seconds)
        if painter.fontMetrics().horizontalAdvance(f"{phrase.text} {text}") <= area.width():
            painter.save()
            font = self._view.font()
            font.setPointSizeF(0.85 * font.pointSizeF())
            painter.setFont(font)
            if not self._is_viewed(phrase):
                painter.setPen(QColor(current_look().quiet_text))
            painter.drawText(area, _RIGHT, text)
            painter.restore()

    def _paint_note(self, painter: QPainter, row: NoteRow, area: QRect) -> None:
        layout = self.layout_of(row)
        layout.paint(painter, area)
        for phrase in filter(self._is_viewed, row.phrases):
            _highlight(painter, self.area_of(phrase.node, row, area))
            layout.paint_move(painter, area, phrase.node)

    def _is_viewed(self, phrase: Phrase) -> bool:
        return phrase.node is self._model.viewed and phrase.is_move


def _highlight(painter: QPainter, area: QRect) -> None:
    """Mark the viewed move, and leave the pen ready for its text."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(current_look().accent))
    painter.drawRoundedRect(area, 5, 5)
    painter.restore()
    painter.setPen(QColor(current_look().on_accent))
