"""One table's pages in the database, with their earlier versions and the index of their words."""

import json
import re
import sqlite3
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass, fields, replace
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, NamedTuple

from annotated_types import Len

from paravent.language import fold
from paravent.table.binder.markup import key_of, links_in, words_of
from paravent.table.binder.secrecy import open_part
from paravent.table.errors import ConflictError, NotFoundError
from paravent.table.tokens import digest, new_id
from paravent.table.words import t

MOST_PAGES, LONGEST_PAGE, LONGEST_TITLE, LONGEST_FOLDER = 10_000, 200_000, 200, 500
RECAP = "/recap/"
"""What the `source` of a recap begins with, and no path in a vault can."""
MOST_VERSIONS = 20
_NUMBERS = re.compile(r"\d+")
_BETWEEN_VERSIONS = timedelta(minutes=5)
_WORTH_A_VERSION = 200
"""So many characters gone at once may be a slip of the hand."""


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True, slots=True)
class Page:
    id: Annotated[str, Len(1, 80)]
    title: Annotated[str, Len(1, LONGEST_TITLE)]
    folder: Annotated[str, Len(0, LONGEST_FOLDER)]
    text: Annotated[str, Len(0, LONGEST_PAGE)]
    saved: str
    revision: int = 1
    open_revision: int = 1
    """Counts only the changes that a player could see."""
    source: str = ""
    """Its path in the vault that it came from, or the evening that it tells."""
    imported: str = ""
    """The digest of its text as it came from there."""
    removed: bool = False

    @classmethod
    def new(cls, title: str, text: str = "", folder: str = "", source: str = "") -> "Page":
        return cls(new_id(), title, folder, tidy(text), _now(), source=source)


@dataclass(frozen=True, slots=True)
class Version:
    revision: int
    saved: str
    text: Annotated[str, Len(0, LONGEST_PAGE)]


class Heading(NamedTuple):
    id: str
    title: str
    folder: str


@dataclass(frozen=True)
class Indexed:
    """What is worked out from a page's words. It is slow for a whole vault, and needs no database."""

    words: tuple[str, str, str]
    open_digest: str
    open_images: list[str]

    @classmethod
    def of(cls, page: Page) -> "Indexed":
        shown = open_part(page.text)
        images = [link.target for link in links_in(shown) if link.is_embedded] if "![" in shown else []
        words = fold(page.title), fold(page.text), fold(words_of(shown))
        return cls(words, digest(f"{page.title}\n{shown}"), images)


def tidy(text: str) -> str:
    return re.sub("\r\n?|[\u2028\u2029]", "\n", text).removeprefix("\ufeff").replace("\0", "")


def in_order(headings: Iterable[Heading]) -> list[Heading]:
    return sorted(headings, key=lambda each: (_natural(each.folder), _natural(each.title)))


def _natural(name: str) -> str:
    """Scene 2 comes before scene 10."""
    return _NUMBERS.sub(lambda number: number[0].zfill(12), fold(name))


_COLUMNS = ", ".join(each.name for each in fields(Page))
_NUMBER = "(SELECT number FROM pages WHERE table_id = ? AND id = ?)"
_AMONG = "id IN (SELECT value FROM json_each(?))"


