"""The bytes of images, beside a database or its backups. A file is named by its digest, and never changes."""

import os
import re
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from paravent.table.binder.pictures import LONGEST_SIDES, Picture, Size
from paravent.table.errors import NotFoundError, StorageError
from paravent.table.storage.privacy import private_file
from paravent.table.words import t

_OURS = re.compile(r"(?P<digest>[0-9a-f]{64})\.(full|phone|face)(\.partial)?")


def digests_in(connection: sqlite3.Connection) -> set[str]:
    """Of a database of any format."""
    has_images = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'images'").fetchone()
    return {digest for (digest,) in connection.execute("SELECT digest FROM images")} if has_images else set()


class ImageFiles:
    def __init__(self, within: Path | None) -> None:
        """With `None`, they are kept in memory."""
        self.folder = within / "images" if within else None
        self._in_memory: dict[str, bytes] = {}

    def read(self, digest: str, size: Size = "full") -> bytes:
        name = f"{digest}.{size}"
        try:
            return (self.folder / name).read_bytes() if self.folder else self._in_memory[name]
        except (FileNotFoundError, KeyError):
            raise NotFoundError(t("image-is-lost")) from None

    def keep(self, picture: Picture) -> None:
        """On disk before any row names it."""
        for size, copy in picture.copies.items():
            self._write(f"{picture.digest}.{size}", copy)

    def take_from(self, other: "ImageFiles", digests: Collection[str]) -> None:
        """Those that it lacks, and that `other` has."""
        for digest in digests:
            for size in LONGEST_SIDES:
                if not self._has(f"{digest}.{size}"):
                    with suppress(NotFoundError):
                        self._write(f"{digest}.{size}", other.read(digest, size))

    def keep_only(self, digests: Collection[str]) -> None:
        for file, digest in self._files():
            if digest not in digests:
                with suppress(OSError):
                    file.unlink()

    def _files(self) -> Iterator[tuple[Path, str]]:
        for file in self.folder.glob("*") if self.folder else ():
            if match := _OURS.fullmatch(file.name):
                yield file, match["digest"]

    def _has(self, name: str) -> bool:
        return (self.folder / name).exists() if self.folder else name in self._in_memory

    def _write(self, name: str, content: bytes) -> None:
        if self.folder is None:
            self._in_memory[name] = content
        elif not self._has(name):
            try:
                self.folder.mkdir(0o700, exist_ok=True)
                with private_file(unfinished := self.folder / f"{name}.partial").open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                unfinished.replace(self.folder / name)
            except OSError as error:
                raise StorageError(t("cannot-save", cause=error.strerror)) from error
