"""Lays out Windows' Python, Paravent and its dependencies, without what Paravent never uses."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from paravent.language import LANGUAGES
from tools.bundle.workshop import (
    MINGW,
    PACKAGES,
    PROGRAM,
    PYTHON,
    PYTHON_DLL,
    SOURCES,
    VERSION,
    WINDOWS_PYTHON,
    linux_python,
    run,
)

_UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "_test*", "*_test.pyd", "xxlimited*", "*.ico", "*.pdb"),
    *("ensurepip", "venv", "idlelib", "pydoc_data", "tkinter", "_tkinter.pyd", "turtle*"),
)
_PART_OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|combase|crypt32|gdi32|iphlpapi|kernel32|msvcrt|ntdll"
    r"|ole32|oleaut32|propsys|psapi|rpcrt4|secur32|shell32|ucrtbase|user32|userenv|version|winmm|ws2_32)\.dll"
)


def add_python() -> None:
    shutil.rmtree(PROGRAM, ignore_errors=True)
    for folder in ("Lib", "DLLs"):
        shutil.copytree(WINDOWS_PYTHON / folder, PROGRAM / folder, ignore=_UNUSED)
    shutil.copy(WINDOWS_PYTHON / "python.exe", PROGRAM)


def add_packages() -> None:
    """With uv, since pip would choose the dependencies that Linux needs."""
    with TemporaryDirectory() as wheels:
        linux_python("-m", "pip", "wheel", "--quiet", "--no-deps", "-w", wheels, ".", PARAVENT_PLAIN="1")
        linux_python(
            *("-m", "uv", "pip", "install", "--quiet", "--target", PACKAGES, "--link-mode", "copy"),
            *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
            *("--only-binary", ":all:", "--constraint", "constraints.txt"),
            *Path(wheels).iterdir(),
        )
    shutil.rmtree(PACKAGES / "bin")
    for locale in (PACKAGES / "babel" / "locale-data").glob("*.dat"):
        if locale.stem not in ("root", *LANGUAGES):
            locale.unlink()


def add_launcher(pictures: Path) -> None:
    shutil.copy(SOURCES / "start.py", PACKAGES)
    numbers = VERSION.replace(".", ",")
    with TemporaryDirectory() as folder:
        Path(folder, "version.h").write_text(
            f'#define VERSION "{VERSION}"\n#define VERSION_NUMBERS {numbers}\n'
        )
        resources = Path(folder, "resources.o")
        run(
            f"{MINGW}-windres",
            "-I",
            folder,
            "-I",
            pictures,
            "-I",
            SOURCES,
            SOURCES / "launcher.rc",
            resources,
        )
        run(
            *(f"{MINGW}-gcc", "-municode", "-mwindows", "-s", "-I", WINDOWS_PYTHON / "include"),
            # The stack of `python.exe`, which Python's limits on recursion count on.
            "-Wl,--stack,4000000",
            *(SOURCES / "launcher.c", resources, WINDOWS_PYTHON / PYTHON_DLL, "-o", PROGRAM / "Paravent.exe"),
        )


def add_libraries() -> None:
    """Every DLL that something here imports. Wine has its own copy of several, and would hide their lack."""
    folders = WINDOWS_PYTHON / "Library" / "bin", WINDOWS_PYTHON
    offered = {file.name.lower(): file for folder in folders for file in folder.glob("*.dll")}
    unread = [file for file in PROGRAM.rglob("*") if file.suffix in (".exe", ".dll", ".pyd")]
    present = {file.name.lower() for file in unread}
    while unread:
        imported = set(re.findall(r"DLL Name: (\S+)", run(f"{MINGW}-objdump", "-p", *unread)))
        wanted = {name for name in map(str.lower, imported) if not _PART_OF_WINDOWS.fullmatch(name)} - present
        if lacking := wanted - offered.keys():
            raise SystemExit(
                f"Neither conda-forge's Python nor, as far as is known here, Windows has {lacking}."
            )
        unread = [Path(shutil.copy(offered[name], PROGRAM)) for name in wanted]
        present |= wanted


def add_bytecode() -> None:
    """Or else the first start would take long, with nothing on the screen."""
    linux_python(
        *("-m", "compileall", "-q", "-f", "-j0", "--invalidation-mode", "unchecked-hash"),
        *("-s", PROGRAM, PROGRAM / "Lib"),
    )


def isolate() -> None:
    """From any other Python of the computer: its variables, its registry keys and its packages."""
    (PROGRAM / PYTHON_DLL).with_suffix("._pth").write_text("DLLs\nLib\nLib\\site-packages\n")
