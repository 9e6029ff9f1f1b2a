"""The columns of a list, as the book writes them: `[C+1]`, `0/2`, `Esprit + Désir + Virtuel`."""

import re
from functools import partial

from paravent.engine import FAR, Implication, Notation, Power, Written
from paravent.games.simulacres.character import Creature
from paravent.games.simulacres.gear.catalogue import ArmourKind, Style, Weapon
from paravent.games.simulacres.scores import Component, Domain, Means
from paravent.games.simulacres.special.grimoire import Spell

_COLUMN = r"\[?([a-k])([+-]\d+)?\]?([+-]\d+)?(?:en)?(pv|ps)?"
_DAMAGE = re.compile(rf"{_COLUMN}(?:(?:et|and|[,;/+&]|(?<=[\]vs])){_COLUMN})?")
# The seventh edition gives three figures, of which the last is the protection.
_ARMOUR = re.compile(r"\[?(\d\d?)/(?:\d\d?/)?(\d\d?)\]?|0")
_OF_A_WEAPON = {"pv": ("pv", "pv_shift"), "ps": ("ps", "ps_shift")}
_OF_A_CREATURE = {gauge: (f"{gauge}_damage.column", f"{gauge}_damage.shift") for gauge in ("pv", "ps")}
_KINGDOMS = dict.fromkeys(("mineral", "vegetal", "animal"), "naturel") | {"mecanique": "materiel"}
_TIMES = {"passes": "passe|round|tour|turn|p$|$", "minutes": "min|mn", "hours": "heure|hour|h$"}


def _damage(fields: dict[str, tuple[str, str]], gauges: tuple[str, ...], cell: str) -> Written | None:
    """Columns that name no gauge are those of `gauges`, in turn."""
    match = _DAMAGE.fullmatch(cell)
    parts = [part for part in (match.groups()[:4], match.groups()[4:]) if part[0]] if match else []
    written: dict[str, str | None] = {}
    for usual, (column, inside, outside, gauge) in zip((*gauges, ""), parts, strict=False):
        if (gauge or usual) not in gauges or (inside and outside):
            return None
        written |= zip(fields[gauge or usual], (column, inside or outside), strict=True)
    is_whole = parts and len(written) == 2 * len(parts)
    return {name: written.get(name) for gauge in gauges for name in fields[gauge]} if is_whole else None


def _in_columns(shape: type, name: str, fields: dict[str, tuple[str, str]], *gauges: str) -> Notation:
    given = tuple(field for gauge in gauges for field in fields[gauge])
    return Notation(shape, name, given, partial(_damage, fields, gauges), "written-in-columns")


def _armour(shape: type, name: str, within: str = "") -> Notation:
    fields = (f"{within}evasion", f"{within}protection")

    def read(cell: str) -> Written | None:
        match = _ARMOUR.fullmatch(cell)
        return dict(zip(fields, match.groups(), strict=True)) if match else None

    return Notation(shape, name, fields, read, "written-as-armour")


def _formula(cell: str) -> Written | None:
    match = re.fullmatch(r"(\w+)\+(\w+)\+(\w+)([+-]\d\d?)?", cell)
    if not match:
        return None
    check: dict[str, object] = {
        "component": Component.named(match[1]),
        "means": Means.named(match[2]),
        "domain": Domain.named(_KINGDOMS.get(match[3], match[3])),
    }
    return (
        {"check": check | ({"difficulty": int(match[4])} if match[4] else {})}
        if all(check.values())
        else None
    )


def _spell_formula(cell: str) -> Written | None:
    """Néant takes the place of a Domaine, which then counts for nothing."""
    written = _formula(cell.replace("+neant", "+virtuel"))
    return written and {**written, "void": "+neant" in cell or None}


def _concentration(cell: str) -> Written | None:
    count, word = re.findall(r"(\d*)(.*)", cell)[0]
    unit = next((unit for unit, words in _TIMES.items() if re.match(words, word)), None)
    is_one_time = count and unit and not any(map(str.isdigit, word))
    return {"concentration": count, "concentration_unit": unit} if is_one_time else None


def _duration(cell: str) -> Written | None:
    if re.fullmatch("instant(?:ane|anee|aneous)?|immediate?", cell):
        return {"lasts": None}
    match = re.fullmatch(r"mr(?:[x×*](\d+))?([a-z]+)(?:d'armes)?", cell)
    return match and {"lasts": f"@margin{'*' + match[1] if match[1] else ''} {match[2]}"}


COLUMNS: tuple[Notation | Implication, ...] = (
    _in_columns(Weapon, "damage", _OF_A_WEAPON, "pv", "ps"),
    *(_in_columns(Weapon, gauge, _OF_A_WEAPON, gauge) for gauge in ("pv", "ps")),
    Implication(Weapon, "talent", "armes?afeu|armes?de(?:trait|jet)|firearm", "style", Style.RANGED),
    Implication(Weapon, "range", FAR, "style", Style.RANGED),
    _in_columns(Creature, "damage", _OF_A_CREATURE, "pv", "ps"),
    *(_in_columns(Creature, f"{gauge}_damage", _OF_A_CREATURE, gauge) for gauge in ("pv", "ps")),
    _armour(Creature, "armour", "armour."),
    *(_armour(ArmourKind, name) for name in ("armour", "protection")),
    Notation(Spell, "check", ("check", "void"), _spell_formula, "written-as-formula"),
    Notation(Power, "check", ("check",), _formula, "written-as-formula"),
    Notation(Power, "lasts", ("lasts",), _duration, "written-as-time"),
    Notation(
        Spell, "concentration", ("concentration", "concentration_unit"), _concentration, "written-as-time"
    ),
    Notation.of(
        Spell,
        "metres",
        r"(?P<metres>0)?(?:(?:au)?(?:toucher|contact)|touch|soi|self|personnelle)",
        "written-as-range",
    ),
)
