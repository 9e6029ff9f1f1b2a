"""Files that only their owner may read, whatever the folder around them allows."""

from contextlib import suppress
from pathlib import Path


def private_file(file: Path) -> Path:
    """Created empty if need be, so that nobody else can open it before it is filled."""
    if not file.exists():
        file.touch(0o600)
    restrict(file)
    return file


def restrict(*paths: Path) -> None:
    for path in paths:
        # FAT, for one, has no permissions to set.
        with suppress(OSError):
            path.chmod(0o700 if path.is_dir() else 0o600)
