import os
from itertools import count
from random import Random

import pytest

from paravent.web.http.limits import Limits
from tests.api.client import in_process


@pytest.fixture(scope="module")
def http():
    with in_process() as client:
        # A second passes at each look, so that no limit stands between the fuzz and the code.
        client.app.state.limits = Limits(count().__next__)
        yield client


@pytest.fixture
def random(request):
    """Seeded. Another `FUZZ_SEED` tries other inputs."""
    return Random(request.node.name + os.environ.get("FUZZ_SEED", ""))
