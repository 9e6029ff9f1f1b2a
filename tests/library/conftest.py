import pytest

from paravent.table.storage.database import connect
from tests.api.client import in_process, open_table
from tests.library.books import Library, book


@pytest.fixture(scope="package")
def server():
    with in_process() as client:
        yield client


@pytest.fixture
def http(server):
    """Making an application is slow, so each test has the same one, with an empty data folder."""
    server.app.state.club.restore(connect(None))
    return server


@pytest.fixture
def game():
    return "imputrescibles"


@pytest.fixture
def gm(http, game):
    return open_table(http, game)


@pytest.fixture
def library(http, game):
    library = Library(http, game)
    library.add(**book(game))
    return library
