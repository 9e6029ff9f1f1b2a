"""A new character's schools and spells."""

from collections.abc import Iterator
from random import Random

from paravent.engine import Field, Option, Picks, Problem, Values, row_named
from paravent.games.simulacres.character import FullSheet
from paravent.games.simulacres.growth.costs import SIMPLE_SPELL_COST
from paravent.games.simulacres.growth.study import ART_WITH_A_TEACHER, magic_art, spell_option
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.special.grimoire import KnownSpell, Magic, Spell
from paravent.games.simulacres.talents import level_label
from paravent.games.simulacres.words import t

FIRST_SCORE = 1
_SHARE_OF_MAGES = 1 / 3
_SUCCESSES_AND_PRICE = {
    "spells_at_zero": (10, 5),
    "spells_at_minus_two": (7, 3),
    "spells_at_minus_four": (0, 2),
}


def spell_lists(rules: HouseRules) -> dict[str, tuple[int, int]]:
    """The fields that list bought spells, with the successes that each is worth, and its price."""
    if rules.magic is Magic.SIMPLE:
        return {"spells": (0, SIMPLE_SPELL_COST)}
    return _SUCCESSES_AND_PRICE if rules.has_magic else {}


def chosen_spells(rules: HouseRules, values: Values) -> tuple[KnownSpell, ...]:
    """One that was picked twice keeps its better talent."""
    spells: dict[str, KnownSpell] = {}
    for field, (successes, _) in spell_lists(rules).items():
        for name in values.get(field, ()):
            spells.setdefault(name, KnownSpell(name, successes))
    return tuple(spells.values())


def spells_cost(rules: HouseRules, sheet: FullSheet) -> int:
    rungs = sorted(spell_lists(rules).values())
    if not rungs:
        return 0
    return sum(
        next((price for x, price in rungs if x >= each.successes), rungs[-1][1]) for each in sheet.spells
    )


def _first_spells(rules: HouseRules) -> list[Spell]:
    return [each for each in rules.offered(rules.spells) if each.level <= FIRST_SCORE]


def school_fields(rules: HouseRules) -> Iterator[Field]:
    if rules.has_magic:
        options = Option.for_terms(t, (each.name for each in rules.offered(rules.schools)))
        yield Picks("schools", t("choose-schools"), options=options, rule="magic-energies")


def spell_fields(rules: HouseRules, sheet: FullSheet) -> Iterator[Field]:
    options = tuple(spell_option(x, sheet.score_in(x.school) > 0) for x in _first_spells(rules))
    for field, (successes, price) in spell_lists(rules).items():
        level = level_label(KnownSpell(field, successes).talent)
        label = t("choose-spells" if field == "spells" else "choose-spells-at", level=level, points=price)
        yield Picks(field, label, options=options, advanced=not sheet.schools, rule="first-spells")


def magic_problems(rules: HouseRules, sheet: FullSheet) -> Iterator[Problem]:
    if not rules.has_magic:
        if sheet.schools or sheet.spells:
            yield Problem("magic", t("no-magic-here"))
        return
    for school in sheet.schools:
        if not row_named(rules.schools, school.name):
            yield Problem("spell-list", t("unlisted-magic", name=school.name))
        elif school.level > FIRST_SCORE:
            yield Problem(
                "magic-energies", t("out-of-span", score=t.term(school.name), low=0, high=FIRST_SCORE)
            )
    if sheet.spells and magic_art(rules, sheet) < ART_WITH_A_TEACHER:
        yield Problem("first-spells", t("art-too-low"))
    for known in sheet.spells:
        spell, name = row_named(rules.spells, known.name), t.term(known.name)
        if spell is None:
            yield Problem("spell-list", t("unlisted-magic", name=known.name))
        elif spell.level > sheet.score_in(spell.school):
            yield Problem("magic-energies", spell.beyond_reach)
        if known.successes > max(successes for successes, _ in spell_lists(rules).values()):
            yield Problem("spell-practice", t("talent-too-high", talent=name))


def schools_by_chance(random: Random, rules: HouseRules, chosen: Values) -> tuple[str, ...]:
    """The player's, with those that the chosen spells call for. Where there is none, perhaps one."""
    wanted = {each.name for each in chosen_spells(rules, chosen)}
    spells = [x for x in _first_spells(rules) if row_named(rules.offered(rules.schools), x.school)]
    schools = [*chosen.get("schools", ()), *(each.school for each in spells if each.name in wanted)]
    if not schools and "schools" not in chosen and spells and random.random() < _SHARE_OF_MAGES:
        schools = [random.choice(spells).school]
    return tuple(dict.fromkeys(schools))[: rules.domain_points]


def spell_wishes(rules: HouseRules, schools: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each as well as it can be had."""
    spells = [each for each in _first_spells(rules) if each.school in schools]
    return [(field, spell.name) for spell in spells for field in spell_lists(rules)]
