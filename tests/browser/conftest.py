import pytest

from tests.browser.fingers import Unhurried
from tests.browser.stage import Stage, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def stage(browser, tmp_path):
    with Stage(Unhurried(browser), tmp_path) as stage:
        yield stage
    assert stage.errors == []


@pytest.fixture
def hasty(browser, tmp_path):
    """A stage where taps come at the speed that the test sends them."""
    with Stage(browser, tmp_path) as stage:
        yield stage
    assert stage.errors == []
