import json
import shlex
from dataclasses import dataclass

import pytest

from paravent.cli import dispatch, main
from paravent.cli.output import refusals


@dataclass
class Answer:
    status: int
    out: str
    err: str
    code: str | None

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "TTY_COMPATIBLE", "PARAVENT_HOST_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def paravent(capsys, monkeypatch):
    """Runs a command line in this process. Further arguments are added to it unsplit."""

    def run(line, *more):
        codes = []

        def report(terminal, error, command):
            codes.append(error.code)
            refusals.report(terminal, error, command)

        monkeypatch.setattr(dispatch, "report", report)
        status = main([*shlex.split(line), *map(str, more)])
        return Answer(status, *capsys.readouterr(), codes[0] if codes else None)

    return run
