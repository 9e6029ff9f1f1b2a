"""Growing as a mage: schools, new spells, and practice."""

from dataclasses import replace
from functools import partial

from paravent.engine import Action, Flag, Form, Option, Pick, Play, Values, row_named
from paravent.games.simulacres.character import FullSheet
from paravent.games.simulacres.checks.formulas import level_in
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.growth.costs import ENERGY_COSTS, SIMPLE_SPELL_COST, SPELL_COST
from paravent.games.simulacres.growth.experience import buy, full_sheet, if_affordable, to_spend
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.special.grimoire import (
    HIGHEST_SPELL,
    MAGIC_ART,
    MOST_SUCCESSES,
    KnownSpell,
    Magic,
    SchoolScore,
    Spell,
)
from paravent.games.simulacres.talents import level_label, rank
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError, Text

ART_ALONE, ART_WITH_A_TEACHER = 1, 0


def magic_art(rules: HouseRules, sheet: FullSheet) -> int:
    return rank(level_in(rules, sheet, rules.talent(MAGIC_ART)))


def practise(play: Play, caster: Figure, known: KnownSpell) -> None:
    """After a success."""
    after = replace(known, successes=min(known.successes + 1, MOST_SUCCESSES), on_trial=False)
    if known.on_trial:
        play.note("spell-practice", "spell-mastered", who=caster, name=t.term(known.name), points=SPELL_COST)
        caster.rewrite(experience=max(full_sheet(caster).experience - SPELL_COST, 0))
    if after.talent > known.talent:
        level = level_label(after.talent)
        play.note("spell-practice", "spell-improves", who=caster, name=t.term(known.name), level=level)
    # Nothing that a sheet prepares counts successes, so there is nothing to read again.
    caster.sheet = replace(full_sheet(caster), spells=_with(caster, after))


def fumble(play: Play, caster: Figure, known: KnownSpell) -> None:
    """After a double 6."""
    if known.on_trial:
        play.note("spell-practice", "spell-barred", who=caster, name=t.term(known.name))
        caster.rewrite(spells=_with(caster, replace(known, on_trial=False, barred=True)))


def _with(caster: Figure, known: KnownSpell) -> tuple[KnownSpell, ...]:
    return tuple(known if each.name == known.name else each for each in full_sheet(caster).spells)


def learn_spell(play: Play, scene: Scene, actor: Figure, *, spell: str, teacher: bool) -> None:
    rules, sheet = scene.rules, _student(scene, actor)
    row, least = row_named(rules.spells, spell), ART_WITH_A_TEACHER if teacher else ART_ALONE
    assert row is not None
    name = t.term(row.name)
    play.require(magic_art(rules, sheet) >= least, "magic-energies", "art-too-low")
    play.require(_suits(sheet, row), "magic-energies", row.beyond_reach)
    is_simple = rules.magic is Magic.SIMPLE
    if is_simple:
        buy(play, scene, actor, SIMPLE_SPELL_COST, name)
    else:
        actor.require_conscious(play)
        play.require(scene.round is None, "experience", "not-in-a-fight")
        play.note("spell-practice", "spell-studied", who=actor, name=name, points=SPELL_COST)
    actor.rewrite(spells=(*sheet.spells, KnownSpell(row.name, on_trial=not is_simple)))


def raise_school(play: Play, scene: Scene, actor: Figure, *, school: str) -> None:
    sheet = _student(scene, actor)
    score, held = sheet.score_in(school), row_named(sheet.schools, school)
    if score >= HIGHEST_SPELL:
        raise InvalidInputError(t("at-its-highest", what=t.term(school)))
    buy(play, scene, actor, ENERGY_COSTS[score], t("raise-of", what=t.term(school)))
    raised = SchoolScore(school, score + 1)
    schools = [raised if each is held else each for each in sheet.schools]
    actor.rewrite(schools=tuple(schools if held else [*schools, raised]))


def _student(scene: Scene, actor: Figure) -> FullSheet:
    if not scene.rules.has_magic:
        raise InvalidInputError(t("no-magic-here"))
    return full_sheet(actor)


def _suits(sheet: FullSheet, spell: Spell) -> bool:
    return spell.level <= sheet.score_in(spell.school)


def _unknown_spells(rules: HouseRules, sheet: FullSheet) -> list[Spell]:
    return [each for each in rules.offered(rules.spells) if not row_named(sheet.spells, each.name)]


def spell_option(spell: Spell, is_in_reach: bool) -> Option:
    detail = t("named-value", label=t.term(spell.school), value=spell.level)
    return Option(spell.name, t.term(spell.name), detail, None if is_in_reach else t("other-schools"))


def _spell_form(scene: Scene, actor: Figure, given: Values) -> Form:
    sheet = _student(scene, actor)
    options = tuple(spell_option(x, _suits(sheet, x)) for x in _unknown_spells(scene.rules, sheet))
    return (
        Pick("spell", to_spend("which-spell", sheet), options=options, rule="spell-practice"),
        Flag("teacher", t("with-a-teacher"), rule="magic-energies"),
    )


def _school_form(scene: Scene, actor: Figure, given: Values) -> Form:
    sheet, options = _student(scene, actor), []
    for school in scene.rules.offered(scene.rules.schools):
        score, detail = sheet.score_in(school.name), t("highest")
        if score < HIGHEST_SPELL:
            detail = t("to-level", now=score, level=score + 1, price=t("price", points=ENERGY_COSTS[score]))
        options.append(Option(school.name, t.term(school.name), detail))
    return (Pick("school", to_spend("field-school", sheet), options=tuple(options), rule="magic-energies"),)


def _spell_price(scene: Scene, actor: Figure) -> Text | None:
    """For its button, where there is a spell that the character could learn now."""
    rules, sheet = scene.rules, actor.sheet
    if not (rules.has_magic and scene.round is None and actor.can_fight() and isinstance(sheet, FullSheet)):
        return None
    price = SIMPLE_SPELL_COST if rules.magic is Magic.SIMPLE else SPELL_COST
    is_able = sheet.experience >= price and magic_art(rules, sheet) >= ART_WITH_A_TEACHER
    can_learn = is_able and any(_suits(sheet, each) for each in _unknown_spells(rules, sheet))
    return t("price", points=price) if can_learn else None


def _school_prices(rules: HouseRules, sheet: FullSheet) -> list[int]:
    scores = (sheet.score_in(each.name) for each in rules.offered(rules.schools) if rules.has_magic)
    return [ENERGY_COSTS[score] for score in scores if score < HIGHEST_SPELL]


ACTIONS = (
    Action("learn-spell", t("learn-spell"), learn_spell, _spell_form, _spell_price),
    Action(
        "raise-school", t("raise-school"), raise_school, _school_form, partial(if_affordable, _school_prices)
    ),
)
