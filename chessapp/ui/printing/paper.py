"""Drawing a document on a printer's pages or a PDF's."""

from collections.abc import Generator
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from chessapp.storage.atomic import atomic_write
from chessapp.storage.errors import StorageError
from chessapp.translation import translate
from chessapp.ui.printing.lettering import GREY_INK, LEFT, RIGHT, TextStyle, write
from chessapp.ui.printing.pages import POINT, Document, Page

Printing = Generator[int | None, None, None]
"""It yields the number of each page that is done, and None in between."""

_MARGINS = QMarginsF(48, 40, 48, 54) * POINT
_SHORTEST_SIDE = 590 * POINT
"""Smaller paper gets a page of about A4's size, scaled down."""
_FOOT = TextStyle(8.5, ink=GREY_INK)
_USE_LETTER = ("BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


class PrintingError(StorageError):
    pass


def usual_paper(locale: QLocale) -> QPageSize:
    is_letter = QLocale.territoryToCode(locale.territory()) in _USE_LETTER
    return QPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)


def save_pdf(document: Document, path: Path) -> Printing:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    writer.setCreator("chessapp")
    writer.setPageSize(usual_paper(QLocale.system()))
    writer.setPageMargins(QMarginsF())
    yield from draw_pages(document, writer)
    with atomic_write(path) as stream:
        stream.write(buffer.data().data())


def draw_pages(
    document: Document, device: QPagedPaintDevice, copies: int = 1, is_reversed: bool = False
) -> Printing:
    """Those in the device's page ranges, if it has any. Its origin must be the corner of the paper."""
    points = device.pageLayout().fullRect(QPageLayout.Unit.Point).size()
    paper = points * max(POINT, _SHORTEST_SIDE / min(points.width(), points.height()))
    area = QRectF(0, 0, paper.width(), paper.height()).marginsRemoved(_MARGINS)
    pages, ranges = (yield from document.typeset(area)), device.pageRanges()
    numbers = [number for number in range(1, len(pages) + 1) if ranges.isEmpty() or ranges.contains(number)]
    if not numbers:
        raise PrintingError(
            translate("teaching", "There is only 1 page. | There are only {count} pages.", None, len(pages))
        )
    painter, refusal = QPainter(), translate("teaching", "The printer did not take the pages.")
    if not painter.begin(device):
        raise PrintingError(refusal)
    try:
        inches = points.width() / paper.width() / 72
        painter.scale(device.logicalDpiX() * inches, device.logicalDpiY() * inches)
        for done, number in enumerate(sorted(numbers, reverse=is_reversed) * copies):
            if done and not device.newPage():
                raise PrintingError(refusal)
            yield from _draw_page(painter, pages[number - 1])
            _draw_foot(painter, area, document.title, number, len(pages))
            yield number
    except GeneratorExit:
        if isinstance(device, QPrinter):
            device.abort()
        raise
    finally:
        has_ended = painter.end()
    if not has_ended:
        raise PrintingError(refusal)


def _draw_page(painter: QPainter, page: Page) -> Printing:
    for corner, block in page:
        painter.save()
        painter.translate(corner)
        block.draw(painter)
        painter.restore()
        yield None


def _draw_foot(painter: QPainter, area: QRectF, title: str, number: int, total: int) -> None:
    line = QRectF(area.x(), area.bottom() + 12 * POINT, area.width(), 12 * POINT)
    write(painter, title, _FOOT, line.adjusted(0, 0, -0.3 * line.width(), 0), LEFT)
    words = translate("teaching", "Page {number} of {total}").format(number=number, total=total)
    write(painter, words, _FOOT, line, RIGHT)
