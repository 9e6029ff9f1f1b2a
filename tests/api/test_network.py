"""Which address is listened on, as the machine's addresses come and go."""

import pytest

from paravent.web.http import network
from paravent.web.http.network import Address, Network, NetworkError

HOME, CAFE = Address("192.168.1.20", "wlan0"), Address("10.0.0.77", "wlan0")
VPN, PUBLIC = Address("10.8.0.2", "tun0", is_virtual=True), Address("203.0.113.7", "eth0")


class Laptop:
    """It only pretends to listen."""

    def __init__(self, folder):
        self.addresses, self.memory = [HOME, PUBLIC, VPN], folder / "lan-address"

    def start(self, **flags):
        self.bound = set()
        self.network = Network(7410, self._serve_on, lambda: self.addresses, self.memory)
        self.network.start(**flags)
        return self.network

    def _serve_on(self, address):
        self.bound.add(address)
        return lambda: self.bound.remove(address)

    def moves(self, *addresses):
        self.network.follow(list(addresses))
        return self.bound, self.network.status


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "listen", lambda address, port: address)
    return Laptop(tmp_path)


def test_the_gms_choice_never_spreads_to_another_network(laptop):
    laptop.start().open()
    assert laptop.moves(CAFE, VPN) == (set(), "gone")
    assert laptop.moves(HOME, CAFE) == ({HOME.ip}, "open")
    laptop.addresses = [CAFE]
    assert (laptop.start().status, laptop.bound) == ("gone", set())
    laptop.network.close()
    assert laptop.moves(HOME) == (set(), "closed")


def test_lan_waits_for_a_local_network_and_never_takes_a_vpn_for_one(laptop):
    laptop.addresses = [PUBLIC, VPN]
    laptop.start(lan=True)
    assert laptop.bound == set()
    assert laptop.moves(HOME, VPN) == ({HOME.ip}, "open")
    laptop.network.close()
    assert laptop.moves(HOME, VPN) == (set(), "closed")


@pytest.mark.parametrize("address", [PUBLIC.ip, "0.0.0.0", CAFE.ip, "localhost"])
def test_the_pages_open_only_a_private_address_of_this_machine(laptop, address):
    laptop.start().open(VPN.ip)
    with pytest.raises(NetworkError):
        laptop.network.open(address)
    assert laptop.bound == {VPN.ip}


def test_a_damaged_memory_opens_nothing(laptop):
    laptop.memory.write_bytes(b"\xff0.0.0.0")
    assert (laptop.start().status, laptop.bound) == ("closed", set())
