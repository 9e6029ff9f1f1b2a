"""What only a process of its own can show."""

import os
import subprocess
import sys

import pytest


def python(*arguments, stdout=subprocess.PIPE, **variables):
    environment = {**os.environ, **variables}
    return subprocess.run(
        [sys.executable, *arguments], stdout=stdout, stderr=subprocess.PIPE, env=environment, timeout=60
    )


def test_a_plain_roll_loads_nothing_heavy():
    script = "import sys, paravent.cli; paravent.cli.main(['roll', '2d6']); print(*sys.modules)"
    loaded = set(python("-c", script).stdout.decode().split())
    assert "paravent.dice" in loaded
    assert not loaded & {"pydantic", "fastapi", "uvicorn", "jinja2", "fluent.runtime", "paravent.engine"}


def test_a_refusal_is_status_2_with_no_traceback():
    done = python("-m", "paravent", "roll", "2d")
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"2d" in done.stderr
    assert b"Traceback" not in done.stderr


def test_an_ascii_terminal_gets_lookalikes():
    done = python("-m", "paravent", "roll", "1d6 dégâts", "--dice", "5", PYTHONIOENCODING="ascii")
    assert b"degats" in done.stdout
    assert done.stdout.count(b"o") == 5


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_closed_pipe_is_quiet(flags):
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "paravent", "odds", "2d6", *flags, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
