"""The GM's characters made on the spot: an extra, a creature, a Grand Méchant and his gang."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from paravent.engine import Flag, Form, Generated, Generator, Number, Option, Pick, Values, Words, read_data
from paravent.games.simulacres.character import ABSENT, HIGHEST_RATING, LOWEST_RATING, Creature, Extra
from paravent.games.simulacres.gear.catalogue import Armour, Worn
from paravent.games.simulacres.gear.damage import Column, Damage
from paravent.games.simulacres.gear.trade import armour_options, weapon_options
from paravent.games.simulacres.health.zones import MOST_POINTS
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Energies, Energy, Grade
from paravent.games.simulacres.special.villainy import (
    FIRST_SURVIVAL,
    STRONGEST_TENDENCY,
    WEAKEST_TENDENCY,
    Part,
    Tendency,
    Villainy,
)
from paravent.games.simulacres.words import FOLDER, t

MOST_HENCHMEN = 6
_GANGS = read_data(FOLDER, "gangs")


class Role(NamedTuple):
    name: str
    weapons: tuple[str, ...]
    armour: str = ""
    martial: bool = True


_ROLES = {
    "thug": Role("Brute", ("Gourdin",)),
    "blade": Role("Fine lame", ("Sabre", "Couteau")),
    "gunman": Role("Porte-flingue", ("Pistolet moyen", "Couteau")),
    "guard": Role("Garde", ("Petit pistolet", "Gourdin"), "Cuir"),
    "soldier": Role("Soldat", ("Pistolet-mitrailleur", "Couteau"), "Kevlar"),
    "bystander": Role("Quidam", (), martial=False),
}
_HENCHMEN_ROLES = ("thug", "blade", "gunman", "guard")


def _extra(random: Random, rules: HouseRules, grade: Grade, role: Role) -> Extra:
    """With as much of the role's gear as this table's lists still hold."""
    energy = {random.choice(list(Energy)).value: 1} if grade is Grade.EXCEPTIONNEL else {}
    return Extra(
        grade=grade,
        metier=role.name if role.martial else "",
        martial=role.martial,
        energies=Energies(**energy),
        weapons=rules.still_offered("weapons", role.weapons),
        worn=tuple(map(Worn, rules.still_offered("armours", [role.armour]))),
    )


def _extra_form(rules: HouseRules, given: Values) -> Form:
    grades = tuple(Option(x.value, x.label, str(Extra(grade=x).numbers.value)) for x in Grade)
    roles = tuple(Option(key, t.term(role.name)) for key, role in _ROLES.items())
    return (
        Pick("grade", t("field-grade"), options=grades, default=Grade.MOYEN.value, rule="extras"),
        Pick("role", t("field-part"), options=roles, default="thug"),
        Pick("weapon", t("other-weapon"), options=weapon_options(rules), optional=True, advanced=True),
        Pick("armour", t("other-armour"), options=armour_options(rules), optional=True, advanced=True),
    )


def _make_extra(
    random: Random, rules: HouseRules, *, grade: str, role: str, weapon: str | None, armour: str | None
) -> list[Generated]:
    usual = _ROLES[role]
    sheet = _extra(random, rules, Grade(grade), usual)
    weapons, worn = (weapon,) if weapon else sheet.weapons, (Worn(armour),) if armour else sheet.worn
    return [Generated(t.term(usual.name), replace(sheet, weapons=weapons, worn=worn))]


def _creature_form(rules: HouseRules, given: Values) -> Form:
    def rating(name: str, **rest: Any) -> Number:
        return Number(name, t(f"field-{name}"), low=LOWEST_RATING, high=HIGHEST_RATING, **rest)

    def points(name: str, default: int, high: int, advanced: bool = False) -> Number:
        return Number(name, t(f"field-{name}"), default=default, low=0, high=high, advanced=advanced)

    columns = (Option(ABSENT, "–"), *(Option(column.value, column.value) for column in Column))
    return (
        rating("combat", default=8, rule="creatures"),
        rating("perception", default=7),
        points("pv", 4, MOST_POINTS),
        points("ps", 4, MOST_POINTS),
        Pick("pv_damage", t("field-pv_damage"), options=columns, default=Column.C.value, rule="damage"),
        Pick("ps_damage", t("field-ps_damage"), options=columns, default=ABSENT, advanced=True),
        points("evasion", 0, 10),
        points("protection", 0, 30),
        points("reserve", 0, MOST_POINTS, advanced=True),
        *(points(energy.value, 0, 5, advanced=True) for energy in Energy),
        rating("supernatural", optional=True, advanced=True),
        Flag("drowns", t("field-drowns"), advanced=True, rule="drowning"),
        Words("notes", t("creature-notes"), optional=True, advanced=True),
    )


def _make_creature(random: Random, rules: HouseRules, **values: Any) -> list[Generated]:
    def damage(name: str) -> Damage | None:
        return None if values[name] == ABSENT else Damage(Column(values[name]))

    creature = Creature(
        **{name: values[name] for name in ("combat", "perception", "pv", "ps", "reserve", "drowns")},
        supernatural=values["supernatural"] or ABSENT,
        energies=Energies(*(values[energy] for energy in Energy)),
        pv_damage=damage("pv_damage"),
        ps_damage=damage("ps_damage"),
        armour=Armour(values["evasion"], values["protection"]),
        notes=values["notes"] or "",
    )
    return [Generated(t("value-creature"), creature)]


def _gang_form(rules: HouseRules, given: Values) -> Form:
    return (
        Number("henchmen", t("henchmen"), default=3, low=1, high=MOST_HENCHMEN, rule="henchmen"),
        Number("elite", t("elite-henchmen"), default=0, low=0, high=MOST_HENCHMEN),
        Flag("organisation", t("one-is-an-organisation")),
        Flag("numbered", t("numbered-tendencies"), rule="tendency-score"),
    )


def _make_gang(
    random: Random, rules: HouseRules, *, henchmen: int, elite: int, organisation: bool, numbered: bool
) -> list[Generated]:
    gang = random.choice(_GANGS["gangs"])

    def member(name: str, part: Part, grade: Grade, flaws: int, traits: int) -> Generated:
        is_villain = part is Part.VILLAIN
        lists = _GANGS["villain" if is_villain else "henchman"]
        tendencies = tuple(
            Tendency(
                random.choice(pair),
                random.randint(WEAKEST_TENDENCY, STRONGEST_TENDENCY) if numbered else None,
            )
            for pair in lists["tendencies"]
        )
        villainy = Villainy(
            part,
            gang,
            survival=FIRST_SURVIVAL if is_villain else 0,
            flaws=tuple(random.sample(_GANGS["flaws"], flaws)),
            traits=tuple(random.sample(lists["traits"], traits)),
        )
        role = (
            Role("", ("Petit pistolet",), martial=False)
            if is_villain
            else _ROLES[random.choice(_HENCHMEN_ROLES)]
        )
        sheet = replace(_extra(random, rules, grade, role), tendencies=tendencies, villainy=villainy)
        return Generated(t.term(name), sheet)

    leader = random.choice(_GANGS["villain"]["names"])
    made = [member(leader, Part.VILLAIN, Grade.FORT, flaws=random.randint(1, 2), traits=random.randint(0, 2))]
    usual = {1: rules.lone_henchman, MOST_HENCHMEN: rules.six_henchmen}.get(henchmen, Grade.MOYEN)
    for place, name in enumerate(random.sample(_GANGS["henchman"]["names"], henchmen - organisation)):
        grade = Grade.FORT if place < elite else usual
        flaws = 1 if henchmen == 1 else random.randint(1, 2)
        made.append(
            member(name, Part.HENCHMAN, grade, flaws, traits=int(grade in (Grade.FORT, Grade.EXCEPTIONNEL)))
        )
    if organisation:
        made.append(member(gang, Part.ORGANISATION, Grade.FAIBLE, flaws=1, traits=0))
    return made


GENERATORS = (
    Generator("extra", t("value-extra"), _extra_form, _make_extra),
    Generator("creature", t("own-creature"), _creature_form, _make_creature),
    Generator("villain", t("value-villain"), _gang_form, _make_gang),
)
