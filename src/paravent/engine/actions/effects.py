"""The GM puts a listed condition on a character, or a named modifier to all of its checks."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine.actions.action import Action, Offer
from paravent.engine.actions.forms import Field, Form, Number, Option, Pick, Picks, Values, Words, is_blank
from paravent.engine.fight.targets import options_of
from paravent.engine.play.play import Play
from paravent.engine.powers.conditions import afflict, as_effect, end_effects, put_on, timed
from paravent.engine.powers.repertoire import lasting, named
from paravent.engine.powers.rows import Powered
from paravent.engine.rule_index import CONDITIONS
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import AnyCharacter, Effect, Id
from paravent.engine.world.scene import AnyScene
from paravent.language import fold

ADD_EFFECT = "add-effect"
_UNITS = ("turns", "rounds", "minutes", "hours", "days", "open")
_USUAL = "usual"
"""The unit that leaves a condition its own duration."""


def _add(
    play: Play,
    scene: AnyScene,
    actor: Fighter,
    *,
    unit: str,
    condition: str | None = None,
    name: str = "",
    value: int = 0,
    length: int = 0,
    targets: tuple[Id, ...] = (),
) -> None:
    row = row_named(scene.rules.conditions, condition) if condition else None
    for bearer in [scene[id] for id in targets] or [actor]:
        if row is not None and unit == _USUAL:
            afflict(play, bearer, row, lasting("", row), bearer.repertoire.scores(), bearer, play.shown_to)
            continue
        plain = Effect(name, value, shown_to=play.shown_to)
        effect = as_effect(play, bearer, row, {}, play.shown_to, scene.clock) if row else plain
        put_on(play, bearer, timed(scene, effect, length, unit, scene.clock), scene.clock)


def _adding_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    rules = scene.rules
    listed = rules.offered(rules.conditions) if isinstance(rules, Powered) else ()
    row = row_named(listed, str(given.get("condition")))
    fields: list[Field] = []
    if listed:
        options = tuple(Option(each.name, named(rules, each.name)) for each in listed)
        fields.append(
            Pick(
                "condition",
                t("condition"),
                options=options,
                optional=True,
                rule=CONDITIONS,
                clears=("unit", "length"),
            )
        )
    if is_blank(given.get("condition")):
        fields += (
            Words("name", t("effect-name")),
            Number("value", t("effect-value"), default=-1, low=-100, high=100),
        )
    units = list(Option.for_ids(t, "unit", _UNITS))
    unit = "hours" if scene.round is None else "turns"
    if row is not None and row.lasts:
        units.insert(0, Option(_USUAL, t("unit-usual"), row.lasts))
    if row is not None and is_blank(given.get("length")):
        unit = _USUAL if row.lasts else "open"
    if (given.get("unit") or unit) not in ("open", _USUAL):
        fields.append(Number("length", t("effect-length"), default=1, low=1, high=999))
    targets = Picks(
        "targets",
        t("outright-targets"),
        options=options_of(scene.everyone),
        default=(actor.id,),
        advanced=True,
    )
    return *fields, Pick("unit", t("effect-unit"), options=tuple(units), default=unit), targets


def _ending_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    options = tuple(Option(x.label, actor.repertoire.borne(x).label) for x in actor.effects)
    return (Pick("name", t("effect-name"), options=options),)


def _end(play: Play, scene: AnyScene, actor: Fighter, *, name: str) -> None:
    end_effects(play, actor, lambda effect: effect.label == name)


def disclosed(bearer: AnyCharacter, name: str) -> AnyCharacter:
    """`bearer` once everyone may know of that effect."""
    shown = (replace(x, shown_to="everyone") if fold(x.label) == fold(name) else x for x in bearer.effects)
    return replace(bearer, effects=tuple(shown))


def _ending_offers(scene: AnyScene, actor: Fighter) -> Iterator[Offer]:
    for effect in actor.effects:
        yield Offer(
            "end-effect", t("end-effect"), {"name": effect.label}, actor.repertoire.borne(effect).label
        )


ACTIONS = (
    Action(
        ADD_EFFECT,
        t("add-effect"),
        _add,
        _adding_form,
        lambda scene, actor: True,
        gm_only=True,
        subjects="targets",
        title=lambda actor, values: t("condition") if values.get("condition") else None,
    ),
    Action("end-effect", t("end-effect"), _end, _ending_form, _ending_offers, gm_only=True),
)
