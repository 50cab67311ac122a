"""All that is asked of zeroconf. It is slow to load and it blocks, so only discovery's thread uses this."""

import secrets
import socket
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from zeroconf import (
    Error,
    InterfaceChoice,
    IPVersion,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from chessapp.play.remote.address import Address

SERVICE = "_chessapp._tcp.local."
FAILURES = (OSError, RuntimeError, Error)
_LOOK_UP_MS = 1500


class Service(NamedTuple):
    properties: Mapping[str, str | None]
    hosts: list[str]
    port: int


class Mdns:
    def __init__(self, host: str, interface: str | None) -> None:
        """On the interface that has the address `host`, or with None on all."""
        self._zeroconf, self._interface = (
            Zeroconf(InterfaceChoice.All if interface is None else [host]),
            interface,
        )

    def confine(self) -> None:
        """zeroconf listens on the wildcard address, where Linux delivers every interface's questions."""
        if sys.platform == "linux" and self._interface is not None:
            for reader in self._zeroconf.engine.readers:
                reader.sock.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, self._interface.encode())

    def advertise(self, addresses: Sequence[Address], properties: dict[str, str]) -> None:
        label = f"chessapp-{secrets.token_hex(6)}"
        service = ServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            addresses[0].port,
            properties=properties,
            server=f"{label}.local.",
            parsed_addresses=[address.host for address in addresses],
        )
        # A random name needs no probing for a clash, which takes a second.
        self._zeroconf.register_service(service, cooperating_responders=True)

    def browse(self, on_change: Callable[[str, bool], None]) -> ServiceBrowser:
        """`on_change` is given a service's name and whether it is there, on zeroconf's thread."""

        def pass_on(name: str, state_change: ServiceStateChange, **_: object) -> None:
            on_change(name, state_change is not ServiceStateChange.Removed)

        return ServiceBrowser(self._zeroconf, SERVICE, handlers=[pass_on])

    def look_up(self, name: str) -> Service | None:
        try:
            found = self._zeroconf.get_service_info(SERVICE, name, _LOOK_UP_MS)
        except Error:
            return None
        if found is None or not found.port or not (hosts := found.parsed_addresses(IPVersion.V4Only)):
            return None
        return Service(found.decoded_properties, hosts, found.port)

    def close(self) -> None:
        self._zeroconf.close()
