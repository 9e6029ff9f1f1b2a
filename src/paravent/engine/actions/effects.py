"""The GM's named modifiers, which weigh on every check of a character for a set time."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from paravent.engine.actions.action import Action, Offer
from paravent.engine.actions.forms import Form, Number, Option, Pick, Values, Words
from paravent.engine.fight.combat import Combat
from paravent.engine.play.play import Play
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.world.clock import UNITS, duration
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import AnyCharacter, Effect
from paravent.engine.world.lasting import end_effects
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, Signed, Text, fold

ADD_EFFECT = "add-effect"
MOST_EFFECTS = 20
_UNITS = ("turns", "rounds", "minutes", "hours", "days", "open")


def effect_actions(combat: Combat[Any]) -> tuple[Action, ...]:
    def add(
        play: Play, scene: AnyScene, actor: Fighter, *, name: str, value: int, unit: str, length: int = 0
    ) -> None:
        seconds = length * UNITS.get(unit, combat.round_seconds(scene.rules))
        effect = Effect(
            name,
            value,
            until=scene.clock + seconds if length and (unit != "turns" or scene.round is None) else None,
            turns=length if unit == "turns" else None,
            ends_with_fight=unit in ("turns", "rounds"),
            shown_to=play.shown_to,
        )
        others = tuple(each for each in actor.effects if fold(each.name) != fold(name))
        if len(others) >= MOST_EFFECTS:
            raise InvalidInputError(t("too-many-effects", most=MOST_EFFECTS))
        play.note(LAST_WORD, t("effect-added", who=actor, effect=describe(combat, scene, effect)))
        actor.effects = (*others, effect)

    return (
        Action(ADD_EFFECT, t("add-effect"), add, _adding_form, lambda scene, actor: True, gm_only=True),
        Action("end-effect", t("end-effect"), _end, _ending_form, _ending_offers, gm_only=True),
    )


def _adding_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    units = tuple(Option(unit, t(f"unit-{unit}")) for unit in _UNITS)
    length = Number("length", t("effect-length"), default=1, low=1, high=999)
    return (
        Words("name", t("effect-name")),
        Number("value", t("effect-value"), default=-1, low=-100, high=100),
        *([] if given.get("unit") == "open" else [length]),
        Pick("unit", t("effect-unit"), options=units, default="hours" if scene.round is None else "turns"),
    )


def _ending_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    return (Pick("name", t("effect-name"), options=tuple(Option(x.name, x.name) for x in actor.effects)),)


def _end(play: Play, scene: AnyScene, actor: Fighter, *, name: str) -> None:
    end_effects(play, actor, lambda effect: effect.name == name)


def disclosed(bearer: AnyCharacter, name: str) -> AnyCharacter:
    """`bearer` once everyone may know of that effect."""
    shown = (replace(x, shown_to="everyone") if fold(x.name) == fold(name) else x for x in bearer.effects)
    return replace(bearer, effects=tuple(shown))


def _ending_offers(scene: AnyScene, actor: Fighter) -> Iterator[Offer]:
    for effect in actor.effects:
        yield Offer("end-effect", t("end-effect"), {"name": effect.name}, t("verbatim", words=effect.name))


def describe(combat: Combat[Any], scene: AnyScene, effect: Effect) -> Text:
    name, value = effect.name, Signed(effect.value)
    if effect.turns and (scene.round is not None or effect.until is None):
        return t("timed-effect", name=name, value=value, left=t("own-turns", count=effect.turns))
    if effect.until is None:
        return t("effect", name=name, value=value)
    seconds = effect.until - scene.clock
    rounds = -(-seconds // combat.round_seconds(scene.rules))
    in_rounds = scene.round is not None and rounds < 20
    left = t("duration-rounds", count=rounds) if in_rounds else duration(seconds)[:2]
    return t("timed-effect", name=name, value=value, left=left)
