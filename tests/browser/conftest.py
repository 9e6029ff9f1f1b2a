import pytest

from tests.browser.stage import Stage, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def stage(browser, tmp_path):
    with Stage(browser, tmp_path) as stage:
        yield stage
    assert stage.errors == []
