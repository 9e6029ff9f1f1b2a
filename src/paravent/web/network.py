"""Where the server listens: this machine alone, until the GM opens it to the local network."""

import errno
import os
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Address

import ifaddr

from paravent.language import ParaventError
from paravent.web.words import t

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "utun", "tun", "wg")


class NetworkError(ParaventError):
    """An address that cannot be listened on."""


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest to be the Wi-Fi's first. No packet is sent."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not IPv4Address(ip.ip).is_loopback
        and not IPv4Address(ip.ip).is_link_local
    ]
    return [address for *_, address in sorted(found)]


def listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port))
    except (OSError, OverflowError) as error:
        code = getattr(error, "errno", None)
        cause = "port-in-use" if code == errno.EADDRINUSE else "cannot-listen"
        reason = os.strerror(code) if code else str(error)
        raise NetworkError(t(cause, port=str(port), address=address, cause=reason)) from error
    # Inherited by each connection. Without it, a reply written in two parts waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@dataclass
class Network:
    port: int
    serve_on: Callable[[socket.socket], object]
    find_addresses: Callable[[], list[str]] = lan_addresses
    everywhere: bool = False
    """Whether the server was started on every address."""
    _opened: set[str] = field(default_factory=set)

    def open_to_lan(self) -> None:
        addresses = self.find_addresses()
        if not addresses:
            raise NetworkError(t("no-network"))
        for address in addresses:
            if not self.everywhere and address not in self._opened:
                self.serve_on(listen(address, self.port))
                self._opened.add(address)

    @property
    def origins(self) -> list[str]:
        """Where a phone can reach the server now."""
        reachable = (each for each in self.find_addresses() if self.everywhere or each in self._opened)
        return [f"http://{address}:{self.port}" for address in reachable]
