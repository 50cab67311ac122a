"""Announcing and finding games by mDNS. zeroconf is slow to load and blocks, so it has its own thread."""

from __future__ import annotations

import atexit
import threading
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from chessapp.lan.messages import VERSION
from chessapp.lan.sheet import plain_name
from chessapp.play.remote import EVERY_INTERFACE
from chessapp.play.remote.address import Address, interface_of, reachable_at

if TYPE_CHECKING:
    from chessapp.play.remote.mdns import Mdns

_MOST_LISTINGS = 50
_GOODBYE_SECONDS = 2


class GameAnnouncement(NamedTuple):
    """What a host tells everybody. The code is not part of it."""

    name: str
    variant: str
    clock: str
    """As in the PGN TimeControl tag; empty for none."""


class Listing(NamedTuple):
    announcement: GameAnnouncement
    hosts: list[str]
    port: int


class _Responder:
    """Runs zeroconf on the interface that has the address `host`, or on all, until it is closed."""

    def __init__(self, host: str) -> None:
        self.has_failed = False
        self._host, self._interface = host, interface_of(host)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="discovery", daemon=True)
        if host == EVERY_INTERFACE or self._interface is not None:
            atexit.register(self._finish)
            self._thread.start()

    def close(self) -> None:
        self._closing.set()

    def _begin(self, mdns: Mdns) -> None:
        raise NotImplementedError

    def _run(self) -> None:
        from chessapp.play.remote.mdns import FAILURES, Mdns

        try:
            if not self._closing.is_set():
                with closing(Mdns(self._host, self._interface)) as mdns:
                    mdns.confine()
                    self._begin(mdns)
                    self._closing.wait()
        except FAILURES:
            self.has_failed = True
        finally:
            atexit.unregister(self._finish)

    def _finish(self) -> None:
        """Without a goodbye, other computers would go on listing the game."""
        self.close()
        self._thread.join(_GOODBYE_SECONDS)


class Advert(_Responder):
    def __init__(self, address: Address, announcement: GameAnnouncement) -> None:
        self._addresses, self._announcement = reachable_at(address), announcement
        super().__init__(EVERY_INTERFACE if address.host == "::" else address.host)

    def _begin(self, mdns: Mdns) -> None:
        mdns.advertise(self._addresses, self._announcement._asdict() | {"version": str(VERSION)})


class Finder(_Responder):
    def __init__(self, host: str) -> None:
        self.listings: dict[str, Listing] = {}
        """Replaced as a whole from zeroconf's thread, so it can be read at any time."""
        super().__init__(host)

    def _begin(self, mdns: Mdns) -> None:
        with mdns.browse(partial(self._on_change, mdns)):
            self._closing.wait()

    def _on_change(self, mdns: Mdns, name: str, is_there: bool) -> None:
        listings = {key: listing for key, listing in self.listings.items() if key != name}
        is_wanted = is_there and len(listings) < _MOST_LISTINGS and not self._closing.is_set()
        if is_wanted and (service := mdns.look_up(name)) is not None:
            texts = (plain_name(service.properties.get(field) or "") for field in GameAnnouncement._fields)
            listings[name] = Listing(GameAnnouncement(*texts), service.hosts, service.port)
        self.listings = listings
