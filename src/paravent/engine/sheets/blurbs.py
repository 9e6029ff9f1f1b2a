"""A character's powers and conditions in words, with its own numbers, for the screen and for paper."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from paravent.engine.powers.action import price_of
from paravent.engine.powers.conditions import time_left
from paravent.engine.powers.formulas import Numbers, filled_in, formula
from paravent.engine.powers.repertoire import Knack, named
from paravent.engine.powers.rows import Condition, Empowered, Power
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.discretion import is_kept_quiet
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Effect
from paravent.language import Signed, Text

RowT = TypeVar("RowT", Power, Condition)

_MODIFIERS = ("checks", "attacks", "attacked", "protection", "extra_attacks")
_FORMULAS = ("damage", "healing", "resisted", "lasts", "every")


@dataclass(frozen=True)
class Blurb:
    name: str
    label: Text
    text: Text | None
    """What its author wrote of it."""
    sentence: Text | None
    """What the rules do with it."""
    detail: Text | tuple[Text, ...] | None
    """A power's cost and uses left, or a condition's time left."""
    is_secret: bool
    is_action: bool = False


def power_blurbs(user: Fighter, secrets: bool) -> list[Blurb]:
    """Those that it can choose to use come first."""
    knacks = (x for x in user.repertoire.powers if secrets or not is_kept_quiet(user.rules, x.row))
    blurbs = [power_blurb(user, x, secrets) for x in sorted(knacks, key=lambda x: x.trigger != "action")]
    # A sheet may come from a table with other house rules.
    written = user.sheet.powers if isinstance(user.sheet, Empowered) else ()
    unlisted = (each.name for each in written if user.repertoire.power(each.name) is None)
    return blurbs + [Blurb(x, named(user.rules, x), None, t("power-unlisted"), None, False) for x in unlisted]


def power_blurb(user: Fighter, knack: Knack, secrets: bool) -> Blurb:
    game, rules, row, given = user.scene.game, user.rules, knack.row, knack.condition
    sentence = sentence_of(game, rules, _with_numbers(row, knack.numbers), secrets)
    if given is not None and (secrets or not given.secret):
        does = sentence_of(game, rules, replace(_with_numbers(given, knack.numbers), lasts=""), secrets)
        gloss = t("say-gloss", name=named(rules, given.name), sentence=does)
        sentence = does if knack.trigger == "always" else t("say-next", first=sentence, second=gloss)
    is_all_in_its_text = knack.is_reminder and row.text and row.check is None and type(row) is Power
    return Blurb(
        knack.name,
        knack.label,
        rules.about(row) if row.text else None,
        None if is_all_in_its_text else sentence,
        price_of(user, knack),
        is_kept_quiet(rules, row),
        is_action=knack.trigger == "action",
    )


def condition_blurb(bearer: Fighter, effect: Effect, secrets: bool) -> Blurb:
    """A GM's named modifier is one too."""
    scene, borne = bearer.scene, bearer.repertoire.borne(effect)
    if effect.condition:
        row = replace(_with_numbers(borne.row, borne.numbers), lasts="", secret=False)
        sentence = sentence_of(scene.game, bearer.rules, row, secrets)
    else:
        sentence = t("say-bearer", burdens=t("say-checks", amount=Signed(effect.value)))
    return Blurb(
        effect.label,
        borne.label,
        bearer.rules.about(borne.row) if borne.row.text else None,
        sentence,
        t("next-turns", count=effect.turns)
        if effect.turns and bearer.is_in_the_fight
        else time_left(scene, effect, scene.clock),
        effect.shown_to == "gm",
    )


def _with_numbers(row: RowT, numbers: Numbers) -> RowT:
    changes: dict[str, Any] = {}
    for name in (*_MODIFIERS, *_FORMULAS):
        if "@" in (written := str(getattr(row, name, ""))):
            changes[name] = filled = filled_in(written, numbers)
            if name in _MODIFIERS and "@" not in filled:
                changes[name] = round(formula(written).mean(numbers))
    return replace(row, **changes)
