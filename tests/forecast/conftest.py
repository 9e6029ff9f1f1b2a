import pytest

from paravent.forecast.workers import Workers


@pytest.fixture(scope="session")
def workers():
    pool = Workers(2)
    yield pool
    pool.close()
