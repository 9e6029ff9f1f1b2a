"""The data folder: one database, its backups, one host key, and one server at a time."""

import logging
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from paravent.language import Text
from paravent.table.club import Club
from paravent.table.errors import DamagedError, StorageError
from paravent.table.storage import restoring, safe_folders
from paravent.table.storage.backups import Backups, Occasion
from paravent.table.storage.database import MIGRATIONS, checked_version, connect
from paravent.table.storage.image_files import ImageFiles, digests_in
from paravent.table.storage.losses import losses
from paravent.table.storage.privacy import private_file, restrict
from paravent.table.tokens import new_token
from paravent.table.words import t

_LOCK, _KEY = "paravent.lock", "host.key"


def usual_folder() -> Path:
    """The first time, it takes a copy of the data last used in a former place."""
    folder = safe_folders.usual_place()
    databases = [file for file in map(database_in, safe_folders.former_places()) if file.exists()]
    if databases and not folder.exists():
        _bring_over(max(databases, key=lambda file: file.stat().st_mtime).parent, folder)
    return folder


def _bring_over(former: Path, folder: Path) -> None:
    unfinished = folder.with_suffix(".partial")
    with _locked(former), _using(folder):
        shutil.rmtree(unfinished, ignore_errors=True)
        # The usual `copy2` crashes Wine 8, where the Windows installer is checked.
        shutil.copytree(former, unfinished, ignore=shutil.ignore_patterns(_LOCK), copy_function=shutil.copy)
        unfinished.rename(folder)


def database_in(folder: Path) -> Path:
    return folder / "paravent.sqlite3"


@contextmanager
def open_club(folder: Path, host_key: str | None = None) -> Iterator[Club]:
    """Checks the database and backs it up, and only then migrates it. Leaving backs it up again."""
    backups = Backups(database_in(folder))
    with _locked(folder):
        version = checked_version(backups.database)
        if not version and backups.listed():
            raise DamagedError(t("lost-database", file=str(backups.database), backups=str(backups.folder)))
        _tidy(backups)
        occasion = Occasion.MIGRATION if version < len(MIGRATIONS) else Occasion.START
        failure = _try_to_back_up(backups, occasion) if version else None
        with _using(folder):
            host_key = host_key or stored_key(folder)
            private_file(backups.database)
        with closing(connect(backups.database)) as connection:
            club = Club(connection, host_key, backups)
            club.backup_failure, club.folder_warning = failure, safe_folders.warning_for(folder.resolve())
            club.sweep()
            club.images.take_from(backups.images, used := digests_in(connection))
            if not failure:
                club.images.keep_only(used)
            backups.discard_unused_images()
            club.checkpoint()
            try:
                yield club
            finally:
                club.checkpoint()
                if not club.is_empty and (failure := _try_to_back_up(backups, Occasion.STOP)):
                    logging.getLogger(__name__).warning(failure.render("fr"))


@contextmanager
def glance_at_club(folder: Path) -> Iterator[Club]:
    """A copy to read, so that it works beside a running server. With no database, it is empty."""
    safe_folders.refuse_a_share(folder.resolve())
    database = database_in(folder)
    with restoring.snapshot(database) if checked_version(database) else closing(connect(None)) as present:
        yield Club(present, new_token())


def restore_folder(folder: Path, backup: Path, agrees: Callable[[list[Text]], bool] = lambda _: True) -> bool:
    """With no server running, once the losses are agreed to. A damaged database is set aside, not erased."""
    backups = Backups(database_in(folder))
    with _locked(folder), restoring.read_backup(backup) as past:
        try:
            is_sound = bool(checked_version(backups.database))
        except DamagedError:
            is_sound = False
        with restoring.snapshot(backups.database) if is_sound else closing(connect(None)) as present:
            if not agrees(losses(present, past)):
                return False
        _tidy(backups)
        if is_sound:
            backups.take(Occasion.RESTORE)
        with _using(folder):
            if not is_sound:
                stamp = f"{datetime.now(UTC):%Y-%m-%d_%H-%M-%S_%f}"
                for file in _with_its_companions(backups.database):
                    file.rename(folder / f"damaged-{stamp}-{file.name}")
            private_file(backups.database)
        ImageFiles(folder).take_from(ImageFiles(backup.parent), digests_in(past))
        with closing(connect(backups.database)) as connection:
            restoring.overwrite(connection, past)
    return True


def is_in_use(folder: Path) -> bool:
    try:
        with FileLock(folder / _LOCK, timeout=0):
            return False
    except Timeout:
        return True


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with ExitStack() as stack:
        with _using(folder):
            safe_folders.refuse_a_share(folder.resolve())
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            stack.enter_context(FileLock(folder / _LOCK, timeout=0))
        yield


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise StorageError(t("folder-in-use", folder=str(folder))) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise StorageError(t("unusable-folder", folder=str(folder), cause=cause)) from error


def _tidy(backups: Backups) -> None:
    """The folder itself may be the user's own, so it is our files that are kept from other users."""
    backups.discard_unfinished()
    folder = backups.database.parent
    restrict(*_with_its_companions(backups.database), folder / _KEY, *folder.glob("damaged-*.sqlite3*"))
    restrict(backups.folder, *(backup.file for backup in backups.listed()))


def _with_its_companions(database: Path) -> list[Path]:
    files = (Path(f"{database}{ending}") for ending in ("", "-wal", "-shm", "-journal"))
    return [file for file in files if file.exists()]


def _try_to_back_up(backups: Backups, occasion: Occasion) -> Text | None:
    """Why it failed. That must not keep the GM out: the page is where they can make room."""
    try:
        backups.take(occasion)
    except StorageError as error:
        return error.text
    return None


def stored_key(folder: Path) -> str:
    file = folder / _KEY
    if file.exists() and (key := file.read_text(encoding="utf-8", errors="replace").strip()):
        return key
    key = new_token()
    with private_file(file).open("w") as stream:
        stream.write(key)
        stream.flush()
        os.fsync(stream.fileno())
    return key
