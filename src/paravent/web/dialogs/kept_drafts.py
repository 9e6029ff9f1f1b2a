"""Drafts that are kept with the seat, and so outlive a closed dialog, a sleeping phone and a restart."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from fastapi import Request
from pydantic import Field

from paravent.table.commands.shapes import Reference, Values
from paravent.table.drafts import clashes, combined, revision_key, with_draft
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.table.tokens import new_id
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.words import t

MOST_SET_ASIDE = 5
_TAPS = {"resumes", "starts_over", "takes_back"}


@dataclass
class _Versions:
    """The work in hand, and those that starting over or another tab has displaced."""

    current: Values
    aside: list[Values]
    blank: Values

    def put_aside(self, work: Values) -> None:
        if work != self.blank:
            others = [each for each in self.aside if each["work"] != work]
            self.aside = [*others, {"id": new_id(), "work": work}][-MOST_SET_ASIDE:]

    def start_over(self) -> None:
        self.put_aside(self.current)
        self.current = self.blank

    def take_back(self, version_id: str) -> None:
        if version := next((each for each in self.aside if each["id"] == version_id), None):
            self.aside = [each for each in self.aside if each is not version]
            self.put_aside(self.current)
            self.current = version["work"]


class KeptDraft(Draft):
    gm_only = False
    work_fields: ClassVar[tuple[str, ...]]
    """What is typed, and shared by all the tabs that have the draft open."""

    dialog: str
    name: Annotated[str, Field(max_length=80)] | None = None
    revises: Reference | None = None
    """A character who waits for the GM's word."""
    resumes: bool = False
    """Asks for the one that was kept, if any."""
    starts_over: bool = False
    takes_back: Reference | None = None
    """The id of a version that was set aside, which changes places with this one."""
    tab: Reference = Field(default_factory=new_id)
    base: Values | None = None
    """The work as this tab last saw it."""

    @abstractmethod
    def settled(self, sight: Sight) -> Self:
        """With its last tap carried out, and ready to be kept."""

    @abstractmethod
    def show(self, sight: Sight) -> Contents: ...

    def draw(self, request: Request, sight: Sight) -> Contents:
        key = revision_key(self.revises) if self.revises else self.dialog
        kept = sight.reopened(self.revises) if self.revises else sight.seat.drafts.get(key)
        kept = kept or {}
        if kept.get("dialog", self.dialog) != self.dialog:
            raise NotFoundError(t("not-found"))
        stored, blank = self._from(kept).settled(sight), self._from({}).settled(sight)._work
        draft, theirs = stored if self.resumes else self, stored._work
        # The page drops an answer that a newer key has overtaken, so a tab may not have seen its own save.
        is_up_to_date = self.resumes or kept.get("tab") == self.tab
        mine, base = draft._work, theirs if is_up_to_date else self.base or blank
        versions = _Versions(combined(base, mine, theirs), kept.get("aside", []), blank)
        if clashes(base, mine, theirs):
            versions.put_aside(theirs)
        if self.starts_over:
            versions.start_over()
        if self.takes_back:
            versions.take_back(self.takes_back)
        draft = self.model_validate(draft.model_dump(exclude=_TAPS) | versions.current).settled(sight)
        if draft._work != theirs:
            # Only a tab that has seen all of this work may write over it next time.
            kept = kept | {"tab": self.tab if versions.current == mine else None}
        kept = kept | draft.model_dump(mode="json", exclude={"tab", "base"}) | {"aside": versions.aside}
        if kept != sight.seat.drafts.get(key):
            sight.table.save_seats(with_draft(sight.seat, key, kept))
        return {
            "draft": draft.model_copy(update={"base": draft._work}),
            "set_aside": versions.aside[::-1],
            "is_blank": draft._work == blank,
            **draft.show(sight),
        }

    @property
    def _work(self) -> Values:
        return self.model_dump(mode="json", include={"name", *self.work_fields})

    def _from(self, kept: dict[str, Any]) -> Self:
        own = {"dialog": self.dialog, "revises": self.revises, "tab": self.tab}
        return self.model_validate({x: kept[x] for x in type(self).model_fields if x in kept} | own)

    def command(self, **sheet: Any) -> Values:
        origin = {"revises": self.revises} if self.revises else {"draft": self.dialog}
        return {"type": "create_character", "name": self.name, **origin, **sheet}
