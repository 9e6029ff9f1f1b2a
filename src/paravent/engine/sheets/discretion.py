"""What players may know of conditions and powers."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from paravent.engine.powers.repertoire import stages
from paravent.engine.powers.rows import Backlash, Condition, Empowered, Power, Powered
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.world.frozen import AnyCharacter


def is_secret(rules: Any, condition: str) -> bool:
    row = row_named(rules.conditions, condition) if condition else None
    return row is not None and row.secret


def is_kept_quiet(rules: Any, power: Power) -> bool:
    """Whether even its holder knows nothing of it: it fires by itself, and all that it does is secret."""
    shows = power.trigger == "action" or power.damage or power.healing or power.drains or power.ends
    return not shows and is_secret(rules, power.condition)


def is_avowed(rules: Any, power: str) -> bool:
    row = row_named(rules.powers, power)
    return row is None or not is_kept_quiet(rules, row)


def as_it_seems(rules: Any, character: AnyCharacter) -> AnyCharacter:
    """Without the effects and the powers that are the GM's secret. The same object if it has none."""
    if any(each.shown_to == "gm" for each in character.effects):
        character = replace(character, effects=tuple(x for x in character.effects if x.shown_to != "gm"))
    sheet: Any = character.sheet
    if isinstance(rules, Powered) and isinstance(character.sheet, Empowered):
        avowed = sheet.avowing(partial(is_avowed, rules))
        if any(kept != getattr(sheet, field) for field, kept in avowed.items()):
            character = replace(character, sheet=replace(sheet, **avowed))
    return character


def rows_known_from(rules: Any, characters: Iterable[AnyCharacter]) -> dict[str, tuple[Any, ...]]:
    """The powers that they hold and the conditions that they bear or give, with no word of a secret one."""
    if not isinstance(rules, Powered):
        return {}
    held: list[Power | None] = []
    names: list[str] = []
    for each in characters:
        names += (effect.condition for effect in each.effects if effect.shown_to == "everyone")
        if isinstance(each.sheet, Empowered):
            held += (row_named(rules.powers, name) for name in each.sheet.ranked_powers(rules))
    powers = tuple(_hushed(rules, x) for x in rules.powers if x in held and not is_kept_quiet(rules, x))
    for power in powers:
        names += (power.condition, power.ends, (power.on_failure or Backlash()).condition)
    met = {stage.name for name in names for stage in _open_stages(rules, name)}
    known = (each for each in rules.conditions if each.name in met)
    conditions = tuple(replace(x, then="") if is_secret(rules, x.then) else x for x in known)
    return {"powers": powers, "conditions": conditions}


def _open_stages(rules: Powered, name: str) -> Iterable[Condition]:
    first = row_named(rules.conditions, name) if name else None
    for stage in stages(rules, first) if first else ():
        if stage.secret:
            return
        yield stage


def _hushed(rules: Powered, power: Power) -> Power:
    if is_secret(rules, power.condition):
        power = replace(power, condition="", lasts="")
    if is_secret(rules, power.ends):
        power = replace(power, ends="")
    if power.on_failure and is_secret(rules, power.on_failure.condition):
        power = replace(power, on_failure=replace(power.on_failure, condition="", lasts=""))
    return power
