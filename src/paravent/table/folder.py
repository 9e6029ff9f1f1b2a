"""The data folder: one database, its backups, one host key, and one server at a time."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from paravent.table import restoring
from paravent.table.backups import Backups, Occasion
from paravent.table.club import Club
from paravent.table.database import MIGRATIONS, checked_version, connect
from paravent.table.errors import DamagedError, StorageError
from paravent.table.tokens import new_token
from paravent.table.words import t


def usual_folder() -> Path:
    return user_data_path("paravent", appauthor=False)


def database_in(folder: Path) -> Path:
    return folder / "paravent.sqlite3"


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with ExitStack() as stack:
        with _using(folder):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            stack.enter_context(FileLock(folder / "paravent.lock", timeout=0))
        yield


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise StorageError(t("folder-in-use", folder=str(folder))) from None
    except OSError as error:
        raise StorageError(t("unusable-folder", folder=str(folder), cause=error.strerror)) from error


@contextmanager
def open_club(folder: Path, host_key: str | None = None) -> Iterator[Club]:
    """Checks the database and backs it up, and only then migrates it."""
    backups = Backups(database_in(folder))
    with _locked(folder):
        if version := checked_version(backups.database):
            backups.take(Occasion.MIGRATION if version < len(MIGRATIONS) else Occasion.START)
        with closing(connect(backups.database)) as connection:
            with _using(folder):
                host_key = host_key or _stored_key(folder / "host.key")
            yield Club(connection, host_key, backups)


def restore_folder(folder: Path, backup: Path) -> None:
    """With no server running. A database too damaged to back up is set aside, not erased."""
    backups = Backups(database_in(folder))
    with _locked(folder), closing(restoring.read_backup(backup)) as past:
        try:
            if checked_version(backups.database):
                backups.take(Occasion.RESTORE, sparing=backup)
        except DamagedError:
            with _using(folder):
                for file in folder.glob(f"{backups.database.name}*"):
                    file.rename(folder / f"damaged-{datetime.now(UTC):%Y-%m-%d_%H-%M-%S}-{file.name}")
        with closing(connect(backups.database)) as connection:
            restoring.overwrite(connection, past)


def _stored_key(file: Path) -> str:
    if file.exists() and (key := file.read_text(encoding="utf-8", errors="replace").strip()):
        return key
    key = new_token()
    with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as stream:
        stream.write(key)
        stream.flush()
        os.fsync(stream.fileno())
    return key