class Pages:
    def __init__(self, connection: sqlite3.Connection, table_id: str) -> None:
        self._connection, self._table = connection, table_id

    def _select(self, columns: str, condition: str, *parameters: object) -> sqlite3.Cursor:
        query = f"SELECT {columns} FROM pages WHERE table_id = ? AND {condition}"
        return self._connection.execute(query, (self._table, *parameters))

    def _headings(self, condition: str, *parameters: object) -> list[Heading]:
        return in_order(Heading(*row) for row in self._select("id, title, folder", condition, *parameters))

    def headings(self, among: Collection[str] | None = None) -> list[Heading]:
        if among is None:
            return self._headings("NOT removed")
        return self._headings(f"NOT removed AND {_AMONG}", json.dumps(list(among)))

    def removed(self) -> list[Heading]:
        return self._headings("removed")

    def named(self, target: str) -> list[Heading]:
        """Those whose folder is as `target` says come first."""
        wanted = f"/{fold(target).removesuffix('.md').lstrip('./')}"
        namesakes = self._headings("key = ? AND NOT removed", key_of(target))
        return sorted(namesakes, key=lambda x: not fold(f"/{x.folder}/{x.title}").endswith(wanted))

    def from_sources(self, prefix: str) -> list[Heading]:
        """The latest first."""
        condition = "source >= ? AND source < ? AND NOT removed ORDER BY source DESC"
        return [Heading(*row) for row in self._select("id, title, folder", condition, prefix, f"{prefix}~")]

    def get(self, id: str, even_removed: bool = False) -> Page:
        for row in self._select(_COLUMNS, "id = ? AND (? OR NOT removed)", id, even_removed):
            return _page(row)
        raise NotFoundError(t("no-such-page"))

    def all(self, containing: str = "") -> Iterable[Page]:
        """The removed ones too, read as they are asked for."""
        return map(_page, self._select(_COLUMNS, "instr(text, ?) ORDER BY number", containing))

    def stamp(self, among: Collection[str]) -> str:
        """Changes only with what players can read of those pages."""
        rows = self._select(
            "id, open_digest", f"NOT removed AND {_AMONG} ORDER BY id", json.dumps(list(among))
        )
        return digest(str(rows.fetchall()))[:12]

    def open_images(self, among: Collection[str]) -> Iterable[tuple[str, list[str]]]:
        """For each of those pages, its folder and the images that it shows to players."""
        condition = f"NOT removed AND open_images != '[]' AND {_AMONG}"
        rows = self._select("folder, open_images", condition, json.dumps(list(among)))
        return [(folder, json.loads(images)) for folder, images in rows]

    def search(self, query: str, among: Collection[str] | None = None) -> list[Heading]:
        """With every word, or its beginning: first in the title. Of `among`, only what players may read."""
        words = re.findall(r"\w+", fold(query))[:20]
        if not words:
            return []
        wanted = " ".join(f'"{word}"*' for word in words)
        columns = "{title text}" if among is None else "{title open}"
        condition = "NOT removed AND number IN (SELECT rowid FROM page_words WHERE page_words MATCH ?)"
        found = self._headings(condition, f"{columns}: ({wanted})")
        readable = (each for each in found if among is None or each.id in among)
        return sorted(readable, key=lambda each: not all(word in fold(each.title) for word in words))

    def versions(self, id: str) -> list[Version]:
        """The latest first."""
        query = (
            f"SELECT revision, saved, text FROM page_versions WHERE page = {_NUMBER} ORDER BY revision DESC"
        )
        return [Version(*row) for row in self._connection.execute(query, (self._table, id))]

    # The rest writes, within a transaction.

    def add(self, page: Page, indexed: Indexed | None = None, versions: Iterable[Version] = ()) -> Page:
        self._write(page, indexed or Indexed.of(page))
        for version in versions:
            self._keep(page.id, version)
        return page

    def revise(self, old: Page, new: Page, indexed: Indexed | None = None, is_typed: bool = False) -> Page:
        """What `is_typed` comes a few keys at a time, so it leaves a version only now and then."""
        if new == old:
            return old
        if new.text != old.text and (not is_typed or self._is_time_to_keep(old, new)):
            self._keep(old.id, Version(old.revision, old.saved, old.text))
        indexed = indexed or Indexed.of(new)
        (was,) = self._select("open_digest", "id = ?", old.id).fetchone()
        seen = old.open_revision + (indexed.open_digest != was)
        new = replace(new, revision=old.revision + 1, open_revision=seen, saved=_now())
        self._write(new, indexed)
        return new

    def _is_time_to_keep(self, old: Page, new: Page) -> bool:
        query = f"SELECT max(saved) FROM page_versions WHERE page = {_NUMBER}"
        (kept,) = self._connection.execute(query, (self._table, old.id)).fetchone()
        is_long_ago = not kept or datetime.now(UTC) - datetime.fromisoformat(kept) > _BETWEEN_VERSIONS
        return bool(old.text) and (
            is_long_ago or len(old.text) - len(new.text) > min(_WORTH_A_VERSION, len(new.text))
        )

    def _keep(self, id: str, version: Version) -> None:
        execute, page = self._connection.execute, (self._table, id)
        execute(
            f"INSERT OR REPLACE INTO page_versions VALUES ({_NUMBER}, ?, ?, ?)", (*page, *astuple(version))
        )
        execute(
            f"DELETE FROM page_versions WHERE page = {_NUMBER} AND revision <= (SELECT revision FROM"
            f" page_versions WHERE page = {_NUMBER} ORDER BY revision DESC LIMIT 1 OFFSET {MOST_VERSIONS})",
            page * 2,
        )

    def _write(self, page: Page, indexed: Indexed) -> None:
        columns = f"key, open_digest, open_images, {_COLUMNS}"
        values = (
            key_of(page.title.replace("/", " ")),
            indexed.open_digest,
            json.dumps(indexed.open_images),
            *astuple(page),
        )
        marks = ", ".join("?" * len(values))
        self._connection.execute(
            f"INSERT INTO pages (table_id, {columns}) VALUES (?, {marks})"
            f" ON CONFLICT (table_id, id) DO UPDATE SET ({columns}) = ({marks})",
            (self._table, *values, *values),
        )
        query = f"INSERT OR REPLACE INTO page_words (rowid, title, text, open) VALUES ({_NUMBER}, ?, ?, ?)"
        self._connection.execute(query, (self._table, page.id, *indexed.words))

    def require_room(self, more: int = 0) -> None:
        if self._select("count(*)", "NOT removed").fetchone()[0] + more > MOST_PAGES:
            raise ConflictError(t("too-many-pages", most=MOST_PAGES))


def _page(row: tuple[Any, ...]) -> Page:
    *columns, removed = row
    return replace(Page(*columns), removed=bool(removed))
