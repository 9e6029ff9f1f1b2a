"""Turns an installation into a working one of an older version, which costs far less than building one."""

from pathlib import Path

from tools.bundle.workshop import PYTHON_DLL, VERSION

OLDER = "0.0.1"
_PYTHON = Path(PYTHON_DLL).stem
# As long as ours, to fit in the binaries. With digits, Python would refuse the extensions that name it.
_OLDER_PYTHON = "python3xx"


def make_older(program: Path) -> None:
    packages = program / "Lib/site-packages"
    record = (packages / f"paravent-{VERSION}.dist-info").rename(packages / f"paravent-{OLDER}.dist-info")
    _replace(record / "METADATA", f"Version: {VERSION}", f"Version: {OLDER}")
    _give_modules_since_dropped(packages)
    for binary in (x for x in program.rglob("*") if x.suffix in (".exe", ".dll", ".pyd")):
        _replace(binary, f"{_PYTHON}.", f"{_OLDER_PYTHON}.")
    for file in list(program.glob(f"{_PYTHON}.*")):
        file.rename(file.with_stem(_OLDER_PYTHON))


def _give_modules_since_dropped(packages: Path) -> None:
    (packages / "dropped_dependency.py").write_text("")
    # Left behind, this package would be imported in place of `desktop.py`.
    (package := packages / "paravent/desktop").mkdir()
    source = package.with_suffix(".py").rename(package / "__init__.py")
    with source.open("a", encoding="utf-8") as file:
        file.write("import dropped_dependency\n")


def _replace(file: Path, old: str, new: str) -> None:
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
