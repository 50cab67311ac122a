"""Draws the history's rows. Everything is plain text, so nothing in a file can act as markup."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.models.history_model import HistoryModel, Index
from chessapp.models.history_rows import MoveRow, NoteRow, Phrase
from chessapp.ui.common.appearance import current_look, judgement_colour

_MARGIN, _INDENT, _DEEPEST_INDENT = 8, 12, 6
_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value


class _Word(NamedTuple):
    text: str
    phrase: Phrase
    area: QRect


class HistoryDelegate(QStyledItemDelegate):
    def __init__(self, view: QTableView, rows: HistoryModel, model: GameModel) -> None:
        super().__init__(view)
        self._view, self._rows, self._model = view, rows, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area = self._rows.rows[index.row()], option.rect
        if isinstance(row, NoteRow):
            painter.save()
            painter.setClipRect(area)
            self._paint_note(painter, row, area)
            painter.restore()
        else:
            self._paint_half(painter, row, index.column(), area)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self.height_of(index.row()))

    def height_of(self, row_number: int) -> int:
        row = self._rows.rows[row_number]
        if isinstance(row, MoveRow):
            return self._view.verticalHeader().defaultSectionSize()
        words = self._flow(row, QRect(0, 0, self._view.viewport().width(), 0))
        return max(word.area.bottom() for word in words) + 4

    def node_at(self, index: Index, point: QPoint) -> Node | None:
        row = self._rows.rows[index.row()]
        if isinstance(row, MoveRow):
            phrase = row.black if index.column() == 2 else row.white
            return None if phrase is None else phrase.node
        words = self._flow(row, self._view.visualRect(self._rows.index(index.row(), 0)))
        return next(
            (word.phrase.node for word in words if word.area.adjusted(-3, 0, 3, 0).contains(point)), None
        )

    def _paint_half(self, painter: QPainter, row: MoveRow, column: int, area: QRect) -> None:
        phrase = (None, row.white, row.black)[column]
        if phrase is not None:
            self._prepare_move(painter, phrase.node, area.adjusted(0, 1, -4, -1))
            painter.drawText(area.adjusted(_MARGIN, 0, 0, 0), _LEFT, phrase.text)
        elif column < 2:
            painter.setPen(QColor(current_look().quiet_text))
            painter.drawText(area.adjusted(_MARGIN, 0, 0, 0), _LEFT, "…" if column else str(row.number))

    def _paint_note(self, painter: QPainter, row: NoteRow, area: QRect) -> None:
        look = current_look()
        painter.fillRect(area, QColor(look.control))
        for level in range(min(row.depth, _DEEPEST_INDENT)):
            painter.fillRect(
                area.left() + _MARGIN + level * _INDENT, area.top(), 2, area.height(), QColor(look.line)
            )
        visible = self._view.viewport().rect()
        for word in self._flow(row, area):
            if not word.area.intersects(visible):
                continue
            painter.setFont(self._note_font(word.phrase))
            painter.setPen(QColor(look.quiet_text))
            if word.phrase.is_move:
                self._prepare_move(painter, word.phrase.node, word.area.adjusted(-3, 0, 3, 0))
            painter.drawText(word.area, _LEFT | Qt.TextFlag.TextDontClip.value, word.text)

    def _prepare_move(self, painter: QPainter, node: Node, area: QRect) -> None:
        """Highlight the move if it is the viewed one, and choose the pen for its text."""
        look = current_look()
        if node is self._model.viewed:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.accent))
            painter.drawRoundedRect(area, 5, 5)
            painter.restore()
            painter.setPen(QColor(look.on_accent))
        else:
            painter.setPen(QColor(next(filter(None, map(judgement_colour, node.nags)), look.text)))

    def _note_font(self, phrase: Phrase) -> QFont:
        font = QFont(self._view.font())
        font.setPointSizeF(font.pointSizeF() * 0.9)
        font.setWeight(QFont.Weight.DemiBold if phrase.is_move else QFont.Weight.Normal)
        return font

    def _flow(self, row: NoteRow, area: QRect) -> Iterator[_Word]:
        """Set the row's words in lines that fit its width."""
        left = area.left() + _MARGIN + min(row.depth, _DEEPEST_INDENT) * _INDENT
        right = max(area.right() - _MARGIN, left + 40)
        x, y = left, area.top() + 3
        for phrase in row.phrases:
            metrics = QFontMetrics(self._note_font(phrase))
            height, space = (
                metrics.height() + 3,
                metrics.horizontalAdvance(" ") + (3 if phrase.is_move else 0),
            )
            for word in [phrase.text] if phrase.is_move else _words(phrase.text, metrics, right - left):
                width = metrics.horizontalAdvance(word)
                if x > left and x + width > right:
                    x, y = left, y + height
                yield _Word(word, phrase, QRect(x, y, width, height))
                x += width + space


def _words(text: str, metrics: QFontMetrics, width: int) -> Iterator[str]:
    """Text with no spaces, such as Chinese or an address, is cut into lengths that fit."""
    for word in text.split():
        advance = metrics.horizontalAdvance(word)
        length = len(word) if advance <= width else max(1, len(word) * width * 9 // (advance * 10))
        yield from (word[start : start + length] for start in range(0, len(word), length))
