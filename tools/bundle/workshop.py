"""Where the installer is made, and with what."""

import os
import subprocess
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SOURCES = HERE / "windows"
WORK = ROOT / "build"
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
INSTALLER = ROOT / "dist" / f"Paravent-{VERSION}-setup.exe"

PYTHON = "3.13"
PYTHON_DLL = f"python{PYTHON.replace('.', '')}.dll"
MINGW = "x86_64-w64-mingw32"

WINDOWS_PYTHON = WORK / f"windows-{PYTHON}"
LINUX_PYTHON = WORK / f"linux-{PYTHON}"
"""The same version, since bytecode and the C that mypyc writes each suit only one."""
PROGRAM = WORK / "program"
"""What the installer unpacks."""
PACKAGES = PROGRAM / "Lib" / "site-packages"


class FailureError(Exception):
    """Of a tool, with all that it said."""


def run(*command: str | Path, **variables: str) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise FailureError(f"{' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def linux_python(*arguments: str | Path, **variables: str) -> str:
    return run(LINUX_PYTHON / "bin" / "python", *arguments, **variables)


def fetch_pythons() -> None:
    WORK.mkdir(exist_ok=True)
    for prefix, platform in ((WINDOWS_PYTHON, "win-64"), (LINUX_PYTHON, "linux-64")):
        # Made anew each time, from the cache, so that an installer holds the latest fixes.
        run(
            *(
                "micromamba",
                "create",
                "--yes",
                "--quiet",
                "--root-prefix",
                WORK / "mamba",
                "--prefix",
                prefix,
            ),
            *("--platform", platform, "--override-channels", "--channel", "conda-forge"),
            *(f"python={PYTHON}", "pip"),
        )
    linux_python(
        *("-m", "pip", "install", "--no-compile"),
        *("-c", "constraints.txt", "-r", "tools/compiling/requirements.txt", "uv", "fonttools"),
    )
