"""Imports the modules that `compiled.txt` lists from a build of these very sources, where there is one.

`tools/compiling` makes the builds. It runs this file on its own, so this imports the standard library alone.
"""

import os
import sys
from collections.abc import Mapping
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).parent
BUILDS = PACKAGE / "_compiled"
LIBRARY = "paravent__mypyc"
"""It holds all the compiled code. Each module's own extension only calls it."""
SUFFIX = EXTENSION_SUFFIXES[0]
_LAYERS = ("language", "dice", "engine", "games", "forecast")


def is_wanted() -> bool:
    return os.environ.get("PARAVENT_PLAIN", "") in ("", "0")


def listed() -> list[str]:
    """The names of the modules to compile."""
    return [
        ".".join(("paravent", *file.parent.relative_to(PACKAGE).parts, *line.removesuffix(".py").split("/")))
        for file in (PACKAGE / "compiled.txt", *sorted(PACKAGE.glob("games/*/compiled.txt")))
        for line in map(str.strip, file.read_text(encoding="utf-8").splitlines())
        if line and not line.startswith("#")
    ]


def sources() -> dict[str, bytes]:
    """All that mypyc is shown: compiled code holds the constants and trusts the types of what it imports."""
    files = [PACKAGE / "compiled.py", *(x for layer in _LAYERS for x in (PACKAGE / layer).rglob("[!.]*.py"))]
    return {file.relative_to(PACKAGE).as_posix(): file.read_bytes() for file in files}


def build_name(modules: list[str], sources: Mapping[str, bytes], suffix: str = SUFFIX) -> str:
    """A build's folder is named after what it was made from, so a stale one is never found."""
    from hashlib import sha256

    digests = sorted((name, sha256(source).digest()) for name, source in sources.items())
    return sha256(repr((suffix, modules, digests)).encode()).hexdigest()[:16]


def current_build() -> Path:
    """It may not exist, and holds no library if the compiler failed."""
    return BUILDS / build_name(listed(), sources())


def install() -> None:
    if is_wanted() and BUILDS.is_dir():
        sys.meta_path.insert(0, _Finder())


def is_in_use() -> bool:
    return any(isinstance(finder, _Finder) for finder in sys.meta_path) and _loaded_build() is not None


class _Finder:
    def __init__(self) -> None:
        self._listed = frozenset(listed())

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # A plain roll imports none of them, and so never waits for the sources to be read.
        build = _loaded_build() if name in self._listed else None
        return _spec(build, name) if build else None


@cache
def _loaded_build() -> Path | None:
    """Settled once, since compiled modules do not work with plain copies of each other."""
    try:
        build = current_build()
        spec = _spec(build, LIBRARY)
        library = sys.modules[LIBRARY] = module_from_spec(spec)
        _Loader(LIBRARY, str(spec.origin)).exec_module(library)
    except (ImportError, OSError):
        return None
    return build


def _spec(build: Path, name: str) -> ModuleSpec:
    file = str(build / f"{name}{SUFFIX}")
    return ModuleSpec(name, _Loader(name, file), origin=file)


class _Loader(ExtensionFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        """Puts `__file__` among the sources, beside their data. mypyc derives it from the library's own."""
        super().exec_module(module)
        module.__file__ = f"{PACKAGE.parent.joinpath(*self.name.split('.'))}{SUFFIX}"
