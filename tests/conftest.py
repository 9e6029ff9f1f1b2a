import gc
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from paravent.language import catalogue
from paravent.web.dialogs import creating
from tests.api.client import in_process, open_table

settings.register_profile(
    "seeded", derandomize=True, max_examples=60, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector would otherwise walk every loaded module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def faulty_messages_fail(monkeypatch):
    def fail(text, fault):
        raise AssertionError(f"{text.id}: {fault}")

    monkeypatch.setattr(catalogue, "report_fault", fail)


@pytest.fixture(autouse=True)
def surprises_are_seeded(monkeypatch):
    seeded = Random(1)
    monkeypatch.setattr(creating, "Random", lambda: seeded)


@pytest.fixture(scope="module")
def http():
    with in_process() as client:
        yield client


@pytest.fixture
def gm(http):
    return open_table(http, "imputrescibles")
