"""Runs Typst in a process that ends with its PDF: it keeps the memory it used, and aborts when short of it.

This stands outside `printing` because that process imports it, and should not have to load the engine.
"""

import signal
import sys
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

MOST_SECONDS, MOST_MEGABYTES = 60, 1500
_PDF, _FAULT = "typeset.pdf", "fault.txt"


def typeset(root: Path, template: str, *, with_system_fonts: bool) -> bytes | None:
    """`None` if it had to be stopped. A faulty template raises."""
    # Spawned, not forked: a fork would inherit the server's sockets and its lock on the folder.
    arguments = root, template, with_system_fonts, MOST_MEGABYTES
    process = get_context("spawn").Process(target=_compile, args=arguments, daemon=True)
    process.start()
    try:
        process.join(MOST_SECONDS)
    finally:
        process.kill()
        process.join()
    if (root / _FAULT).exists():
        raise RuntimeError((root / _FAULT).read_text(encoding="utf-8"))
    return None if process.exitcode else (root / _PDF).read_bytes()


def _compile(root: Path, template: str, with_system_fonts: bool, megabytes: int) -> None:
    import typst

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 1_000_000,) * 2)
    try:
        typst.compile(root / template, root / _PDF, root, ignore_system_fonts=not with_system_fonts)
    except typst.TypstError as fault:
        (root / _FAULT).write_text(str(fault), encoding="utf-8")
