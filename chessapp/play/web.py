"""The transport for the chess sites. It blocks, so it belongs in a job."""

from collections.abc import Generator, Mapping

import shiboken6
from PySide6.QtCore import QEventLoop, QTimer, QUrl
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest

from chessapp.online.site import Part

_SILENCE_MS, _STEP_MS = 60_000, 50
_BUFFER_BYTES = 1_000_000


def get(address: str, headers: Mapping[str, str]) -> Generator[Part, None, None]:
    request = QNetworkRequest(QUrl(address))
    for name, value in headers.items():
        request.setRawHeader(name.encode(), value.encode())
    request.setTransferTimeout(_SILENCE_MS)
    policy = QNetworkRequest.RedirectPolicy.SameOriginRedirectPolicy
    manager = QNetworkAccessManager()
    try:
        manager.setRedirectPolicy(policy)
        loop, ticker = QEventLoop(manager), QTimer(manager)
        ticker.timeout.connect(loop.quit)
        ticker.start(_STEP_MS)
        reply = manager.get(request)
        reply.setReadBufferSize(_BUFFER_BYTES)
        reply.readyRead.connect(loop.quit)
        reply.finished.connect(loop.quit)
        while not reply.isFinished():
            loop.exec()
            yield _part_of(reply)
        if reply.error() != QNetworkReply.NetworkError.NoError:
            raise ConnectionError(reply.errorString())
    finally:
        # Qt's objects must end on the thread that made them, which the garbage collector does not see to.
        shiboken6.delete(manager)


def _part_of(reply: QNetworkReply) -> Part:
    status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute) or 0
    if reply.hasRawHeader("Location") and not reply.isFinished():
        return Part()
    etag = bytes(reply.rawHeader("ETag").data()).decode("latin-1")
    return Part(status, etag, bytes(reply.readAll().data()) if reply.isOpen() else b"")
