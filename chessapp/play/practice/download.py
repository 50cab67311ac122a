"""Fetches one file from the web."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest

from chessapp import __version__
from chessapp.storage.errors import StorageError, file_errors
from chessapp.translation import translate

_SILENCE_MS = 30_000
_BUFFER_BYTES = 4_000_000
_MOST_BYTES = 2_000_000_000


class Download(QObject):
    """It has the signals and the `stop` of a `Job`. Unless it succeeds, no file is left.

    Signals:
        stepped(float): from 0 to 1.
        succeeded(Path)
        failed(Exception)
    """

    stepped = Signal(object)
    succeeded = Signal(object)
    failed = Signal(object)

    def __init__(self, address: str, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.is_running, self._path, self._size = True, path, 0
        request = QNetworkRequest(QUrl(address))
        request.setHeader(QNetworkRequest.KnownHeaders.UserAgentHeader, f"chessapp/{__version__}")
        request.setTransferTimeout(_SILENCE_MS)
        self._reply = QNetworkAccessManager(self).get(request)
        self._reply.setReadBufferSize(_BUFFER_BYTES)
        self._reply.readyRead.connect(self._write)
        self._reply.finished.connect(self._finish)

    def stop(self) -> None:
        """No signal follows."""
        if self.is_running:
            self.is_running = False
            self._reply.abort()
            self.deleteLater()
            with suppress(OSError):
                self._path.unlink()

    def _write(self) -> None:
        block = self._reply.readAll().data()
        try:
            with file_errors(self._path, writing=True):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("ab" if self._size else "wb") as file:
                    self._size += file.write(block)
        except StorageError as error:
            self._fail(error)
            return
        expected = self._reply.header(QNetworkRequest.KnownHeaders.ContentLengthHeader) or 0
        if max(expected, self._size) > _MOST_BYTES:
            text = translate("practice", "It is larger than the limit of {size} GB")
            self._fail(StorageError(text.format(size=_MOST_BYTES // 10**9)))
        elif expected:
            self.stepped.emit(self._size / expected)

    def _finish(self) -> None:
        if self.is_running and self._reply.error() != QNetworkReply.NetworkError.NoError:
            self._fail(StorageError(self._reply.errorString()))
        elif self.is_running:
            self._write()
        if self.is_running:
            self.is_running = False
            self.deleteLater()
            self.succeeded.emit(self._path)

    def _fail(self, error: Exception) -> None:
        self.stop()
        self.failed.emit(error)
