"""The action `power` as the table sees it: its rule, its form and its buttons."""

from collections.abc import Iterator
from typing import Any

from paravent.engine.actions.action import Action, Offer, Timing
from paravent.engine.actions.forms import Form, Option, Pick, Picks, Values
from paravent.engine.fight.tactics import usual_foe
from paravent.engine.fight.targets import options_of
from paravent.engine.places.reach import require_reach
from paravent.engine.play.play import Play
from paravent.engine.powers.reach import (
    allies_around,
    carries_afar,
    foes_around,
    in_reach,
    is_kind,
    most_targets,
)
from paravent.engine.powers.repertoire import Knack, gauge_label
from paravent.engine.powers.uses import uses_left
from paravent.engine.rule_index import POWERS
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Id
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, Text

POWER = "power"


def power_action(declares: bool) -> Action:
    return Action(
        POWER,
        t("use-power"),
        _use,
        _form,
        _offers,
        timing=Timing.TURN_IF_FIGHTING,
        declares=declares,
        title=_title,
    )


def _title(actor: Fighter, values: Values) -> Text | None:
    knack = actor.repertoire.power(str(values["power"]))
    return knack.label if knack else None


def _use(
    play: Play, scene: AnyScene, actor: Fighter, *, power: str, targets: tuple[Id, ...], **choices: Any
) -> None:
    knack = actor.repertoire.power(power)
    assert knack is not None
    scene.game.casting.require_ready(play, actor, knack)
    most = most_targets(knack)
    if most is not None and len(targets) > most:
        raise InvalidInputError(t("too-many-targets", name=knack.label, most=most))
    if not targets and not knack.is_reminder:
        raise InvalidInputError(t("no-targets", name=knack.label))
    for id in targets:
        require_reach(play, actor, scene[id], carries_afar(knack))
    scene.game.casting.use(play, scene, actor, knack, [scene[id] for id in targets], **choices)


def likely_targets(user: Fighter, knack: Knack) -> list[Fighter]:
    if not knack.is_aimed:
        return in_reach(user, knack, None)
    if knack.is_reminder:
        return []
    if is_kind(knack):
        friends = allies_around(user)
        likeliest = sorted(friends, key=lambda x: -x.lacking(knack.gauge)) if knack.healing else friends
    else:
        foe = usual_foe(user.scene, user) if user.is_in_the_fight else None
        likeliest = sorted(foes_around(user), key=lambda x: x is not foe) if user.is_in_the_fight else []
    return likeliest[: most_targets(knack)]


def _form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    knacks = actor.repertoire.actions
    options = tuple(Option(each.name, each.label, price_of(actor, each)) for each in knacks)
    choice = Pick(
        "power",
        t("power"),
        options=options,
        default=knacks[0].name if knacks else None,
        rule=POWERS,
        clears=("targets",),
    )
    knack = actor.repertoire.power(str(given.get("power") or choice.default))
    if knack is None:
        return choice, Picks("targets", t("targets"), options=options_of(scene.everyone))
    near, others = [actor], []
    if knack.reach != "self":
        near = allies_around(actor) if is_kind(knack) else foes_around(actor)
        others = [each for each in scene.everyone if each not in near]
    targets = Picks(
        "targets",
        t("targets"),
        options=(*options_of(near), *options_of(others, t("unlikely-targets") if near else None)),
        default=tuple(each.id for each in likely_targets(actor, knack)),
        most=most_targets(knack),
    )
    return choice, targets, *scene.game.casting.fields(scene, actor, knack, given)


def price_of(user: Fighter, knack: Knack) -> Text | None:
    parts = [
        t("power-price", points=points, gauge=gauge_label(user.rules, gauge)) for gauge, points in knack.cost
    ]
    parts += user.scene.game.casting.terms(user, knack)
    if (left := uses_left(user, knack)) is not None:
        parts.append(t(f"uses-left-{knack.row.per}", left=left))
    return t("verbatim", words=tuple(parts)) if parts else None


def _reaches_nobody(user: Fighter, knack: Knack) -> bool:
    is_placed = user.scene.has_places and user.is_in_the_fight
    return is_placed and not knack.is_reminder and not likely_targets(user, knack)


def _offers(scene: AnyScene, actor: Fighter) -> Iterator[Offer]:
    """One tap where there is nobody to choose, and else the form, with the likeliest targets ticked."""
    if not actor.can_fight():
        return
    for knack in actor.repertoire.actions:
        if scene.game.casting.is_ready(actor, knack) and not _reaches_nobody(actor, knack):
            has_choices = knack.is_aimed or bool(scene.game.casting.fields(scene, actor, knack, {}))
            values = {"power": knack.name}
            yield Offer(
                POWER, knack.label, values, price_of(actor, knack), opens_form=has_choices, urgent=True
            )
