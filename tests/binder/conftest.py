import pytest

from tests.api.client import in_process, open_table


@pytest.fixture(scope="module")
def http():
    with in_process() as client:
        yield client


@pytest.fixture
def gm(http):
    return open_table(http, "imputrescibles")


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
