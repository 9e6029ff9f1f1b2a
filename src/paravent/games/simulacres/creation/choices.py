"""The sheet that a player's choices make."""

from collections.abc import Iterable
from dataclasses import replace

from paravent.engine import Values
from paravent.games.simulacres.character import FullSheet
from paravent.games.simulacres.checks.formulas import starting_level
from paravent.games.simulacres.creation.legality import METIER_LEVEL
from paravent.games.simulacres.creation.magic import FIRST_SCORE, chosen_spells
from paravent.games.simulacres.gear.catalogue import Worn
from paravent.games.simulacres.growth.study import ART_WITH_A_TEACHER
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Component, Domain, Energy, Means
from paravent.games.simulacres.special.grimoire import MAGIC_ART, SchoolScore
from paravent.games.simulacres.talents import Talent, by_name, rank
from paravent.language import fold

PURCHASES = {"to_zero": 0, "to_minus_two": -2, "to_minus_four": -4}
"""The fields that list bought talents, and the level that each buys."""
_ROWS = {"components": Component, "means": Means, "domains": Domain, "energies": Energy}


def build(rules: HouseRules, values: Values) -> FullSheet:
    main = [values["main_talent"]] if values.get("main_talent") else []
    given = _distinct([*main, *values.get("metier_talents", ())])
    wanted = [Talent(name, METIER_LEVEL if name in main else 0) for name in given]
    wanted += [Talent(name, level) for field, level in PURCHASES.items() for name in values.get(field, ())]
    wanted += [Talent(name, 0) for name in _typed(rules, values.get("own_talents"))]
    if spells := chosen_spells(rules, values):
        wanted.append(Talent(rules.talent(MAGIC_ART), ART_WITH_A_TEACHER))
    # A talent that was picked twice keeps its better level.
    best = by_name(tuple(sorted(wanted, key=lambda talent: rank(talent.level))))
    talents = (
        _no_lower_than_its_start(rules, best[fold(name)]) for name in _distinct(x.name for x in wanted)
    )
    sheet = FullSheet(
        metier=values.get("metier") or "",
        talents=tuple(talents),
        metier_talents=given,
        schools=tuple(SchoolScore(name, FIRST_SCORE) for name in values.get("schools", ())),
        spells=spells,
        hobbies=_distinct([*values.get("hobbies", ()), *_typed(rules, values.get("own_hobbies"))]),
        weapons=tuple(values.get("weapons", ())),
        worn=(Worn(values["armour"]),) if values.get("armour") else (),
        description=values.get("description") or "",
    )
    for row, members in _ROWS.items():
        scores = {x.value: values[x] for x in members if values.get(x) is not None}
        sheet = replace(sheet, **{row: replace(getattr(sheet, row), **scores)})
    return sheet


def _no_lower_than_its_start(rules: HouseRules, talent: Talent) -> Talent:
    return replace(talent, level=max(talent.level, starting_level(rules, talent.name), key=rank))


def _typed(rules: HouseRules, names: str | None) -> list[str]:
    """Names between commas, in the list's spelling where it has them."""
    listed = by_name(rules.talents)
    typed = filter(None, map(str.strip, (names or "").split(",")))
    return [listed[fold(name)].name if fold(name) in listed else name for name in typed]


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(fold(name), name)
    return tuple(first.values())
