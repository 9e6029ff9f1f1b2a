import pytest

from tests.api.client import in_process, open_table


@pytest.fixture(scope="session")
def http():
    """One server for every test, each with a table of its own."""
    with in_process() as client:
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
