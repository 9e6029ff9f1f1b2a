"""Floating points: the weak Characteristic lends its points to the others until the scene ends."""

from dataclasses import replace

from paravent.engine import Action, Form, Modifier, Number, Offer, Open, Option, Pick, Play, Values, nonzero
from paravent.games.evolution.character import Character, Floating, Sheet, World
from paravent.games.evolution.characteristics import HIGHEST_SCORE, Characteristic
from paravent.games.evolution.health import is_conscious, require_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t

LARGEST_RISE, LARGEST_UNSKILLED_RISE = 4, 2
MOST_POINTS = HIGHEST_SCORE - 1


def lent(sheet: Sheet, floating: Floating) -> int:
    return sum(floating[each] for each in Characteristic if each is not sheet.weakness)


def shift(sheet: Sheet, floating: Floating, characteristic: Characteristic) -> int:
    """What floating points add to a Characteristic, or take from the weak one."""
    if characteristic is sheet.weakness:
        return -min(lent(sheet, floating), sheet.scores[characteristic])
    return floating[characteristic]


def shifted_score(sheet: Sheet, floating: Floating, characteristic: Characteristic) -> int:
    return sheet.scores[characteristic] + shift(sheet, floating, characteristic)


def current_score(character: Character, characteristic: Characteristic) -> int:
    return shifted_score(character.sheet, character.vitals.floating, characteristic)


def score_terms(
    sheet: Sheet, floating: Floating, characteristic: Characteristic, unskilled: bool
) -> tuple[Modifier, ...]:
    points = shift(sheet, floating, characteristic)
    if unskilled and points > LARGEST_UNSKILLED_RISE:
        moved = Modifier(LARGEST_UNSKILLED_RISE, t("floating-capped"), "unskilled-floating")
    else:
        moved = Modifier(points, t("floating-source"), "floating-points")
    return (Modifier(sheet.scores[characteristic], characteristic.label, "scores"), *nonzero(moved))


def to_spare(rules: HouseRules, character: Character) -> int:
    weakness = character.sheet.weakness
    return max(current_score(character, weakness) - rules.floating_floor, 0) if weakness else 0


def room_in(character: Character, characteristic: Characteristic) -> int:
    ceiling = min(character.sheet.scores[characteristic] + LARGEST_RISE, HIGHEST_SCORE)
    return max(ceiling - current_score(character, characteristic), 0)


def move(play: Play, world: World, actor: Character, *, to: str, points: int) -> World:
    receiver, spare = Characteristic(to), to_spare(world.rules, actor)
    require_conscious(play, world.rules, actor)
    play.require(actor.sheet.weakness, "floating-points", "no-weakness", who=actor)
    play.require(points <= spare, "floating-reserve", "floating-spent", who=actor, spare=spare)
    play.require(
        points <= room_in(actor, receiver),
        "floating-points",
        "floating-too-high",
        characteristic=receiver.label,
        rise=Open(LARGEST_RISE),
        highest=Open(HIGHEST_SCORE),
    )
    held = min(actor.vitals.floating[receiver] + points, MOST_POINTS)
    actor = actor.with_vitals(floating=replace(actor.vitals.floating, **{receiver.value: held}))
    play.note(
        "floating-points",
        "floating-moved",
        who=actor,
        points=points,
        characteristic=receiver.label,
        score=current_score(actor, receiver),
    )
    return world.put(actor)


def give_back(play: Play, world: World, actor: Character) -> World:
    play.require(lent(actor.sheet, actor.vitals.floating), "floating-reserve", "nothing-floating", who=actor)
    play.note("floating-reserve", "floating-returned", who=actor)
    return world.put(actor.with_vitals(floating=Floating()))


def _move_form(world: World, actor: Character, given: Values) -> Form:
    receivers = tuple(
        Option(each.value, each.label, str(current_score(actor, each)))
        for each in Characteristic
        if each is not actor.sheet.weakness
    )
    amounts = range(1, min(to_spare(world.rules, actor), LARGEST_RISE) + 1)
    return (
        Pick("to", t("floating-to"), options=receivers, rule="floating-points"),
        Number(
            "points",
            t("field-floating"),
            default=1,
            low=1,
            high=MOST_POINTS,
            shortcuts=tuple(Option(points, str(points)) for points in amounts),
            rule="floating-reserve",
        ),
    )


MOVE = Action("move_floating", t("action-move-floating"), move, _move_form)
GIVE_BACK = Action("return_floating", t("action-return-floating"), give_back)


def offers(world: World, actor: Character) -> list[Offer]:
    offered = []
    spare, weakness = to_spare(world.rules, actor), actor.sheet.weakness
    if spare and weakness and is_conscious(world.rules, actor):
        detail = t("floating-spare", spare=spare, weakness=weakness.label)
        offered.append(Offer(MOVE.id, MOVE.label, detail=detail, opens_form=True))
    if points := lent(actor.sheet, actor.vitals.floating):
        offered.append(Offer(GIVE_BACK.id, GIVE_BACK.label, detail=t("floating-lent", points=points)))
    return offered
