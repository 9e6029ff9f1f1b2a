"""Compiles this clone's rules, or fails. With `--is-due`, only says whether to try.

To compile for another platform, set setuptools' variables, such as `CC` and `SETUPTOOLS_EXT_SUFFIX`.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

HERE = Path(__file__).resolve().parent
# Importing it would import all of Paravent, whose dependencies are not there when a wheel is built.
compiled = SimpleNamespace(**run_path(str(HERE.parents[1] / "src" / "paravent" / "compiled.py")))
SUFFIX = os.environ.get("SETUPTOOLS_EXT_SUFFIX", compiled.SUFFIX)


def is_due() -> bool:
    """A failure leaves its folder too, so that it is not met again at each start."""
    return compiled.is_wanted() and not compiled.current_build().exists()


def has_succeeded(build: Path) -> bool:
    return (build / f"{compiled.LIBRARY}{SUFFIX}").exists()


def build_in(builds: Path) -> Path:
    """Gives the new build, which takes the place of all the others. It holds a log, whatever happened."""
    modules, sources = compiled.listed(), compiled.sources()
    build = builds / compiled.build_name(modules, sources, SUFFIX)
    builds.mkdir(exist_ok=True)
    earlier = list(builds.glob("[!.]*"))
    # Hidden until it is whole, and on the same disk, so that it appears all at once.
    with TemporaryDirectory(prefix=".", dir=builds) as scratch:
        made = Path(scratch) / "made"
        made.mkdir()
        _compile(modules, sources, made)
        for each in earlier:
            shutil.rmtree(each, ignore_errors=True)
        if not build.exists():
            made.rename(build)
    return build


def _compile(modules: list[str], sources: dict[str, bytes], made: Path) -> None:
    """From a copy: the build then depends on nothing else, not even on an edit made meanwhile."""
    with TemporaryDirectory() as folder, (made / "build.log").open("wb") as log:
        for name, source in {"__init__.py": b"", **sources}.items():
            file = Path(folder, "paravent", name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(source)
        command = [sys.executable, HERE / "run_mypyc.py", *modules]
        if subprocess.run(command, cwd=folder, stdout=log, stderr=log).returncode == 0:
            extensions = Path(folder, "extensions")
            for file in extensions.rglob(f"*{SUFFIX}"):
                shutil.move(file, made / ".".join(file.relative_to(extensions).parts))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--is-due"]:
            sys.exit(not is_due())
        case ["--into", builds]:
            sys.exit(not has_succeeded(build_in(Path(builds))))
        case _:
            sys.exit(not has_succeeded(build_in(compiled.BUILDS)))
