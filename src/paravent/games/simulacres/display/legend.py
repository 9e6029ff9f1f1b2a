"""How a stat block is read, as Alternative or v7 prints it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from paravent.engine import legends, row_named
from paravent.games.simulacres.character import Extra
from paravent.games.simulacres.gear.catalogue import COVERED_PARTS
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Energy, Grade, Means
from paravent.games.simulacres.special.villainy import Part
from paravent.games.simulacres.words import t
from paravent.language import Text, fold

_ROWS = {"components": Component, "means": Means, "domains": Domain, "energies": Energy}
_NOTHING = r"(?:(?<=: )[-—](?! ?\d)|(?:[-—]|aucune?s?|neant|none|n/?a)(?= *(?:[,;.\n]|$)))"
_UNIT = r"p[vs]\b(?! *[:=]? *\d)"
_COLUMN = rf"(?:\[ ?[a-k] ?(?:[-+] ?\d{{1,2}})? ?\]|[a-k](?: ?[-+] ?\d{{1,2}})?(?= *(?:{_UNIT}|[,;.(\n]|$)))"
_BLOW = rf"{_COLUMN}(?:\s*{_UNIT})?"
_ARMOUR = r"\[?(?P<figures>-?\d{1,2}(?: ?/ ?-?\d{1,2}){0,2})\]?(?![\w/])"


def _damage(first: str, second: str = "", unit: str = "pv") -> legends.Said:
    said: dict[str, object] = {}
    for blow in filter(None, (first, second)):
        column, *shift = re.findall(r"[a-k]|[-+−‑] ?\d+", fold(blow))
        field = f"{fold(blow)[-2:] if fold(blow).endswith(('pv', 'ps')) else unit}_damage"
        if field in said:
            return said | {legends.DOUBT: t("first-damage-taken")}
        said[field] = {"column": column.upper(), "shift": sum(map(legends.integer, shift))}
    return said


def _armour(figures: str) -> legends.Said:
    """Of v7's three figures, Alternative has the first and the last."""
    *others, protection = map(int, re.findall(r"\d+", figures))
    said = {"armour": {"evasion": others[0] if others else 0, "protection": protection}}
    if not others and protection:
        return said | {legends.DOUBT: t("armour-of-one-figure")}
    return said | {legends.DOUBT: t("armour-of-three-figures")} if any(others[1:]) else said


def _worn(rules: HouseRules, name: str, details: str = "") -> legends.Said:
    covered = {x: bool(re.search(legends.any_of(t(f"field-{x}")), fold(details))) for x in COVERED_PARTS}
    said = {"worn": [{"name": name} | (covered if any(covered.values()) else {})]}
    kind, figures = row_named(rules.armours, name), re.search(r"\d+/\d+", details)
    is_as_listed = not figures or (kind and figures[0] == f"{kind.evasion}/{kind.protection}")
    return said if is_as_listed else said | {legends.DOUBT: t("armour-as-listed")}


def _talent(name: str, level: str) -> legends.Said:
    return {"talents": [{"name": name, "level": "X" if level in "xX" else legends.integer(level)}]}


def _part(part: str, survival: str = "0") -> legends.Said:
    return {"villainy": {"part": part, "survival": int(survival)}}


def _numbers() -> Iterator[legends.Clue]:
    ratings = {
        "combat": (CreatureScore.COMBAT.label, "Test de Combat"),
        "perception means.perception": (CreatureScore.PERCEPTION.label, "Test de Perception"),
        "supernatural": (CreatureScore.SUPERNATURAL.label, "Résistance à la magie", "Résistance magique"),
    }
    for fields, labels in ratings.items():
        yield legends.number(fields, *labels)
        yield legends.Clue(labels, _NOTHING, partial(dict, {fields.split()[0]: "absent"}))
    for row, members in _ROWS.items():
        yield legends.Clue((t(f"field-{row}"),))
        for each in members:
            yield legends.number(f"{row}.{each}", each.label)
    yield legends.Clue([each.label for each in Energy], _NOTHING, dict)
    yield legends.Clue((t("health"),))
    yield from legends.gauge("pv own_pv", "PV", "Points de vie", "Life")
    yield from legends.gauge("ps own_ps", "PS", "Points de souffle", "Souffle", "Breath")
    yield from legends.gauge("ep own_ep", "EP", t("field-ep"), "Équilibre psychique")
    yield legends.Clue(("PV", "Points de vie"), _NOTHING, lambda: {"pv": 0})
    yield legends.Clue(("PS", "Points de souffle"), _NOTHING, lambda: {"ps": 0})
    yield legends.number("reserve", t("field-reserve"))
    yield legends.number("own_value", t("plain-test"))


