"""A session on the network: the host's link listens, and the guest's calls until it gets through."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QTcpServer, QTcpSocket

from chessapp.lan.causes import Cause
from chessapp.lan.codec import ShapeError, from_json, to_json
from chessapp.lan.guest import Guest, SavedGuest
from chessapp.lan.host import Host, SavedHost
from chessapp.lan.session import Presence, Session
from chessapp.play.remote import discovery
from chessapp.play.remote.address import Address, parse_address
from chessapp.play.remote.permission import permission_hint
from chessapp.play.remote.time_with_sleep import TimeWithSleep
from chessapp.play.remote.wire import SocketWire

FORMAT_VERSION = 1
_TICK_MS, _RETRY_MS, _CALL_MS = 100, 500, 4000
_DIRECT = QNetworkProxy(QNetworkProxy.ProxyType.NoProxy)


class Link(QObject):
    """Signals:
    changed: the session, or `problem`, is different.
    """

    changed = Signal()
    role: str

    def __init__(self, session: Session, address: Address, code: str, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.address, self.code = session, address, code
        self.problem: str | None = None
        """Why the last attempt to listen or to call came to nothing."""
        self._is_closed = False
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self._attempt)
        session.on_change = self._on_change

    def details(self) -> dict[str, Any]:
        """For a seat, from which `link_from` makes it again. A game that is done with leaves nothing."""
        if not self.session.is_worth_resuming:
            return {}
        return {
            "format": FORMAT_VERSION,
            "address": str(self.address),
            self.role: to_json(self.session.saved()),
        }

    def close(self, cause: Cause) -> None:
        self._is_closed = True
        self._ticker.stop()
        self._retry.stop()
        self.session.end(cause)

    def _attempt(self) -> None:
        raise NotImplementedError

    def _tick(self) -> None:
        self.session.tick()

    def _on_change(self) -> None:
        if self.session.presence is Presence.GONE:
            self.close(Cause.LEFT)
        self.changed.emit()

    def _report(self, problem: str | None) -> None:
        if problem != self.problem:
            self.problem = problem
            self.changed.emit()


class HostLink(Link):
    role = "host"

    def __init__(self, saved: SavedHost, address: Address, now: Callable[[], float], parent: QObject) -> None:
        super().__init__(Host(saved, TimeWithSleep(now)), address, saved.code, parent)
        self._advert: discovery.Advert | None = None
        self._server = QTcpServer(self)
        self._server.setProxy(_DIRECT)
        self._server.newConnection.connect(self._let_in)
        self._server.acceptError.connect(self._start_over)
        self._retry.start()
        self._attempt()

    def close(self, cause: Cause) -> None:
        super().close(cause)
        self._server.close()
        self._withdraw_advert()

    def _attempt(self) -> None:
        host = QHostAddress(self.address.host)
        if host.isNull():
            self._report(self.tr("Give one of this computer's addresses in numbers"))
        elif not self._server.listen(host, self.address.port):
            self._report(self._server.errorString())
        else:
            self._retry.stop()
            self.address = self.address._replace(port=self._server.serverPort())
            if self.session.presence is Presence.AWAITED and self._advert is None:
                sheet = self.session.sheet
                clock = "" if sheet.guest.control is None else sheet.guest.control.tag()
                announcement = discovery.GameAnnouncement(sheet.host.name, sheet.variant, clock)
                self._advert = discovery.Advert(self.address, announcement)
            self._report(None)

    def _start_over(self) -> None:
        self._server.close()
        self._retry.start()

    def _let_in(self) -> None:
        while self._server.hasPendingConnections():
            SocketWire(self._server.nextPendingConnection(), self.session)

    def _on_change(self) -> None:
        if self.session.presence is not Presence.AWAITED:
            self._withdraw_advert()
        super()._on_change()

    def _withdraw_advert(self) -> None:
        if self._advert is not None:
            self._advert.close()
            self._advert = None


class GuestLink(Link):
    role = "guest"

    def __init__(
        self, saved: SavedGuest, address: Address, now: Callable[[], float], parent: QObject
    ) -> None:
        super().__init__(Guest(saved, TimeWithSleep(now)), address, saved.hello.code, parent)
        self.hint = ""
        """What to check on this computer, if the last call did not reach the other one. Part of `problem`."""
        self._socket: QTcpSocket | None = None
        self._patience = QTimer(self, singleShot=True, interval=_CALL_MS)
        self._patience.timeout.connect(self._on_no_answer)
        self._retry.start()
        # Queued, so that even a call that fails at once is heard of.
        QTimer.singleShot(0, self, self._attempt)

    def call_again(self, address: Address) -> None:
        """Also after a refusal, and perhaps at a new address."""
        if self.session.presence is not Presence.PRESENT:
            self.address = address
            self._hang_up()
            self._retry.start()

    def close(self, cause: Cause) -> None:
        super().close(cause)
        self._hang_up()

    def _attempt(self) -> None:
        if self._socket is None and not (self.session.is_connected or self._is_closed):
            socket = self._socket = QTcpSocket(self)
            socket.setProxy(_DIRECT)
            socket.connected.connect(self._on_connected)
            socket.errorOccurred.connect(self._on_error)
            self._patience.start()
            socket.connectToHost(self.address.host, self.address.port)

    def _on_connected(self) -> None:
        socket, self._socket = self._socket, None
        if socket is not None:
            self._patience.stop()
            socket.errorOccurred.disconnect(self._on_error)
            SocketWire(socket, self.session)
            self.hint = ""
            self._report(None)

    def _on_error(self) -> None:
        if self._socket is not None:
            is_refused = self._socket.error() == QTcpSocket.SocketError.ConnectionRefusedError
            problem = self.tr("No game is hosted there") if is_refused else self._socket.errorString()
            self._fail(problem, was_reached=is_refused)

    def _on_no_answer(self) -> None:
        self._fail(
            self.tr("There was no answer. Check the address, and the host's firewall"), was_reached=False
        )

    def _fail(self, problem: str, was_reached: bool) -> None:
        self._hang_up()
        self.hint = "" if was_reached else permission_hint()
        self._report(". ".join(filter(None, (problem, self.hint))))

    def _hang_up(self) -> None:
        self._patience.stop()
        socket, self._socket = self._socket, None
        if socket is not None:
            socket.blockSignals(True)
            socket.deleteLater()

    def _on_change(self) -> None:
        cause = self.session.cause
        if cause is not None and cause.is_final and not self.session.is_connected:
            self._retry.stop()
        elif not (self._retry.isActive() or self._is_closed):
            self._retry.start()
        super()._on_change()


def read_details(details: Mapping[str, Any]) -> tuple[SavedHost | SavedGuest, Address]:
    """Raises a ValueError if they are empty, damaged or from a later release."""
    if details.get("format") != FORMAT_VERSION:
        raise ShapeError("unknown format")
    address = parse_address(from_json(str, details.get("address")))
    if HostLink.role in details:
        return from_json(SavedHost, details[HostLink.role]), address
    return from_json(SavedGuest, details.get(GuestLink.role)), address


def link_from(details: Mapping[str, Any], now: Callable[[], float], parent: QObject) -> Link:
    saved, address = read_details(details)
    if isinstance(saved, SavedHost):
        return HostLink(saved, address, now, parent)
    return GuestLink(saved, address, now, parent)
