"""Asks where a document is to go, and sends it there in the background."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, Qt, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QProgressDialog, QWidget

from chessapp.models.job import Job
from chessapp.translation import translate
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.common.settings import Settings
from chessapp.ui.printing.pages import Document
from chessapp.ui.printing.paper import Printing, draw_pages, save_pdf, usual_paper

_MS_BEFORE_PROGRESS = 1000


class PrintRunner(QObject):
    """It outlives the dialog that asks for a document, so closing that does not cut the work short.

    Signals:
        said(str, bool): how the work is going, and whether that is a problem.
    """

    said = Signal(str, bool)

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings

    def ask_to_save(self, document: Document, over: QWidget) -> None:
        name = " ".join(re.findall(r"\w+|-", document.title.replace("–", "-")))[:80] or "chess"
        save = partial(self._save, document, over)
        chooser = FileChooser(self.tr("Save as PDF"), self._settings, over, save)
        chooser.for_saving(f"{name}.pdf", [self.tr("PDF document (*.pdf)")]).open()

    def ask_to_print(self, document: Document, over: QWidget) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(document.title)
        if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
            # There is no printer to say what paper it holds.
            printer.setPageSize(usual_paper(QLocale.system()))
        dialog = QPrintDialog(printer, over)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(partial(self._print, document, over, printer))
        # PySide gives QPrintDialog only the `open` that takes a slot by name.
        QDialog.open(dialog)

    def _save(self, document: Document, over: QWidget, path: Path) -> None:
        saved = translate("teaching", "Saved as {name}").format(name=path.name)
        self._run(save_pdf(document, path), saved, over)

    def _print(self, document: Document, over: QWidget, printer: QPrinter, is_accepted: int) -> None:
        if is_accepted:
            printer.setFullPage(True)
            copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
            is_reversed = printer.pageOrder() == QPrinter.PageOrder.LastPageFirst
            saved = translate("teaching", "Saved as {name}").format(name=Path(printer.outputFileName()).name)
            done = saved if printer.outputFileName() else self.tr("Sent to the printer")
            self._run(draw_pages(document, printer, copies, is_reversed), done, over)

    def _run(self, printing: Printing, done: str, over: QWidget) -> None:
        self.said.emit(self.tr("Preparing the pages…"), False)
        job = Job(printing, self, must_finish=True)
        job.stepped.connect(self._tell_progress)
        job.succeeded.connect(partial(self._tell_success, done))
        job.failed.connect(self._tell_failure)
        progress = QProgressDialog(self.tr("Preparing the pages…"), self.tr("Cancel"), 0, 0, over)
        progress.setMinimumDuration(_MS_BEFORE_PROGRESS)
        progress.setValue(0)
        progress.canceled.connect(job.cancel)
        progress.canceled.connect(self._tell_cancelled)
        job.destroyed.connect(progress.deleteLater)

    def _tell_cancelled(self) -> None:
        self.said.emit(self.tr("Cancelled"), False)

    def _tell_progress(self, page: int | None) -> None:
        if page is not None:
            self.said.emit(translate("teaching", "Page {number} is ready…").format(number=page), False)

    def _tell_success(self, words: str, _outcome: None) -> None:
        self.said.emit(words, False)

    def _tell_failure(self, error: Exception) -> None:
        self.said.emit(str(error), True)
