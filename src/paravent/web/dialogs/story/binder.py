"""The dialogs of the binder: reading, handing out, inserting, filing, and the images."""

from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine.fight.headcount import Group
from paravent.language import fold
from paravent.table.commands.shapes import Reference
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.table.sight.telling.cast import CHECK_MARK, Cast
from paravent.web.binder.markup import as_html
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.screens.sheets import render_draft

Search = Annotated[str, Field(max_length=80)] | None
_MOST_OFFERED, _MOST_IMAGES = 24, 60


def _matches(name: str, search: str | None) -> bool:
    return all(word in fold(name) for word in fold(search or "").split())


def _folders(sight: Sight) -> list[str]:
    return list(dict.fromkeys(each.folder for each in sight.binder.headings() if each.folder))


class ModelDraft(Draft):
    """The sheet of a foe that a page names, and that is not at the table."""

    dialog: Literal["model"]
    model: Reference

    def draw(self, request: Request, sight: Sight) -> Contents:
        ((_, name, character),) = sight.gm.originals([Group(self.model)])
        return {"name": name, "sheet": render_draft(sight, character.sheet)}


class HandoutDraft(Draft):
    gm_only = False
    dialog: Literal["handout"]
    page: Reference | None = None
    image: Reference | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        """It may be taken back while it is open."""
        try:
            page = sight.binder.page(self.page or "")
        except NotFoundError:
            return {"page": None, "picture": sight.binder.picture(self.image)}
        return {"page": page, "html": as_html(sight, page), "picture": None}


class ShareDraft(Draft):
    dialog: Literal["share"]
    page: Reference | None = None
    image: Reference | None = None
    to: Annotated[list[Reference], Field(max_length=100)] = Field(default=[])

    def draw(self, request: Request, sight: Sight) -> Contents:
        thing = {"page": self.page} if self.page else {"image": self.image}
        holders = sight.binder.holders("page" if self.page else "image", self.page or self.image or "")
        as_read = sight.as_if_shared(self.page) if self.page else None
        return {
            "thing": thing,
            "holders": None if holders is None else list(map(sight.name, holders)),
            "title": sight.binder.page(self.page).title if self.page else None,
            "html": as_html(as_read, as_read.binder.page(self.page)) if as_read and self.page else None,
            "picture": sight.binder.picture(self.image),
        }


class InsertDraft(Draft):
    """What the editor's toolbar can put in a page."""

    dialog: Literal["insert"]
    kind: Literal["name", "check", "encounter", "handout", "image"]
    search: Search = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        found = [each for each in self._choices(sight) if _matches(each[0], self.search)]
        return {"choices": found[:_MOST_OFFERED], "has_more": len(found) > _MOST_OFFERED}

    def _choices(self, sight: Sight) -> list[tuple[str, str, str]]:
        """Each with its name, its kind and what it writes."""
        cast = Cast(sight)
        named = [
            (x.name, x.kind, f"[[{x.name}]]") for x in {x.name: x for x in cast.everything[::-1]}.values()
        ][::-1]
        pages = [each.title for each in sight.binder.headings()]
        match self.kind:
            case "name":
                return [
                    *(x for x in named if x[1] in ("character", "foe")),
                    *((x, "page", f"[[{x}]]") for x in pages),
                ]
            case "check":
                names = [*(name for name, kind, _ in named if kind == "check"), *cast.usual_checks]
                return [(name, "check", f"`{CHECK_MARK}: {name}`") for name in names]
            case "encounter":
                return [(name, kind, f"\n{link}\n") for name, kind, link in named if kind == "encounter"]
            case "handout":
                return [(title, "page", f"\n![[{title}]]\n") for title in pages]
        return [(x.path, "image", f"\n![[{x.path}]]\n") for x in sight.gm.binder.images.listed()[::-1]]


class FilingDraft(Draft):
    """A page's folder and earlier versions."""

    dialog: Literal["filing"]
    page: Reference
    folder: Annotated[str, Field(max_length=500)] | None = None
    version: int | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        page, versions = sight.binder.page(self.page), sight.gm.binder.pages.versions(self.page)
        chosen = next((each for each in versions if each.revision == self.version), None)
        return {
            "page": page,
            "folder": page.folder if self.folder is None else self.folder,
            "folders": _folders(sight)[:_MOST_OFFERED],
            "versions": versions,
            "chosen": chosen,
            "html": chosen and as_html(sight, page.model_copy(update={"text": chosen.text})),
        }


class BinderDraft(Draft):
    """The whole binder: its images, what was removed, and the ways in and out."""

    dialog: Literal["binder"]
    search: Search = None
    report: Annotated[list[str], Field(max_length=60)] = Field(default=[])
    """Of the import that opened it."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        images = [x for x in sight.gm.binder.images.listed()[::-1] if _matches(x.path, self.search)]
        return {
            "images": images[:_MOST_IMAGES],
            "has_more": len(images) > _MOST_IMAGES,
            "folders": _folders(sight)[:8],
            "removed": sight.gm.binder.pages.removed()[: _MOST_OFFERED * 4],
        }
