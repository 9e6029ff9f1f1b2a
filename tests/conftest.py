import pytest
from hypothesis import HealthCheck, settings

from paravent.language import catalogue

settings.register_profile(
    "seeded", derandomize=True, max_examples=60, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def faulty_messages_fail(monkeypatch):
    def fail(text, fault):
        raise AssertionError(f"{text.id}: {fault}")

    monkeypatch.setattr(catalogue, "report_fault", fail)
