from functools import cache

import pytest

from tests.compiled.builds import require_a_build
from tests.installed.installing import ROOT, build_wheel


@pytest.fixture(scope="session")
def wheel_of(tmp_path_factory):
    @cache
    def wheel_of(form):
        if form == "plain":
            return build_wheel(ROOT, tmp_path_factory.mktemp("wheel"), PARAVENT_PLAIN="1")
        # The wheel takes the checkout's own build. `tests/compiled` has one that compiles for itself.
        require_a_build()
        return build_wheel(ROOT, tmp_path_factory.mktemp("wheel"))

    return wheel_of


@pytest.fixture(scope="module", params=["plain", "compiled"])
def form(request):
    return request.param


@pytest.fixture(scope="module")
def wheel(wheel_of, form):
    return wheel_of(form)
