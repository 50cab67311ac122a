"""A comment or a stretch of a variation, set in lines. It is plain text: nothing in a file acts as markup."""

from __future__ import annotations

from bisect import bisect_right
from typing import cast

from PySide6 import QtGui
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from chessapp.game.node import Node
from chessapp.models.history_rows import NoteRow, Phrase
from chessapp.ui.common.appearance import Look, current_look, judgement_colour

MARGIN = 8
_INDENT, _DEEPEST_INDENT, _PADDING = 12, 6, 3
_GAP = "  "
# No-break spaces and word joiners keep a move such as "5…O-O +−" on one line.
_UNBROKEN = str.maketrans({" ": "\u00a0"} | {sign: sign + "\u2060" for sign in "…-+−!?"})
# Without these marks, a comment in Arabic or Hebrew would reverse the order of the moves around it.
_ISOLATED = "\u2068{}\u2069"


class NoteLayout:
    """Points and areas are relative to the row's top left corner."""

    def __init__(self, row: NoteRow, width: int, font: QFont, look: Look) -> None:
        self._phrases, self._look = row.phrases, look
        self._depth = min(row.depth, _DEEPEST_INDENT)
        texts = [_shown_text(phrase) for phrase in row.phrases]
        self._starts = [0]
        for text in texts:
            # Qt counts in UTF-16, where an emoji takes two places.
            self._starts.append(self._starts[-1] + len(text.encode("utf-16-le", "replace")) // 2 + len(_GAP))
        smaller = QFont(font)
        smaller.setPointSizeF(font.pointSizeF() * 0.9)
        self._text = QtGui.QTextLayout(_GAP.join(texts), smaller)
        self._text.setCacheEnabled(True)
        self._text.setFormats(self._colours())
        self._line_height = QFontMetrics(smaller).height() + _PADDING
        self._break_lines(width)
        self.height = self._text.lineCount() * self._line_height + 2 * _PADDING

    def paint(self, painter: QPainter, area: QRect) -> None:
        painter.fillRect(area, QColor(self._look.control))
        for level in range(self._depth):
            painter.fillRect(MARGIN + level * _INDENT, area.top(), 2, area.height(), QColor(self._look.line))
        painter.setPen(QColor(self._look.text))
        self._text.draw(painter, area.topLeft())

    def paint_move(self, painter: QPainter, area: QRect, move: Node) -> None:
        """Draw one move again, with the painter's pen."""
        number, place = self._number_of(move), self.area_of(move)
        line = self._text.lineForTextPosition(self._starts[number])
        painter.setFont(self._text.font())
        baseline = QPointF(place.left() + _PADDING, area.top() + line.y() + line.ascent())
        painter.drawText(baseline, self._phrases[number].text)

    def area_of(self, move: Node) -> QRect:
        start, end = self._span(self._number_of(move))
        line = self._text.lineForTextPosition(start)
        # PySide's stub does not say that this returns a pair.
        left, right = (round(cast("tuple[float, int]", line.cursorToX(at))[0]) for at in (start, end))
        top = _PADDING + line.lineNumber() * self._line_height
        return QRect(left - _PADDING, top, right - left + 2 * _PADDING, self._line_height)

    def phrase_at(self, point: QPoint) -> Phrase | None:
        number = (point.y() - _PADDING) // self._line_height
        if not 0 <= number < self._text.lineCount():
            return None
        line = self._text.lineAt(number)
        words = line.naturalTextRect()
        if not words.left() - _PADDING <= point.x() <= words.right() + _PADDING:
            return None
        return self._phrases[bisect_right(self._starts, line.xToCursor(point.x())) - 1]

    def _number_of(self, move: Node) -> int:
        return next(n for n, phrase in enumerate(self._phrases) if phrase.node is move and phrase.is_move)

    def _span(self, number: int) -> tuple[int, int]:
        return self._starts[number], self._starts[number + 1] - len(_GAP)

    def _colours(self) -> list[QtGui.QTextLayout.FormatRange]:
        ranges = []
        for number, phrase in enumerate(self._phrases):
            colour = move_colour(phrase.node) if phrase.is_move else self._look.quiet_text
            if colour != self._look.text:
                start, end = self._span(number)
                coloured, style = QtGui.QTextLayout.FormatRange(), QtGui.QTextCharFormat()
                style.setForeground(QColor(colour))
                coloured.start, coloured.length, coloured.format = start, end - start, style
                ranges.append(coloured)
        return ranges

    def _break_lines(self, width: int) -> None:
        option = QtGui.QTextOption()
        option.setWrapMode(QtGui.QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        self._text.setTextOption(option)
        left = MARGIN + self._depth * _INDENT
        self._text.beginLayout()
        while (line := self._text.createLine()).isValid():
            line.setLineWidth(max(width - left - MARGIN, 40))
            top = _PADDING + line.lineNumber() * self._line_height
            line.setPosition(QPointF(left, top + (self._line_height - line.height()) / 2))
        self._text.endLayout()


def move_colour(node: Node) -> str:
    return next(filter(None, map(judgement_colour, node.nags)), current_look().text)


def _shown_text(phrase: Phrase) -> str:
    if phrase.is_move:
        return phrase.text.translate(_UNBROKEN)
    return _ISOLATED.format(" ".join(phrase.text.split()))
