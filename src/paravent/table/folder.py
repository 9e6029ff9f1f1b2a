"""The data folder: one database, one host key, and one server at a time."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from paravent.table.club import Club
from paravent.table.database import connect
from paravent.table.errors import StorageError
from paravent.table.tokens import new_token
from paravent.table.words import t


@contextmanager
def open_club(folder: Path, host_key: str | None = None) -> Iterator[Club]:
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            stack.enter_context(FileLock(folder / "paravent.lock", timeout=0))
            connection = stack.enter_context(closing(connect(folder / "paravent.sqlite3")))
            host_key = host_key or _stored_key(folder / "host.key")
        except Timeout:
            raise StorageError(t("folder-in-use", folder=str(folder))) from None
        except OSError as error:
            raise StorageError(t("unusable-folder", folder=str(folder), cause=error.strerror)) from error
        yield Club(connection, host_key)


def _stored_key(file: Path) -> str:
    if file.exists() and (key := file.read_text(encoding="utf-8", errors="replace").strip()):
        return key
    key = new_token()
    with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as stream:
        stream.write(key)
        stream.flush()
        os.fsync(stream.fileno())
    return key
