"""A check from a sheet, what it is told, and the checks that a character gets in one tap."""

from collections.abc import Iterable
from functools import partial

from paravent.engine import (
    CHECK,
    Field,
    Form,
    Number,
    Offer,
    Option,
    Pick,
    Picks,
    Play,
    Result,
    Values,
    common,
)
from paravent.games.imputrescibles.character import Characteristic, Skill, Trait
from paravent.games.imputrescibles.checks.formulas import sheet_check, situation, usual_checks
from paravent.games.imputrescibles.fighter import Person, Scene
from paravent.games.imputrescibles.health.wounds import Stage
from paravent.games.imputrescibles.words import t
from paravent.language import Signed, fold

HARDEST, EASIEST = -4, 4
FAVOURITES = 6
FORMULA = ("first", "second", "skill")

MODIFIER = Number("modifier", common("modifier"), default=0, low=-20, high=20, advanced=True)


def check(
    play: Play,
    scene: Scene,
    actor: Person,
    *,
    preset: str | None,
    first: str,
    second: str | None,
    skill: str | None,
    traits: tuple[str, ...] = (),
    difficulty: int,
    modifier: int,
) -> tuple[Scene, Result]:
    actor.require_alive(play)
    called = actor.called((preset, first, second, skill))
    if traits or modifier or difficulty:
        called = called.under(situation(actor.sheet, traits, modifier, difficulty))
    return scene, play.roll(actor, "check", called)


def check_form(scene: Scene, actor: Person | None, given: Values) -> Form:
    formulas = usual_checks(scene.rules)
    preset = formulas.get(fold(str(given.get("preset"))))
    presets = tuple(Option(name, t(f"preset-{name}"), usual.label) for name, usual in formulas.items())
    characteristics = tuple(
        Option(each.value, each.label, str(actor.sheet.ranks[each]) if actor else None)
        for each in Characteristic
    )
    listed = Option.for_terms(t, (each.name for each in scene.rules.offered(scene.rules.skills)))
    pick_rank = partial(Pick, options=characteristics, clears=("preset",))
    return (
        pick_rank("first", t("first"), default=preset and preset.first, rule="check"),
        pick_rank("second", t("second"), default=preset and preset.second, optional=True),
        Pick("preset", t("preset"), options=presets, optional=True, rule="usual-checks", clears=FORMULA),
        Pick(
            "skill",
            t("skill"),
            options=_with_bonuses(actor.sheet.skills) if actor else listed,
            default=(preset and preset.skill) or None,
            optional=True,
            open=True,
        ),
        *traits_field(actor),
        Number("difficulty", t("difficulty"), default=0, low=HARDEST, high=EASIEST, rule="modifiers"),
        MODIFIER,
    )


def _with_bonuses(rows: Iterable[Skill | Trait]) -> tuple[Option, ...]:
    return tuple(Option(x.name, t.term(x.name), t("bonus", bonus=Signed(x.bonus))) for x in rows)


def traits_field(actor: Person | None, advanced: bool = False) -> list[Field]:
    if actor is None or not actor.sheet.traits:
        return []
    options = _with_bonuses(actor.sheet.traits)
    return [Picks("traits", t("traits"), options=options, personal=True, advanced=advanced, rule="modifiers")]


def favourites(scene: Scene, actor: Person) -> list[Offer]:
    """The usual checks that this character is best at."""
    formulas = usual_checks(scene.rules)

    def threshold(name: str) -> int:
        # Ranked as if unhurt, so that a wound does not move the buttons.
        return sheet_check(scene.rules, actor.sheet, Stage.HEALTHY, formulas[name]).threshold

    candidates = (name for name in formulas if name != "initiative")
    return [
        Offer(CHECK, t(f"preset-{name}"), {"preset": name}, formulas[name].label)
        for name in sorted(candidates, key=threshold, reverse=True)[:FAVOURITES]
    ]
