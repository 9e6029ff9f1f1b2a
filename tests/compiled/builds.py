import os

import pytest

from paravent import compiled


def require_a_build():
    """Skips a test that needs the checkout's rules compiled, except in CI, where it fails."""
    if not compiled.is_in_use():
        log = compiled.current_build() / "build.log"
        cause = log.read_text(errors="replace") if log.exists() else "`./run` compiles them."
        if os.environ.get("PARAVENT_MUST_COMPILE"):
            pytest.fail(f"The rules are not compiled.\n{cause}")
        pytest.skip("the rules are not compiled")
