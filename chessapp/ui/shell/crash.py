"""An unexpected exception, in any thread, is logged and shown; the program carries on if it can."""

import faulthandler
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TextIO

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Qt, QThread, QTimer
from PySide6.QtWidgets import QApplication

from chessapp import __version__
from chessapp.translation import translate
from chessapp.ui.common.folders import log_folder

_LARGEST_LOG = 1_000_000


def install_crash_reporting() -> None:
    """Call on the main thread, with or without a QApplication."""
    reporter = _CrashReporter(log_folder() / "errors.log")
    sys.excepthook = reporter.report
    threading.excepthook = reporter.report_from_thread


class _CrashReporter(QObject):
    def __init__(self, log_path: Path) -> None:
        super().__init__()
        self._log_path = log_path
        self._log = _open_log(log_path)
        self._reported: set[tuple[type[BaseException], str]] = set()
        self._showing = False
        if self._log:
            # After a crash in native code no dialog is possible, but the stack can still be kept.
            faulthandler.enable(self._log)

    def report(self, kind: type[BaseException], error: BaseException, stack: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.exit(130)
            return
        # A fault in a timer or a paint comes back many times a second.
        fault = (kind, "".join(traceback.format_tb(stack)))
        if fault in self._reported:
            return
        self._reported.add(fault)
        summary = "".join(traceback.format_exception_only(error)).strip()
        details = "".join(traceback.format_exception(kind, error, stack))
        self._record(details)
        if _outside_event_loop():
            self._show(summary, details)
        else:
            # The fault may be in another thread, or in the middle of a paint.
            QTimer.singleShot(0, self, lambda: self._show(summary, details))

    def report_from_thread(self, fault: threading.ExceptHookArgs) -> None:
        if fault.exc_value and not isinstance(fault.exc_value, SystemExit):
            self.report(fault.exc_type, fault.exc_value, fault.exc_traceback)

    def _record(self, details: str) -> None:
        heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} chessapp {__version__} on {sys.platform}"
        # A windowed program on Windows has no stderr.
        for stream in filter(None, (self._log, sys.stderr)):
            with suppress(OSError, ValueError):
                print(heading, details, sep="\n", file=stream, flush=True)

    def _show(self, summary: str, details: str) -> None:
        if self._showing:
            return
        if QApplication.instance() is None:
            QApplication(sys.argv[:1])
        paragraphs = [self.tr("Something went wrong inside chessapp."), summary[:500]]
        if self._log:
            paragraphs.append(
                translate("shell", "The details were saved in {path}").format(path=self._log_path)
            )
        box = QtWidgets.QMessageBox(QApplication.activeWindow())
        box.setIcon(QtWidgets.QMessageBox.Icon.Critical)
        box.setWindowTitle(self.tr("Unexpected error"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText("\n\n".join(paragraphs))
        box.setDetailedText(details)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._showing = True
        box.exec()
        self._showing = False


def _outside_event_loop() -> bool:
    """Then the program is about to end, and a queued dialog would never appear."""
    return threading.current_thread() is threading.main_thread() and QThread.currentThread().loopLevel() == 0


def _open_log(path: Path) -> TextIO | None:
    with suppress(OSError):
        if path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.open("a", encoding="utf-8", errors="backslashreplace")
    except OSError:
        return None
