"""A binder in an export: a line for each page, with its versions, and one for each image, with its bytes."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from paravent.table.binder.images import Image, Images
from paravent.table.binder.pages import Indexed, Page, Pages, Version
from paravent.table.binder.pictures import Picture, developed
from paravent.table.errors import NotFoundError
from paravent.table.storage.image_files import ImageFiles


class _PageLine(BaseModel):
    model_config = ConfigDict(extra="forbid")

    page: Page
    versions: list[Version]


class _ImageLine(BaseModel):
    model_config = ConfigDict(extra="forbid", ser_json_bytes="base64", val_json_bytes="base64")

    image: Image
    content: Annotated[bytes, Field(repr=False)]
    """Empty if its file was lost."""


_LINE: TypeAdapter[_PageLine | _ImageLine] = TypeAdapter(_PageLine | _ImageLine)


@dataclass(frozen=True)
class ArrivingPage:
    page: Page
    indexed: Indexed
    versions: list[Version]

    def settle(self, connection: sqlite3.Connection, table_id: str, files: ImageFiles) -> None:
        Pages(connection, table_id).add(self.page, self.indexed, self.versions)


@dataclass(frozen=True)
class ArrivingImage:
    image: Image
    picture: Picture | None

    def settle(self, connection: sqlite3.Connection, table_id: str, files: ImageFiles) -> None:
        if self.picture:
            files.keep(self.picture)
            Images(connection, table_id, files).write(replace(self.image, digest=self.picture.digest))


Arriving = ArrivingPage | ArrivingImage


def count_lines(connection: sqlite3.Connection, table_id: str) -> int:
    queries = (f"SELECT count(*) FROM {part} WHERE table_id = ?" for part in ("pages", "images"))
    return sum(connection.execute(query, (table_id,)).fetchone()[0] for query in queries)


def binder_lines(connection: sqlite3.Connection, table_id: str, files: ImageFiles) -> Iterator[bytes]:
    pages = Pages(connection, table_id)
    for page in pages.all():
        yield _written(_PageLine(page=page, versions=pages.versions(page.id)))
    for image in Images(connection, table_id, files).all():
        content = b""
        with suppress(NotFoundError):
            content = files.read(image.digest)
        yield _written(_ImageLine(image=image, content=content))


def _written(line: BaseModel) -> bytes:
    return line.model_dump_json().encode() + b"\n"


def read_line(text: bytes) -> Arriving:
    """Slow, so never on the event loop."""
    line = _LINE.validate_json(text)
    if isinstance(line, _PageLine):
        return ArrivingPage(line.page, Indexed.of(line.page), line.versions)
    return ArrivingImage(line.image, developed(line.content, is_a_copy=True) if line.content else None)
