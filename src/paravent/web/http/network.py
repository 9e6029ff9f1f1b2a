"""Where the server listens: this machine alone, and at most one more address, which the GM has chosen."""

import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import Literal

import ifaddr

from paravent.language import ParaventError
from paravent.table.errors import StorageError
from paravent.table.words import t as table_words
from paravent.web.words import t

LOOPBACK = "127.0.0.1"
# Narrower than `is_private`, which takes in every range that the internet does not route.
_PRIVATE = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL_PREFIXES = ("docker", "br-", "bridge1", "veth", "virbr", "lxc", "lxd", "vmnet", "vbox")
_TUNNEL_PREFIXES = ("utun", "tun", "tap", "ppp", "ipsec", "wg", "zt")
_TELLTALE_WORDS = ("virtual", "vmware", "vpn", "tunnel", "wireguard", "zerotier", "tailscale")

Status = Literal["open", "closed", "gone"]


class NetworkError(ParaventError):
    """An address that cannot be listened on."""


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str
    is_virtual: bool = False
    """Of a VPN, a container or a virtual machine, as far as names tell."""

    @property
    def is_private(self) -> bool:
        return any(IPv4Address(self.ip) in block for block in _PRIVATE)


def own_addresses() -> list[Address]:
    """This machine's addresses, the likeliest to be the Wi-Fi's first. No packet is sent."""
    found = [
        # On Windows, the address has the name that people see, and the adapter has its maker's description.
        Address(ip.ip, ip.nice_name, _is_virtual(ip.nice_name) or _is_virtual(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=lambda each: (each.is_virtual, not each.ip.startswith("192.168."), each.ip))


def _is_virtual(adapter: str) -> bool:
    name = adapter.lower()
    return name.startswith(_VIRTUAL_PREFIXES + _TUNNEL_PREFIXES) or any(x in name for x in _TELLTALE_WORDS)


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


class Network:
    def __init__(
        self,
        port: int,
        serve_on: Callable[[socket.socket], Callable[[], object]],
        find_addresses: Callable[[], list[Address]] = own_addresses,
        memory: Path | None = None,
    ) -> None:
        """`serve_on` gives the way to stop. `memory` holds the GM's choice, out of a restore's reach."""
        self.port, self.find_addresses = port, find_addresses
        self._serve_on, self._memory = serve_on, memory
        self._stop: Callable[[], object] | None = None
        self._takes_any = False
        self.chosen: str | None = None
        if memory:
            with suppress(OSError, ValueError):
                self.chosen = str(IPv4Address(memory.read_text(encoding="ascii").strip()))
        self.listeners: list[Callable[[], object]] = []
        """Each is told when an address opens or closes."""

    @property
    def status(self) -> Status:
        return "open" if self._stop else "gone" if self.chosen else "closed"

    @property
    def is_wanted(self) -> bool:
        return self._takes_any or self.chosen is not None

    @property
    def origins(self) -> list[str]:
        """Where a phone can reach the server now."""
        return [f"http://{self.chosen}:{self.port}"] if self._stop else []

    def choices(self) -> list[Address]:
        return [each for each in self.find_addresses() if each.is_private]

    def start(self, lan: bool = False, address: str | None = None) -> None:
        """What the command line asks for holds for this run alone."""
        self._takes_any = lan and address is None
        if address:
            self._require(address, self.find_addresses())
            self._switch_to(address)
        elif lan:
            self.follow(self.find_addresses())
        else:
            # The GM's screen says so, and this computer can still play.
            with suppress(NetworkError):
                self.follow(self.find_addresses())

    def open(self, address: str | None = None) -> None:
        """On a private address, by default the likeliest, and on no other. The next start does the same."""
        choices = self.choices()
        if not choices:
            raise NetworkError(t("no-network"))
        address = address or choices[0].ip
        self._require(address, choices)
        self._takes_any = False
        self._switch_to(address)
        self._remember()

    def close(self) -> None:
        self._takes_any, self.chosen = False, None
        self._switch_to(None)
        self._remember()

    def follow(self, present: list[Address]) -> None:
        """Addresses come and go with the Wi-Fi. Another one may be another network: that is the GM's call."""
        is_present = any(each.ip == self.chosen for each in present)
        wanted = self.chosen if is_present else None
        if wanted is None and self._takes_any:
            wanted = next((each.ip for each in present if each.is_private and not each.is_virtual), None)
        if wanted or self._stop:
            self._switch_to(wanted)

    def _switch_to(self, address: str | None) -> None:
        if address and self._stop and address == self.chosen:
            return
        stop = self._serve_on(listen(address, self.port)) if address else None
        if self._stop:
            self._stop()
        self._stop, self.chosen = stop, address or self.chosen
        for listener in self.listeners:
            listener()

    def _require(self, address: str, among: list[Address]) -> None:
        if all(each.ip != address for each in among):
            known = tuple(each.ip for each in among)
            raise NetworkError(t("not-our-address", address=address[:80], known=known or "—"))

    def _remember(self) -> None:
        if self._memory is None:
            return
        try:
            if self.chosen:
                self._memory.write_text(self.chosen, encoding="ascii")
            else:
                self._memory.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(table_words("cannot-save", cause=error.strerror)) from error
