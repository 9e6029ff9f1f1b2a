"""Dated copies of the database, thinned out as they age."""

import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from paravent.table.database import open_read_only
from paravent.table.errors import NotFoundError, StorageError
from paravent.table.words import t

KEPT_LATEST, KEPT_DAYS, KEPT_MONTHS = 12, 20, 24
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"


class Occasion(StrEnum):
    START = "start"
    MIGRATION = "migration"
    PLAY = "play"
    REQUEST = "request"
    RESTORE = "restore"
    DELETION = "deletion"


_NAME = re.compile(rf"(?P<stamp>[0-9_-]{{26}})-(?P<occasion>{'|'.join(Occasion)})\.sqlite3")


@dataclass(frozen=True)
class Backup:
    file: Path
    taken: datetime
    occasion: Occasion

    @property
    def name(self) -> str:
        return self.file.stem


@dataclass(frozen=True)
class Backups:
    database: Path

    @property
    def folder(self) -> Path:
        return self.database.parent / "backups"

    def listed(self) -> list[Backup]:
        """The latest first. Other files in the folder are someone else's, and are never touched."""
        found = []
        for file in self.folder.glob("*.sqlite3"):
            with suppress(ValueError):
                if match := _NAME.fullmatch(file.name):
                    taken = datetime.strptime(match["stamp"], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(file, taken, Occasion(match["occasion"])))
        return sorted(found, key=lambda backup: backup.taken, reverse=True)

    def find(self, name: str) -> Backup:
        for backup in self.listed():
            if name in (backup.name, backup.file.name):
                return backup
        raise NotFoundError(t("no-such-backup", name=name[:80]))

    def take(self, occasion: Occasion, now: datetime | None = None, sparing: Path | None = None) -> Backup:
        """Safe in any thread while play goes on. A copy gets its name only once it is whole."""
        taken = now or datetime.now(UTC)
        file = self.folder / f"{taken:{_STAMP}}-{occasion}.sqlite3"
        partial = file.with_suffix(".partial")
        try:
            self.folder.mkdir(exist_ok=True)
            with closing(open_read_only(self.database)) as source, closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            partial.rename(file)
            for old in _outlived(self.listed()):
                if old.file not in (file, sparing):
                    old.file.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                partial.unlink()
            raise StorageError(t("cannot-back-up", folder=str(self.folder), cause=str(error))) from error
        return Backup(file, taken, occasion)


def _outlived(backups: list[Backup]) -> list[Backup]:
    """Days and months count only if they have a backup, so a long break in play costs none."""
    kept = {
        *backups[:KEPT_LATEST],
        *(x for x in backups if x.occasion not in (Occasion.START, Occasion.PLAY)),
    }
    for period, count in (("%Y-%m-%d", KEPT_DAYS), ("%Y-%m", KEPT_MONTHS)):
        last_of_each = {f"{backup.taken:{period}}": backup for backup in reversed(backups)}
        kept.update(list(last_of_each.values())[-count:])
    return [backup for backup in backups if backup not in kept]
