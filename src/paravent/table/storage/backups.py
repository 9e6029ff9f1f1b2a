"""Dated, compressed copies of the database, thinned out as they age."""

import gzip
import os
import re
import shutil
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from paravent.table.errors import NotFoundError, StorageError
from paravent.table.storage.database import copy_database, open_read_only
from paravent.table.storage.image_files import ImageFiles, digests_in
from paravent.table.storage.privacy import private_file
from paravent.table.words import t

KEPT_LATEST, KEPT_DAYS, KEPT_MONTHS = 12, 20, 24
PLAY_INTERVAL = 600
"""In seconds: play is backed up at least this often, and one backup is kept of each such stretch."""
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"
_CHUNK = 1 << 20


class Occasion(StrEnum):
    START = "start"
    MIGRATION = "migration"
    PLAY = "play"
    STOP = "stop"
    REQUEST = "request"
    RESTORE = "restore"
    DELETION = "deletion"

    @property
    def is_routine(self) -> bool:
        """Skipped when nothing has changed, and thinned out later. The others stay until they are deleted."""
        return self in (Occasion.START, Occasion.PLAY, Occasion.STOP)


_STEM = rf"(?P<stamp>[0-9_-]{{26}})-(?P<occasion>{'|'.join(Occasion)})"
_WHOLE, _UNFINISHED = re.compile(rf"{_STEM}\.sqlite3(\.gz)?"), re.compile(rf"{_STEM}(\.gz)?\.partial(-\w+)?")


@dataclass(frozen=True)
class Backup:
    file: Path
    taken: datetime
    occasion: Occasion

    @property
    def name(self) -> str:
        return self.file.name.partition(".")[0]

    @property
    def size(self) -> int:
        with suppress(FileNotFoundError):
            return self.file.stat().st_size
        return 0


@dataclass(frozen=True)
class Backups:
    database: Path

    @property
    def folder(self) -> Path:
        return self.database.parent / "backups"

    @property
    def images(self) -> ImageFiles:
        """Those of all the backups, each once. Beside them, a file for each backup lists its own."""
        return ImageFiles(self.folder)

    def listed(self) -> list[Backup]:
        """The latest first. Other files in the folder are someone else's, and are never touched."""
        found = []
        for file in self.folder.glob("*"):
            with suppress(ValueError):
                if match := _WHOLE.fullmatch(file.name):
                    taken = datetime.strptime(match["stamp"], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(file, taken, Occasion(match["occasion"])))
        return sorted(found, key=lambda backup: backup.taken, reverse=True)

    def find(self, name: str) -> Backup:
        for backup in self.listed():
            if name in (backup.name, backup.file.name):
                return backup
        raise NotFoundError(t("no-such-backup", name=name[:80]))

    def take(self, occasion: Occasion, now: datetime | None = None) -> Backup:
        """Safe in any thread while play goes on. A copy gets its name only once it is whole."""
        taken = now or datetime.now(UTC)
        stem = self.folder / f"{taken:{_STAMP}}-{occasion}"
        backup = Backup(stem.with_suffix(".sqlite3.gz"), taken, occasion)
        plain, packed = stem.with_suffix(".partial"), stem.with_suffix(".gz.partial")
        try:
            self.folder.mkdir(0o700, exist_ok=True)
            digests = self._copy_to(private_file(plain))
            self.images.take_from(ImageFiles(self.database.parent), digests)
            if occasion.is_routine and (earlier := self.listed()) and _holds(earlier[0].file, plain):
                return earlier[0]
            if digests:
                private_file(self._list_of(backup)).write_text("\n".join(sorted(digests)), encoding="ascii")
            _pack(plain, private_file(packed))
            packed.rename(backup.file)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise StorageError(t("cannot-back-up", folder=str(self.folder), cause=cause)) from error
        finally:
            _discard(plain, packed)
        if occasion.is_routine:
            _discard(*(old.file for old in _outlived(self.listed()) if old != backup))
        return backup

    def _list_of(self, backup: Backup) -> Path:
        return self.folder / "images" / f"{backup.name}.txt"

    def discard_unused_images(self) -> None:
        """Only while no backup is being taken."""
        lists = {self._list_of(backup) for backup in self.listed()}
        _discard(*(file for file in (self.folder / "images").glob("*.txt") if file not in lists))
        with suppress(OSError):
            texts = [file.read_text(encoding="ascii", errors="replace") for file in lists if file.exists()]
            self.images.keep_only({digest for text in texts for digest in text.split()})

    def delete(self, name: str) -> None:
        try:
            self.find(name).file.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(t("cannot-delete-backup", cause=error.strerror)) from error

    def discard_unfinished(self) -> None:
        """What a crash left behind. Only while no backup is being taken."""
        _discard(*(file for file in self.folder.glob("*") if _UNFINISHED.fullmatch(file.name)))

    def _copy_to(self, file: Path) -> set[str]:
        """Gives the digests of its images."""
        with closing(open_read_only(self.database)) as source, closing(sqlite3.connect(file)) as copy:
            # It is only on its way to the compressed file, which is the one to make safe.
            copy.execute("PRAGMA synchronous=OFF")
            copy_database(source, copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            return digests_in(copy)


def _pack(plain: Path, packed: Path) -> None:
    with plain.open("rb") as source, packed.open("wb") as file:
        with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as target:
            shutil.copyfileobj(source, target, _CHUNK)
        file.flush()
        os.fsync(file.fileno())


def _holds(packed: Path, plain: Path) -> bool:
    """Read in full, so that a backup which has rotted never stands in for a new one."""
    with suppress(OSError, EOFError, zlib.error), gzip.open(packed) as old, plain.open("rb") as new:
        while (chunk := new.read(_CHUNK)) == old.read(_CHUNK):
            if not chunk:
                return True
    return False


def _discard(*files: Path) -> None:
    for file in files:
        # Windows cannot delete a file while an antivirus reads it. Its turn will come again.
        with suppress(OSError):
            file.unlink()


def _outlived(backups: list[Backup]) -> list[Backup]:
    """Days and months count only if they have a backup, so a long break in play costs none."""
    in_play = [each for each in backups if each.occasion is Occasion.PLAY]
    superseded = {*in_play} - {*_last_of_each(in_play, lambda taken: taken.timestamp() // PLAY_INTERVAL)}
    routine = [each for each in backups if each.occasion.is_routine]
    kept = {
        *[each for each in routine if each not in superseded][:KEPT_LATEST],
        *_last_of_each(routine, datetime.date)[-KEPT_DAYS:],
        *_last_of_each(routine, lambda taken: (taken.year, taken.month))[-KEPT_MONTHS:],
    }
    return [backup for backup in routine if backup not in kept]


def _last_of_each(backups: list[Backup], period: Callable[[datetime], object]) -> list[Backup]:
    """The oldest first."""
    return list({period(backup.taken): backup for backup in reversed(backups)}.values())
