"""A test from a sheet, from the Energies declared before it to what it sets off."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from paravent.engine import Action, Id, Offer, Play
from paravent.games.simulacres.checks import energies
from paravent.games.simulacres.checks.circumstances import bonuses, difficulty_of, modifier_of, range_of
from paravent.games.simulacres.checks.formulas import METIER, chosen_formula, sheet_check, usual_formula
from paravent.games.simulacres.checks.presets import CAMOUFLAGE, PRESETS, Preset
from paravent.games.simulacres.checks.resisting import resist
from paravent.games.simulacres.checks.roll import Verdict
from paravent.games.simulacres.checks.rolling import passes, roll_test
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.words import t
from paravent.language import Signed, fold


def check(
    play: Play,
    scene: Scene,
    actor: Figure,
    *,
    preset: str | None,
    difficulty: int,
    modifier: int,
    distance: str = "normal",
    in_metier: bool = False,
    target: Id | None = None,
    **chosen: Any,
) -> tuple[Scene, Verdict]:
    """`chosen` holds the formula's terms and the Energies, as far as this kind of sheet has them."""
    rules, usual = scene.rules, PRESETS[preset] if preset else None
    formula = chosen_formula(rules, actor.sheet, usual, chosen)
    actor.require_able(play, formula)
    circumstances = [METIER] if in_metier else []
    circumstances += difficulty_of(difficulty), range_of(distance), modifier_of(modifier)
    # A test that the GM makes in secret is no action: it takes no Energy, and interrupts no effort.
    blind = usual is not None and usual.blind
    if not blind:
        circumstances += bonuses(energies.commit(play, actor, formula, chosen))
    title = usual.label if usual else None
    test = sheet_check(rules, actor.sheet, actor.malaise, formula, *circumstances, title=title)
    verdict = roll_test(play, actor, "check", replace(test, blind=blind))
    if usual and verdict.succeeded:
        if usual.id == "take-cover" and fold(formula.talent) == fold(rules.talent(CAMOUFLAGE)):
            play.note("usual-tests", "best-cover", who=actor)
        if usual.resisted_by and target:
            resist(play, actor, scene[target], usual, PRESETS[usual.resisted_by], verdict.margin)
    elif usual and usual.after_failure:
        _second_chance(play, actor, PRESETS[usual.after_failure])
    return scene, verdict


def _second_chance(play: Play, actor: Figure, preset: Preset) -> None:
    formula = usual_formula(actor.rules, actor.sheet, preset)
    if actor.may_try(formula):
        test = sheet_check(actor.rules, actor.sheet, actor.malaise, formula, title=preset.label)
        ending = "comes" if passes(play, actor, preset.id, test) else "fails"
        play.note("usual-tests", f"{preset.id}-{ending}", who=actor)


def _end_effort(play: Play, scene: Scene, actor: Figure) -> None:
    play.require(actor.effort, "same-action", "no-effort", who=actor)
    energies.end_effort(play, actor)


def _effort_offers(scene: Scene, actor: Figure) -> Iterator[Offer]:
    if effort := actor.effort:
        detail = t("effort-detail", bonus=Signed(effort.energies.total), formula=effort.formula.label)
        yield Offer("end-effort", t("end-effort"), detail=detail, priority=1)


END_EFFORT = Action("end-effort", t("end-effort"), _end_effort, offered=_effort_offers)
