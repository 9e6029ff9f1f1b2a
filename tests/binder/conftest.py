import pytest


def seated(gm, name, number):
    player = gm.join(name)
    player.character = gm.ok("GET")["characters"][number]["id"]
    player.ok("PATCH", f"seats/{player.seat}", {"character": player.character})
    return player


@pytest.fixture
def zoe(gm):
    return seated(gm, "Zoé", 0)


@pytest.fixture
def ugo(gm):
    return seated(gm, "Ugo", 1)
