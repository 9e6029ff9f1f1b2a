"""A table's pages and images, and the changes that the GM makes to them. None is an entry of the log."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from paravent.language import Text
from paravent.table.binder.images import Image, Images
from paravent.table.binder.markup import Link, key_of, relinked
from paravent.table.binder.pages import LONGEST_PAGE, Page, Pages, tidy
from paravent.table.binder.pictures import Picture
from paravent.table.differences.merging import merged
from paravent.table.errors import ConflictError
from paravent.table.storage.database import transaction
from paravent.table.storage.image_files import ImageFiles
from paravent.table.words import t


class StalePageError(ConflictError):
    def __init__(self, text: Text, page: Page) -> None:
        super().__init__(text)
        self.page = page


class Binder:
    def __init__(
        self,
        connection: sqlite3.Connection,
        table_id: str,
        files: ImageFiles,
        on_change: Callable[[], object],
    ) -> None:
        self._connection, self._on_change = connection, on_change
        self.pages, self.images = Pages(connection, table_id), Images(connection, table_id, files)
        self.changes, self.removals = 0, 0
        """Since the table was opened. A page that comes back counts as a removal too."""

    @contextmanager
    def changing(self) -> Iterator[None]:
        with transaction(self._connection):
            yield
        self.changes += 1
        self._on_change()

    def add_page(self, page: Page) -> Page:
        with self.changing():
            self.pages.require_room(more=1)
            return self.pages.add(page)

    def add_image(self, picture: Picture, name: str, seat: str) -> Image:
        with self.changing():
            return self.images.add(picture, name, seat)

    def remove_image(self, id: str) -> None:
        with self.changing():
            self.images.remove(self.images.get(id).id)
            self.removals += 1

    def replace_page(self, id: str, revision: int, title: str, text: str) -> Page:
        page = self.pages.get(id)
        if revision != page.revision:
            raise StalePageError(t("page-has-changed", title=page.title), page)
        return self._revise(page, replace(page, title=title, text=tidy(text)))

    def type_into(self, id: str, base: str, text: str) -> Page:
        """Whatever was saved since `base` was read stays too, even if the page was removed meanwhile."""
        page = self.pages.get(id, even_removed=True)
        both = merged(tidy(base), tidy(text), page.text)
        if len(both) > LONGEST_PAGE:
            raise ConflictError(t("page-too-long", title=page.title, most=LONGEST_PAGE))
        return self._revise(page, replace(page, text=both), is_typed=True)

    def file_page(self, id: str, title: str | None, folder: str | None, removed: bool | None) -> Page:
        page = self.pages.get(id, even_removed=True)
        return self._revise(
            page,
            replace(
                page,
                title=title or page.title,
                folder=page.folder if folder is None else folder,
                removed=page.removed if removed is None else removed,
            ),
        )

    def _revise(self, old: Page, new: Page, is_typed: bool = False) -> Page:
        with self.changing():
            is_the_one_linked = [each.id for each in self.pages.named(old.title)] == [old.id]
            self.pages.revise(old, new, is_typed=is_typed)
            self.removals += old.removed != new.removed
            if is_the_one_linked and key_of(new.title) != key_of(old.title):
                self._follow_a_renaming(old.title, new.title)
        return self.pages.get(old.id, even_removed=True)

    def _follow_a_renaming(self, was: str, title: str) -> None:
        def rewrite(link: Link, written: str) -> str:
            if key_of(link.target) != key_of(was) or link.is_an_image:
                return written
            # The words stay: a new title may be a secret, and this page shared.
            return f"{'!' * link.is_embedded}[[{title}|{link.label}]]"

        for page in list(self.pages.all(containing="]")):
            if len(text := relinked(page.text, rewrite)) <= LONGEST_PAGE:
                self.pages.revise(page, replace(page, text=text))
