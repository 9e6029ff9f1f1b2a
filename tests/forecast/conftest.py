import pytest

from paravent.forecast.workers import Workers
from tests.api.client import in_process


@pytest.fixture(scope="session")
def workers():
    pool = Workers(2)
    yield pool
    pool.close()


@pytest.fixture(scope="module")
def http():
    with in_process() as client:
        yield client
