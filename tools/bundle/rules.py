"""The rules, compiled by mingw-w64. They are shipped only once they have played as the plain ones do."""

import shlex
import shutil
import sys

from paravent import compiled
from tools.bundle.wine import new_windows, on_windows
from tools.bundle.workshop import (
    MINGW,
    PACKAGES,
    PROGRAM,
    PYTHON,
    PYTHON_DLL,
    WINDOWS_PYTHON,
    WORK,
    FailureError,
    linux_python,
    run,
)

_SUFFIX = f".cp{PYTHON.replace('.', '')}-win_amd64.pyd"
_BUILDS = WORK / "compiled"
_SHIPPED = PACKAGES / "paravent" / compiled.BUILDS.name


def add_compiled_rules() -> str | None:
    """Why the installer must do without them, if it must."""
    if not compiled.is_wanted():
        return "PARAVENT_PLAIN is set"
    build = _BUILDS / compiled.build_name(compiled.listed(), compiled.sources(), _SUFFIX)
    if not (build / f"{compiled.LIBRARY}{_SUFFIX}").exists() and not _compiles():
        return f"mingw-w64 failed, as {build / 'build.log'} tells"
    shutil.copytree(build, _SHIPPED / build.name, ignore=shutil.ignore_patterns("*.log"))
    try:
        _compare_both_forms()
    except FailureError as failure:
        shutil.rmtree(_SHIPPED)
        return f"the two forms did not agree under Wine:\n{failure}"
    return None


def _compiles() -> bool:
    headers, library = (shlex.quote(str(WINDOWS_PYTHON / name)) for name in ("include", PYTHON_DLL))
    try:
        linux_python(
            *("tools/compiling/build_rules.py", "--into", _BUILDS),
            CC=f"{MINGW}-gcc",
            CFLAGS=f"-I{headers} -DNDEBUG -fno-strict-overflow",
            LDSHARED=f"{MINGW}-gcc -shared -s -static-libgcc {library}",
            SETUPTOOLS_EXT_SUFFIX=_SUFFIX,
        )
    except FailureError:
        return False
    return True


def _compare_both_forms() -> None:
    """By the tests that compare them on Linux."""
    with new_windows() as wine:
        for form, is_plain in (("compiled", "0"), ("plain", "1")):
            command = (
                PROGRAM / "python.exe",
                "-B",
                "-m",
                "tests.compiled.playing",
                on_windows(wine.drive / form),
            )
            wine.run(*command, PARAVENT_PLAIN=is_plain, PYTHONHASHSEED="0")
        run(
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "tests/compiled/test_both_forms.py",
            PARAVENT_PLAYED=str(wine.drive),
        )
