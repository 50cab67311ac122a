"""Text on a page. It is laid out as plain text with formats, so nothing from a file is taken for markup."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from chessapp.ui.printing.pages import POINT, Block

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
BLACK_INK, GREY_INK = "#000000", "#484848"
_FAMILIES = ["Cambria", "Charter", "Noto Serif", "Liberation Serif", "DejaVu Serif"]
_LEADING = 1.36
_CASTLING_HYPHEN = re.compile("(?<=[O0])-(?=[O0])")


class TextStyle(NamedTuple):
    points: float
    is_bold: bool = False
    is_italic: bool = False
    ink: str = BLACK_INK

    def font(self) -> QFont:
        font = QFont(_FAMILIES)
        font.setStyleHint(QFont.StyleHint.Serif)
        # Widths that were fitted to a screen's pixels would space the letters unevenly on paper.
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setPixelSize(round(self.points * POINT))
        font.setBold(self.is_bold)
        font.setItalic(self.is_italic)
        return font


class Run(NamedTuple):
    text: str
    type: TextStyle


def paragraph(
    runs: Sequence[Run],
    width: float,
    gap: float = 0,
    indent: float = 0,
    alignment: Qt.AlignmentFlag = LEFT,
    leads_on: bool = False,
) -> Iterator[Block]:
    """A block for each line, with a space between the runs. If it `leads_on`, no column ends with it."""
    runs = [run._replace(text=_CASTLING_HYPHEN.sub("-\N{WORD JOINER}", run.text)) for run in runs]
    layout = QTextLayout(" ".join(run.text for run in runs), runs[0].type.font())
    option = QTextOption(alignment)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.setFormats(list(_formats(runs)))
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width - indent)
    layout.endLayout()
    size, last = runs[0].type.points * POINT, layout.lineCount() - 1
    for number in range(last + 1):
        # A line is left alone neither at the foot of a column nor at the head of the next.
        holds_next = leads_on if number == last else number in (0, last - 1)
        draw = partial(_draw_line, layout, number, QPointF(indent, size))
        yield Block(size * _LEADING, draw, 0 if number else gap, holds_next)


def write(
    painter: QPainter, text: str, kind: TextStyle, area: QRectF, alignment: Qt.AlignmentFlag = CENTRE
) -> None:
    """One line, cut short if the area is too narrow."""
    painter.setFont(kind.font())
    painter.setPen(QColor(kind.ink))
    fitting = QFontMetricsF(kind.font()).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, alignment | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitting)


def width_of(text: str, kind: TextStyle) -> float:
    return QFontMetricsF(kind.font()).horizontalAdvance(text)


def rule(painter: QPainter, left: float, right: float, y: float) -> None:
    painter.fillRect(QRectF(left, y, right - left, 0.5 * POINT), QColor(GREY_INK))


def _formats(runs: Sequence[Run]) -> Iterator[QTextLayout.FormatRange]:
    start = 0
    for run in runs:
        span = QTextLayout.FormatRange()
        # Qt counts in UTF-16.
        span.start, span.length = start, len(run.text.encode("utf-16-le", "replace")) // 2 + 1
        span.format.setFont(run.type.font())
        span.format.setForeground(QColor(run.type.ink))
        start += span.length
        yield span


def _draw_line(layout: QTextLayout, number: int, baseline: QPointF, painter: QPainter) -> None:
    """By its baseline, which a sign from another font would otherwise push down."""
    line = layout.lineAt(number)
    line.draw(painter, baseline - QPointF(0, line.ascent()))
