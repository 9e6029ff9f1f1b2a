from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tests.browser.fingers import Unhurried
from tests.browser.stage import LastingWorkers, Stage, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def workers():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        yield LastingWorkers(pool)


@pytest.fixture
def stage(browser, tmp_path, workers):
    with Stage(Unhurried(browser), tmp_path, workers) as stage:
        yield stage
    assert stage.errors == []


@pytest.fixture
def hasty(browser, tmp_path, workers):
    """A stage where taps come at the speed that the test sends them."""
    with Stage(browser, tmp_path, workers) as stage:
        yield stage
    assert stage.errors == []
