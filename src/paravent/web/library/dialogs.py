"""At a table: what the library offers and lacks, and the heroes of the other tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.table.commands.shapes import Reference
from paravent.table.differences.labels import field_label
from paravent.table.library.stock import lists_of
from paravent.table.seats import GM
from paravent.table.sight import Sight
from paravent.table.sight.library import Item
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.http.access import club_of
from paravent.web.library.shelves import Shelf


class LibraryDraft(Draft):
    dialog: Literal["library"]
    listed: Reference | None = None
    search: Annotated[str, Field(max_length=80)] | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, library = sight.table.game, sight.gm.library
        offered, own, changed = library.on_offer(), library.to_keep(), Shelf.of(library.changed())
        counts = Counter(each.listed for each in (*offered, *own))
        lists = {
            x: (field_label(game, x), counts[x]) for x in lists_of(game) if counts[x] or x == self.listed
        }
        listed = self.listed if self.listed in lists else next(iter(lists), None)
        offered, own = ([x for x in each if self.search or x.listed == listed] for each in (offered, own))
        changes = list(map(library.change, changed.shown))
        return {
            "draft": self.model_copy(update={"listed": listed}),
            "library": library,
            "lists": lists,
            "label_of": lambda item: field_label(game, item.listed),
            "changes": changes,
            "more_changes": changed.more,
            "harmless": _by_list(each for each in changes if not each.clashes),
            "offered": Shelf.of(offered, self.search),
            "own": Shelf.of(own, self.search),
            "all_offered": _by_list(offered),
            "all_own": _by_list(each for each in own if library.standing(each) != "other"),
        }


def _by_list(items: Iterable[Item]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for each in items:
        names[each.listed].append(each.name)
    return dict(names)


class BringDraft(Draft):
    dialog: Literal["bring"]
    origin: Reference | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        club, here = club_of(request), sight.table
        others = [each for each in club.listings() if each.game == here.game.id and each.id != here.id]
        origin = next((each for each in others if each.id == self.origin), next(iter(others), None))
        there = origin and club.table(origin.id)
        seen = Sight(there, there.seats[GM], sight.language).overview() if there else None
        return {
            "others": others,
            "origin": seen,
            "heroes": [each for each in seen.characters if each.role == "player"] if seen else [],
        }
