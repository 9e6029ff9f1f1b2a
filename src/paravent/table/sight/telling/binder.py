"""The pages and images that one seat may read."""

from contextlib import suppress
from functools import cached_property

from paravent.engine import Id
from paravent.table.binder.images import Image
from paravent.table.binder.markup import Link, key_of, relinked
from paravent.table.binder.pages import RECAP, Heading, Page
from paravent.table.binder.pictures import Size
from paravent.table.binder.secrecy import open_part
from paravent.table.binder.story import Kind
from paravent.table.errors import NotFoundError
from paravent.table.seats import EVERYONE
from paravent.table.sight.reader import Reader
from paravent.table.sight.telling.views import CounterView, PageHeading, PageView, PictureView, ReminderView
from paravent.table.tokens import digest
from paravent.table.words import t


class BinderSight:
    def __init__(self, reader: Reader) -> None:
        self._reader, self._seat = reader, reader.seat
        self._binder, self._story = reader.table.binder, reader.table.state.story

    @cached_property
    def _own_pages(self) -> dict[str, int] | None:
        """`None` for the GM, who has them all."""
        return None if self._seat.is_gm else self._story.given_to("page", self._seat.character)

    def _has(self, page_id: str) -> bool:
        return self._own_pages is None or page_id in self._own_pages

    def _heading(self, heading: Heading | Page) -> PageHeading:
        return PageHeading(
            id=heading.id, title=heading.title, folder=heading.folder if self._seat.is_gm else ""
        )

    def stamp(self) -> str:
        """Changes only when what this seat can read does."""
        if self._own_pages is None:
            return str(self._binder.changes)
        images = sorted(self._story.given_to("image", self._seat.character))
        return (
            f"{self._binder.pages.stamp(self._own_pages) if self._own_pages else ''}{digest(str(images))[:6]}"
        )

    def headings(self, query: str = "") -> list[PageHeading]:
        """A player's come as they were handed out, the latest first: their folders are the GM's business."""
        pages, own = self._binder.pages, self._own_pages
        found = pages.search(query, own) if query.strip() else pages.headings(own)
        return [self._heading(x) for x in (found if own is None else sorted(found, key=lambda x: -own[x.id]))]

    def page(self, id: str) -> PageView:
        if not self._has(id):
            raise NotFoundError(t("no-such-page"))
        return self.view_of(self._binder.pages.get(id))

    def view_of(self, page: Page) -> PageView:
        heading = self._heading(page).model_dump()
        if self._seat.is_gm:
            return PageView(**heading, text=page.text, revision=page.revision)
        text = relinked(open_part(page.text), lambda link, written: self._for_a_player(link, page.folder))
        return PageView(**heading, text=text, revision=page.open_revision)

    def _for_a_player(self, link: Link, folder: str) -> str:
        """What a link is aimed at may be a secret, and so may the name of a file."""
        if link.is_an_image:
            image = self._binder.images.named(link.target, folder) if link.is_embedded else None
            return (
                f"![{link.label}](/api/v1/tables/{self._reader.table.id}/images/{image.id})"
                if image
                else link.label
            )
        page = self.page_named(link.target)
        if page is None:
            return link.label
        return f"[[{page.title}]]" if link.label == page.title else f"[[{page.title}|{link.label}]]"

    def page_named(self, target: str) -> PageHeading | None:
        return next((self._heading(x) for x in self._binder.pages.named(target) if self._has(x.id)), None)

    def image_in(self, page: PageView, target: str) -> Image | None:
        """The one that a link of that page shows."""
        if self._seat.is_gm:
            return self._binder.images.named(target, page.folder)
        with suppress(NotFoundError):
            return self.image(target.rpartition("/")[2])
        return None

    def recaps(self) -> list[PageHeading]:
        """The latest first."""
        return [self._heading(each) for each in self._binder.pages.from_sources(RECAP) if self._has(each.id)]

    def image(self, id: str) -> Image:
        image = self._binder.images.get(id)
        if not (self._seat.is_gm or image.seat == self._seat.id or self._was_shown(image)):
            raise NotFoundError(t("no-such-image"))
        return image

    def _was_shown(self, image: Image) -> bool:
        faces = (who for who, portrait in self._story.portraits.items() if portrait == image.id)
        if image.id in self._story.given_to("image", self._seat.character) or any(map(self._sees, faces)):
            return True
        return any(
            self._binder.images.named(target, folder) == image
            for folder, targets in self._binder.pages.open_images(self._own_pages or ())
            for target in targets
            if key_of(target) in (key_of(image.path), image.id)
        )

    def _sees(self, character: Id) -> bool:
        return character == self._seat.character or self._reader.table.state.profiles[character].is_in_sight

    def content(self, image: Image, size: Size) -> bytes:
        return self._binder.images.files.read(image.digest, size)

    def pictures(self) -> list[PictureView]:
        """Those that it was shown, the latest first."""
        ranks = self._story.given_to("image", self._seat.character)
        return [x for id in sorted(ranks, key=ranks.__getitem__, reverse=True) if (x := self.picture(id))]

    def picture(self, id: str | None) -> PictureView | None:
        """`None` once it has been removed."""
        try:
            image = self.image(id or "")
        except NotFoundError:
            return None
        places = self._reader.table.state.world.layout.places
        spots = {place: at for place, at in self._story.spots.get(image.id, {}).items() if place in places}
        return PictureView(
            id=image.id, width=image.width, height=image.height, spots=spots, stamp=image.digest[:8]
        )

    def on_show(self) -> PictureView | None:
        return self.picture(self._story.on_show) if self._story.on_show else None

    def portrait_of(self, character: Id) -> str | None:
        id = self._story.portraits.get(character)
        return id if id and self.picture(id) else None

    def holders(self, kind: Kind, id: str) -> list[str] | None:
        """For the GM: the characters who have it, or `None` if everyone has."""
        self._reader.require_gm()
        to = self._story.shares(kind).get(id, {})
        return None if EVERYONE in to else list(to)

    def counters(self) -> list[CounterView]:
        counters = sorted(self._story.counters.values(), key=lambda each: (each.rank, each.name))
        known = (each for each in counters if self._seat.is_gm or not each.hidden)
        return [CounterView.model_validate(each, from_attributes=True) for each in known]

    def reminders(self) -> list[ReminderView]:
        due = self._story.due(self._reader.table.state.world.clock) if self._seat.is_gm else []
        return [ReminderView(text=each.text, at=each.at) for each in due]
