"""The binder on the GM's screen: the folder at the left, and the page being run in the centre."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count

from markupsafe import Markup

from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.table.sight.telling.recap import is_a_new_evening
from paravent.table.sight.telling.views import PageHeading, PageView
from paravent.web.binder.markup import as_html
from paravent.web.words import t

MOST_LISTED = 200


@dataclass(frozen=True)
class Shelf:
    """One folder."""

    path: str
    folders: list[str]
    pages: list[PageHeading]
    unlisted: int
    new_title: str


class Desk:
    def __init__(self, sight: Sight, page_id: str | None, folder: str | None) -> None:
        self._sight, self._page_id, self._folder = sight, page_id, folder

    @cached_property
    def page(self) -> PageView | None:
        """The one asked for. Else a new evening opens on the last one's story, and else the first page."""
        sight = self._sight
        opening = (
            self._page_id is None and sight.recall("recaps", sight.binder.recaps) and is_a_new_evening(sight)
        )
        return sight.recall(("page", self._page_id, bool(opening)), partial(self._find, bool(opening)))

    def _find(self, opens_an_evening: bool) -> PageView | None:
        binder = self._sight.binder
        with suppress(NotFoundError):
            return binder.page(binder.recaps()[0].id if opens_an_evening else self._page_id or "")
        return next((binder.page(each.id) for each in binder.headings()), None)

    def html(self) -> Markup:
        return as_html(self._sight, self.page) if self.page else Markup()

    def holders(self) -> list[str] | None:
        """The names of those who have the page, or `None` if everyone has."""
        ids = self._sight.binder.holders("page", self.page.id) if self.page else []
        return None if ids is None else list(map(self._sight.name, ids))

    @property
    def folder(self) -> str:
        """The address says `/` for the top, since it drops what is empty."""
        return (self.page.folder if self.page else "") if self._folder is None else self._folder.strip("/")

    def shelf(self) -> Shelf:
        headings, prefix = self._sight.binder.headings(), f"{self.folder}/".lstrip("/")
        below = (x.folder.removeprefix(prefix) for x in headings if x.folder.startswith(prefix) and x.folder)
        pages, titles = [x for x in headings if x.folder == self.folder], {x.title for x in headings}
        proposals = (self._sight.say(t("new-page-title", number=number)) for number in count(1))
        return Shelf(
            self.folder,
            list(dict.fromkeys(each.partition("/")[0] for each in below))[:MOST_LISTED],
            pages[:MOST_LISTED],
            max(len(pages) - MOST_LISTED, 0),
            next(title for title in proposals if title not in titles),
        )
