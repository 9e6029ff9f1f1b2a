"""Paravent in an environment of its own, away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from tests.api.client import HOST_KEY

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PARAVENT_PLAIN")},
    "PARAVENT_HOST_KEY": HOST_KEY,
}
# As in `tests/conftest.py`: a message that is missing must fail, not show as its id.
STRICT_MESSAGES = """
from paravent.language import catalogue

def fail(text, fault):
    raise AssertionError(f"{text.id}: {fault}")

catalogue.report_fault = fail
"""


def run(*command, cwd=None, status=0, **variables):
    environment = ENVIRONMENT | variables
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def pip(*arguments, **variables):
    run(sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments, **variables)


def build_wheel(project, folder, **variables):
    pip("wheel", "--no-deps", "--wheel-dir", folder, project, **variables)
    return next(folder.glob("*.whl"))


class Installation:
    def __init__(self, folder, *requirements, **variables):
        self.folder = folder
        venv.create(folder, symlinks=True)
        self.python, self.program = folder / "bin" / "python", folder / "bin" / "paravent"
        pip("--python", self.python, "install", "--no-deps", *requirements, **variables)
        self.packages = Path(self.evaluate("sysconfig", "sysconfig.get_path('purelib')"))
        # Lends the dependencies. Python reads no `.pth` file in a folder added so, such as the checkout's.
        lent = [sysconfig.get_path("purelib"), sysconfig.get_path("platlib"), "import strict_messages"]
        (self.packages / "lent.pth").write_text("\n".join(lent))
        (self.packages / "strict_messages.py").write_text(STRICT_MESSAGES)

    def evaluate(self, module, expression):
        return run(self.python, "-c", f"import {module}; print({expression})", cwd=self.folder).strip()

    def paravent(self, *arguments, status=0):
        return run(self.program, *arguments, cwd=self.folder, status=status)

    def form(self):
        return "compiled" if json.loads(self.paravent("--version", "--json"))["compiled"] else "plain"

    @contextmanager
    def serving(self):
        """A client that has followed the GM's link."""
        command = [self.program, "--json", "--no-browser", "--port", "0", "--data", "tables"]
        with subprocess.Popen(command, cwd=self.folder, env=ENVIRONMENT, stdout=subprocess.PIPE) as process:
            try:
                link = urlsplit(json.loads(process.stdout.readline())["gm_link"])
                with httpx.Client(base_url=f"http://{link.netloc}", trust_env=False, timeout=60) as http:
                    http.get(link.path)
                    yield http
            finally:
                process.terminate()
