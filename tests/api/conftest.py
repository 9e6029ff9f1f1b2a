import pytest
from fastapi.testclient import TestClient

from paravent.dice import RandomDice
from paravent.table.club import Club
from paravent.table.database import connect
from paravent.web.app import create_app
from paravent.web.network import Network
from tests.api.client import HOST_KEY, open_table


@pytest.fixture(scope="session")
def http():
    """One server for every test, each with a table of its own."""
    network = Network(0, serve_on=lambda listener: listener.close(), find_addresses=list)
    with TestClient(create_app(Club(connect(None), HOST_KEY), network, RandomDice(seed=1))) as client:
        yield client


@pytest.fixture
def gm(http):
    return open_table(http)


@pytest.fixture
def zoe(gm):
    return gm.join("Zoé")


@pytest.fixture
def nahia(gm):
    return next(each["id"] for each in gm.ok("GET")["characters"] if each["name"].startswith("Nahia"))


@pytest.fixture
def stored(http):
    """Tells whether anything was written between two calls."""
    return lambda: http.app.state.club._connection.total_changes