def _clues(rules: HouseRules) -> Iterator[legends.Clue | legends.Roster]:
    yield from _numbers()
    blows = rf"(?P<first>{_BLOW})(?:\s*(?:et|and|,|\+|/)?\s*(?P<second>{_COLUMN}\s*{_UNIT}))?"
    yield legends.Clue((t("roll-damage"), "Dégât", "Dommages", t("field-pv_damage")), blows, _damage)
    yield legends.Clue((t("field-ps_damage"),), blows, partial(_damage, unit="ps"))
    yield legends.Clue(
        (t("roll-damage"),), f"{legends.any_of(t('columns'))}|{_NOTHING}", lambda: {"pv_damage": None}
    )
    armour = (t("field-armour"), "Armor")
    yield legends.Clue(armour, rf"(?:{legends.any_of(t('armour-key'))}\s*)?{_ARMOUR}", _armour)
    yield legends.Clue(armour, _NOTHING, lambda: _armour("0"))
    yield legends.Clue((t("field-drowns"),), read=lambda: {"drowns": True})
    for grade in Grade:
        yield legends.Clue((grade.label,), read=partial(dict, grade=grade.value))
    survival = rf"(?:{legends.any_of(t('field-survival'))}\s*(?P<survival>\d)\b)?"
    for part in (Part.VILLAIN, Part.HENCHMAN):
        yield legends.Clue((part.label,), survival, partial(_part, part.value))
    yield legends.free_words("metier", t("field-metier"))
    level = rf"(?:{legends.any_of(t('print-from-metier'))}\s*)?(?P<level>[-+]? ?\d|x){legends.WHOLE}"
    yield legends.Roster((t("field-talents"),), [each.name for each in rules.starting_levels], _talent, level)
    yield legends.Roster(
        (t("field-weapons"), t("field-weapon")),
        [each.name for each in rules.weapons],
        lambda name, test="": {"weapons": [name], "_tests": [int(test)] if test else []},
        r"(?:test\s+(?P<test>\d{1,2})\b)?",
    )
    detail = rf"\d+/\d+|{legends.any_of(*(t(f'field-{part}') for part in COVERED_PARTS))}"
    kinds = [each.name for each in rules.armours]
    details = rf"(?P<details>(?:{detail})(?:,?\s*(?:{detail})){{0,4}})?"
    yield legends.Roster((t("field-worn"), *armour), kinds, partial(_worn, rules), details)
    yield legends.roster("schools", rules.schools, t("field-schools"), rated="level")
    yield legends.roster("spells", rules.spells, t("field-spells"), t("print-idle-spells"))


def _settle(rules: HouseRules, sheet: dict[str, Any], asides: legends.Said) -> list[Text]:
    if sheet["kind"] == "creature" and sheet.keys() & {"pv", "ps"}:
        # A block leaves out a gauge that its creature lacks.
        sheet |= {gauge: sheet.get(gauge, 0) for gauge in ("pv", "ps")}
    if sheet["kind"] == "extra":
        usual = Extra(grade=Grade(sheet.get("grade", Extra.grade))).numbers
        sheet["martial"] = sheet.get("own_value", usual.value) < max(asides.get("_tests") or [0])
        for name, number in usual._asdict().items():
            if sheet.get(f"own_{name}") == number:
                del sheet[f"own_{name}"]
    return []


_SCORES = (f"{row}.{each}" for row, members in _ROWS.items() if members is not Energy for each in members)
LEGEND = legends.Legend(
    _clues, ("combat", "perception", "pv", "ps", "pv_damage ps_damage", "grade", *_SCORES), _settle
)
