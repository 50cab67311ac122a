"""Pages as lists of things to draw, and pouring blocks into their columns."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

POINT = 4
"""Lengths are in quarters of a point, because a font's size in pixels is a whole number."""
_GUTTER = 24 * POINT


class Block(NamedTuple):
    """Something that is never cut: a line of text, or a diagram with its caption."""

    height: float
    draw: Callable[[QPainter], None]
    """From the painter's origin."""
    gap: float = 0
    """Above it, except at the head of a column."""
    holds_next: bool = False


Page = list[tuple[QPointF, Block]]
Typesetting = Generator[None, None, list[Page]]


class Document(NamedTuple):
    title: str
    typeset: Callable[[QRectF], Typesetting]
    """Given the area within the margins. It runs in a job, so it must share nothing that changes."""


def column_width(area: QRectF) -> float:
    return (area.width() - _GUTTER) / 2


def stacked(blocks: Iterable[Block], corner: QPointF) -> tuple[Page, float]:
    """One under another, and where they end."""
    page, y = Page(), corner.y()
    for block in blocks:
        y += block.gap if page else 0
        page.append((QPointF(corner.x(), y), block))
        y += block.height
    return page, y


def in_two_columns(heading: Sequence[Block], blocks: Sequence[Block], area: QRectF) -> list[Page]:
    """The heading spans the first page. The last page's columns are made about equally long."""
    page, top = stacked(heading, area.topLeft())
    pages, start = list[Page](), 0
    while not pages or start < len(blocks):
        room = area.bottom() - top
        middle = _column_end(blocks, start, room)
        end = _column_end(blocks, middle, room)
        if end == len(blocks):
            middle = _even_break(blocks, start, middle)
        page += stacked(blocks[start:middle], QPointF(area.left(), top))[0]
        page += stacked(blocks[middle:end], QPointF(area.right() - column_width(area), top))[0]
        pages.append(page)
        page, top, start = Page(), area.top(), end
    return pages


def _column_end(blocks: Sequence[Block], start: int, room: float) -> int:
    """Blocks that hold on to each other are parted only if they fill a whole column."""
    end, used = start, -blocks[start].gap if start < len(blocks) else 0
    while end < len(blocks) and (used := used + blocks[end].gap + blocks[end].height) <= room:
        end += 1
    if end == len(blocks):
        return end
    return next((at for at in range(end, start, -1) if not blocks[at - 1].holds_next), max(end, start + 1))


def _even_break(blocks: Sequence[Block], start: int, latest: int) -> int:
    def longer_column(at: int) -> float:
        return max(stacked(part, QPointF())[1] for part in (blocks[start:at], blocks[at:]))

    earlier = [at for at in range(latest - 1, start, -1) if not blocks[at - 1].holds_next]
    return min([latest, *earlier], key=longer_column)
