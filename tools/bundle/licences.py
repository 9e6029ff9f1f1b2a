"""Gathers, into one file, the licences of all that the installer holds."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import Any

from tools.bundle.standard_texts import standard_texts
from tools.bundle.workshop import (
    HERE,
    LINUX_PYTHON,
    PACKAGES,
    PROGRAM,
    PYTHON,
    WINDOWS_PYTHON,
    WORK,
    linux_python,
)

_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_OPERATORS = {"AND", "OR", "WITH"}
# Words of a font's notice, and the licences that they call for. Bitstream's notice is its whole licence.
_FONT_LICENCES = {
    "SIL Open Font License, Version 1.1": ("OFL-1.1",),
    "GUST Font License": ("LicenseRef-scancode-gust-font-1.0", "LPPL-1.3c"),
    "GPL3+FE": ("GPL-3.0-only", "Font-exception-2.0"),
    "Bitstream Vera Fonts Copyright": (),
}


def write_licences() -> Path:
    file = WORK / "licences.txt"
    parts = (f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in _all())
    file.write_text("\n\n".join(parts), encoding="utf-8-sig", newline="\r\n")
    return file


def _all() -> Iterator[tuple[str, str]]:
    for package in sorted(distributions(path=[str(PACKAGES)]), key=lambda x: (x.name != "paravent", x.name)):
        yield _of_a_wheel(package)
    fonts = _fonts()
    for notice, names in fonts.items():
        yield f"Fonts in typst: {', '.join(names)}", notice
    yield from standard_texts(
        {*_licences_of_crates(), *(x for each in fonts for x in _licences_of_a_font(each))}
    )
    yield from _of_python()
    [mypy] = distributions(name="mypy", path=[str(LINUX_PYTHON / f"lib/python{PYTHON}/site-packages")])
    yield "mypyc, whose runtime is in the compiled rules", _of_a_wheel(mypy)[1]
    yield "mingw-w64, whose runtime is in what it compiled", _of_debian("mingw-w64-common")
    yield "NSIS, the installer", _of_debian("nsis-common")


def _of_a_wheel(package: Distribution) -> tuple[str, str]:
    files = [Path(str(file.locate())) for file in package.files or ()]
    notices = [file for file in files if _NOTICE.search(file.name) and file.suffix not in (".py", ".pyi")]
    stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
    if not (texts := [*map(_read, notices)] or stated):
        raise SystemExit(f"{package.name} names no licence.")
    crates = [_crates(file) for file in files if file.name.endswith(".cyclonedx.json")]
    return f"{package.name} {package.version}", "\n\n".join(texts + crates)


def _crates(bill_of_materials: Path) -> str:
    lines = (
        f"{part['name']} {part.get('version', '')}: "
        + ", ".join(map(_named, part.get("licenses", ())))
        + (f". By {part['author']}" if "author" in part else "")
        for part in _parts(bill_of_materials)
    )
    return "\n  ".join(("It is built from these, whose licences are given in full below:", *lines))


def _parts(bill_of_materials: Path) -> list[dict[str, Any]]:
    return list(json.loads(_read(bill_of_materials))["components"])


def _licences_of_crates() -> set[str]:
    parts = (part for file in PACKAGES.rglob("*.cyclonedx.json") for part in _parts(file))
    expressions = " ".join(_named(licence) for part in parts for licence in part.get("licenses", ()))
    return set(re.findall(r"[^\s()]+", expressions)) - _OPERATORS


def _fonts() -> dict[str, list[str]]:
    [binary] = (PACKAGES / "typst").glob("*.pyd")
    if not (fonts := json.loads(linux_python(HERE / "font_notices.py", binary))):
        raise SystemExit(f"No font was found in {binary}.")
    return dict(fonts)


def _licences_of_a_font(notice: str) -> tuple[str, ...]:
    for words, licences in _FONT_LICENCES.items():
        if words in notice:
            return licences
    raise SystemExit(f"A font of Typst's has a licence that is not known here:\n{notice}")


def _named(licence: dict[str, Any]) -> str:
    return str(licence.get("expression") or licence["license"].get("id") or licence["license"]["name"])


def _of_python() -> Iterator[tuple[str, str]]:
    """conda-forge's packages that gave a library."""
    shipped = {file.name for file in PROGRAM.glob("*.dll")}
    for file in sorted((WINDOWS_PYTHON / "conda-meta").glob("*.json")):
        package = json.loads(_read(file))
        if shipped & {Path(name).name for name in package["files"]}:
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            notices = [x for x in sorted(folder.rglob("*")) if x.is_file()]
            texts = [_read(x) for x in notices if x.suffix.lower() not in (".rtf", ".docx")]
            yield f"{package['name']} {package['version']}", "\n\n".join([package["license"], *texts])


def _of_debian(package: str) -> str:
    file = Path("/usr/share/doc", package, "copyright")
    if not file.exists():
        raise SystemExit(f"The installer must hold {file}, which comes with Debian's {package}.")
    return _read(file)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
