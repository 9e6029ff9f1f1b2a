"""What the names in a page stand for at the table. The GM's alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from paravent.engine import CHECK, Values
from paravent.engine.fight.headcount import Group
from paravent.engine.world.frozen import AnyCharacter
from paravent.language import LANGUAGES, fold
from paravent.table.binder.markup import links_in
from paravent.table.sight import Sight

CHECK_MARK = "test"
"""`test: Vigilance`, as code, asks the party for that check."""


@dataclass(frozen=True)
class Named:
    kind: Literal["page", "character", "encounter", "check", "foe"]
    id: str
    name: str


class Cast:
    def __init__(self, sight: Sight) -> None:
        self._sight, self._gm = sight, sight.gm

    @cached_property
    def everything(self) -> list[Named]:
        """But the pages. Of two with one name, a link means the first."""
        sight, terms = self._sight, self._sight.table.game.messages.term
        return [
            *(Named("character", each.id, each.name) for each in sight.overview().characters),
            *(Named("encounter", name, name) for name in self._gm.encounters),
            *(Named("check", each.name, each.name) for each in sight.saved_checks()),
            *(Named("foe", id, sight.say(terms(x["name"]))) for id, x in self._gm.foe_models().items()),
        ]

    @cached_property
    def _by_name(self) -> dict[str, Named]:
        return {fold(each.name): each for each in self.everything[::-1]}

    def find(self, target: str) -> Named | None:
        page = self._sight.binder.page_named(target)
        return Named("page", page.id, page.title) if page else self._by_name.get(fold(target))

    def foes_in(self, texts: Iterable[str]) -> list[tuple[str, AnyCharacter]]:
        """One of each kind that those pages name, by itself or in an encounter."""
        foes: dict[str, AnyCharacter] = {}
        for named in dict.fromkeys(self.find(link.target) for text in texts for link in links_in(text)):
            if named and named.kind == "character" and named.id in self._sight.world.foes:
                foes.setdefault(named.name, self._sight.world[named.id])
            elif named and named.kind in ("encounter", "foe"):
                groups = self._gm.encounters[named.id] if named.kind == "encounter" else [Group(named.id)]
                for _, name, character in self._gm.originals(groups):
                    foes.setdefault(name, character)
        return list(foes.items())

    @cached_property
    def party(self) -> list[str]:
        heroes = (x for x in self._sight.overview().characters if x.role == "player")
        return [each.id for each in heroes if not each.absent and each.severity != "dead"]

    def _choices(self, sight: Sight) -> dict[str, Values]:
        """The game's usual checks and its skills, by label. Failing those, the first list of its form."""
        lists = [field for field in sight.form(CHECK, None, {}).fields if field.kind == "pick"]
        named = [field for field in lists if field.name in ("preset", "skill")] or lists[:1]
        choices: dict[str, Values] = {}
        for field in named:
            for option in field.options:
                choices.setdefault(option.label, {field.name: option.value})
        return choices

    @cached_property
    def usual_checks(self) -> dict[str, Values]:
        return self._choices(self._sight)

    @cached_property
    def _checks(self) -> dict[str, Values]:
        """In every language, since a page is not translated with the screen."""
        lists = (self._choices(replace(self._sight, language=language)) for language in LANGUAGES)
        usual = {fold(label): {"values": values} for each in lists for label, values in each.items()}
        manner = {"values", "visibility", "hidden_target"}
        saved = self._sight.saved_checks()
        return usual | {
            fold(x.name): {"label": x.name, **x.model_dump(mode="json", include=manner)} for x in saved
        }

    def request(self, name: str) -> tuple[Values, bool]:
        """What asks the party for that check, and whether that is enough to roll it."""
        fields = self._checks.get(fold(name), {"label": name[:200], "values": {}})
        is_ready = fold(name) in self._checks and self._sight.form(CHECK, None, fields["values"]).ready
        return {"characters": self.party, **fields}, is_ready and bool(self.party)
