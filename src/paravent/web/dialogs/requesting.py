"""The GM asks for a check: the usual ones are in view, and the others are typed or unfolded."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import CHECK, LONGEST_WORDS, Id
from paravent.language import clean_line, fold
from paravent.table.commands.shapes import Reference, Values
from paravent.table.sight import Sight
from paravent.table.sight.views import FieldView, OptionView
from paravent.web.dialogs.draft import Contents
from paravent.web.dialogs.rolling import Manner
from paravent.web.words import t

MOST_IN_VIEW = 10
Usage = Counter[tuple[str, str]]
"""How many characters have each value of each field among their favourites."""


class RequestDraft(Manner):
    dialog: Literal["request"]
    characters: list[Reference]
    values: Values = Field(default_factory=dict)
    search: Annotated[str, Field(max_length=LONGEST_WORDS)] | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        form = sight.form(CHECK, self.characters[0] if len(self.characters) == 1 else None, self.values)
        command = {"type": "request", "characters": self.characters, "values": form.values}
        picks = [field for field in form.fields if field.kind == "pick" and not field.advanced]
        usage, typed = _usage(sight, self.characters), clean_line(self.search or "")
        names = Counter(name for name, _ in usage.elements())
        main = max(picks, key=lambda field: names[field.name], default=None)
        formula = [field for field in picks if field is not main]
        is_long = sum(len(field.options) for field in formula) > MOST_IN_VIEW
        folded = formula if is_long else []
        return {
            "form": form,
            "command": command | self.manner(),
            "main": main and _usual_first(main, usage, sight.say(t("other-checks"))),
            "folded": folded,
            "others": [
                field.model_copy(update={"advanced": True}) if field.kind == "flag" else field
                for field in form.fields
                if field is not main and field not in folded
            ],
            "typed": typed,
            "matches": _matches([main, *formula] if main else [], typed),
        }


def _usage(sight: Sight, asked: Sequence[Id]) -> Usage:
    scene = sight.scene
    those = [x for x in scene.everyone if x.id in asked] or [x for x in scene.everyone if not x.is_npc]
    offers = (offer for each in those for offer in sight.table.game.checks.favourites(scene, each))
    return Counter((name, str(value)) for offer in offers for name, value in offer.values.items())


def _usual_first(field: FieldView, usage: Usage, fold_title: str) -> FieldView:
    options = sorted(field.options, key=lambda option: fold(option.label))
    likeliest = sorted(options, key=lambda option: -usage[field.name, str(option.value)])[:MOST_IN_VIEW]
    shown = [x.model_copy(update={"group": None if x in likeliest else fold_title}) for x in options]
    if isinstance(field.value, str) and field.value not in (option.value for option in options):
        shown.append(OptionView(value=field.value, label=field.value, detail=None, group=None))
    return field.model_copy(update={"options": shown, "open": False})


def _matches(fields: Sequence[FieldView], typed: str) -> list[tuple[FieldView, OptionView]]:
    """Those that start with what was typed come first. With none, it is a name of the GM's own."""
    wanted = fold(typed)
    found = [(field, x) for field in fields for x in field.options if wanted and wanted in fold(x.label)]
    found.sort(key=lambda match: not fold(match[1].label).startswith(wanted))
    own = OptionView(value=typed, label=typed, detail=None, group=None)
    return found[:MOST_IN_VIEW] or [(field, own) for field in fields if field.open and typed][:1]
