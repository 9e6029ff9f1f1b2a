"""A test from a sheet, from the Energies declared before it to what it sets off."""

from typing import Any

from paravent.engine import Id, Modifier, Play, common
from paravent.games.simulacres import energies
from paravent.games.simulacres.character import METIER_BONUS, Character, World
from paravent.games.simulacres.circumstances import difficulty_of, range_of
from paravent.games.simulacres.formulas import chosen_formula, usual_formula
from paravent.games.simulacres.presets import CAMOUFLAGE, PRESETS, Preset
from paravent.games.simulacres.resisting import resist
from paravent.games.simulacres.roll_under import Verdict
from paravent.games.simulacres.rolling import hindrance, roll_test
from paravent.games.simulacres.target_value import sheet_check
from paravent.games.simulacres.words import t
from paravent.language import fold


def check(
    play: Play,
    world: World,
    actor: Character,
    *,
    preset: str | None,
    difficulty: int,
    modifier: int,
    distance: str = "normal",
    in_metier: bool = False,
    target: Id | None = None,
    **chosen: Any,
) -> tuple[World, Verdict]:
    """`chosen` holds the formula's terms and the Energies, as far as this kind of sheet has them."""
    rules, usual = world.rules, PRESETS[preset] if preset else None
    formula = chosen_formula(rules, actor.sheet, usual, chosen)
    if objection := hindrance(rules, actor, formula):
        play.require(False, *objection)
    circumstances = [
        Modifier(METIER_BONUS if in_metier else 0, t("field-metier"), "extras"),
        difficulty_of(difficulty),
        range_of(distance),
        Modifier(modifier, common("modifier-source"), "difficulty"),
    ]
    # A test that the GM makes in secret is no action: it takes no Energy, and interrupts no effort.
    blind = usual is not None and usual.blind
    if not blind:
        paid, spent = energies.commit(play, rules, actor, formula, energies.Declaration.of(actor, chosen))
        actor = play.pay(actor, paid)
        circumstances += energies.bonuses(spent)
    title = usual.label if usual else None
    test = sheet_check(rules, actor, formula, *circumstances, title=title, blind=blind)
    verdict = roll_test(play, actor, "check", test)
    world = world.put(actor)
    if usual is None:
        return world, verdict
    if not verdict.succeeded and usual.after_failure:
        _second_chance(play, world, actor, PRESETS[usual.after_failure])
    if (
        verdict.succeeded
        and usual.id == "take-cover"
        and fold(formula.talent) == fold(rules.talent(CAMOUFLAGE))
    ):
        play.note("usual-tests", "best-cover", who=actor)
    if verdict.succeeded and usual.resisted_by and target:
        world = resist(play, world, actor, world[target], usual, PRESETS[usual.resisted_by], verdict.margin)
    return world, verdict


def _second_chance(play: Play, world: World, actor: Character, preset: Preset) -> None:
    formula = usual_formula(world.rules, actor.sheet, preset)
    if hindrance(world.rules, actor, formula):
        return
    verdict = roll_test(play, actor, preset.id, sheet_check(world.rules, actor, formula, title=preset.label))
    play.note("usual-tests", f"{preset.id}-{'comes' if verdict.succeeded else 'fails'}", who=actor)
