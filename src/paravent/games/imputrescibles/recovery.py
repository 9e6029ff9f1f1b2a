"""Getting better, by rest or by care, and the GM's own hand on the wound boxes."""

from collections.abc import Iterator

from paravent.engine import Action, Form, Id, Modifier, Number, Offer, Option, Pick, Play, Values, common
from paravent.engine.world.clock import DAY
from paravent.games.imputrescibles.arms import is_under_way
from paravent.games.imputrescibles.character import MOST_BOXES, Character, World
from paravent.games.imputrescibles.checks import fight_check
from paravent.games.imputrescibles.forms import MODIFIER
from paravent.games.imputrescibles.health import is_alive, stage, wound
from paravent.games.imputrescibles.words import t


def mends(character: Character) -> bool:
    return is_alive(character) and not character.sheet.undead


def clear(play: Play, world: World, patient: Character, amount: int, rule: str) -> World:
    cleared = min(amount, patient.vitals.wounds)
    if cleared:
        play.note(rule, t("recovers", who=patient, boxes=cleared))
    if cleared == patient.vitals.wounds:
        patient = patient.with_vitals(rested=0)
    return wound(play, world, patient, -cleared)


def pass_time(play: Play, world: World, character: Character, seconds: int, resting: bool) -> World:
    character = character.with_vitals(next_care=max(character.vitals.next_care - seconds, 0))
    if not (character.vitals.wounds and is_alive(character)):
        return world.put(character)
    if character.sheet.undead:
        return _unhealed(play, world, character, "foes", "never-mends")
    if not resting:
        return _unhealed(play, world, character, "recovery", "mends-only-at-rest")
    days, rested = divmod(character.vitals.rested + seconds, DAY)
    character, daily = character.with_vitals(rested=rested), world.rules.rest_boxes
    if not (days and daily):
        return _unhealed(
            play, world, character, "recovery", "mends-by-the-day" if daily else "rest-mends-nothing"
        )
    return clear(play, world, character, days * daily, "recovery")


def _unhealed(play: Play, world: World, character: Character, rule: str, reason: str) -> World:
    play.confide("gm" if character.id in world.foes else "everyone", rule, t(reason, who=character))
    return world.put(character)


def care(play: Play, world: World, actor: Character, *, patient: Id, modifier: int) -> World:
    cared = world[patient]
    play.require(is_alive(actor), "recovery", t("cannot-care", who=actor))
    play.require(not is_under_way(world, actor), "recovery", t("care-in-a-fight"))
    play.require(mends(cared), "recovery", t("beyond-care", who=cared))
    play.require(cared.vitals.wounds, "recovery", t("unhurt", who=cared))
    play.require(not cared.vitals.next_care, "recovery", t("already-cared-for", who=cared))
    extra = Modifier(modifier, common("modifier-source"), "modifiers")
    cared = play.pay(cared, cared.with_vitals(next_care=DAY))
    result = play.roll(actor, "care", fight_check(world.rules, actor, "care", extra))
    if not result.succeeded:
        play.note("recovery", t("care-fails", who=cared))
        return world.put(cared)
    return clear(play, world, cared, world.rules.care_boxes + result.margin, "recovery")


def hurt(play: Play, world: World, actor: Character, *, amount: int) -> World:
    play.note("health", t("is-hurt", who=actor, boxes=amount))
    return wound(play, world, actor, amount)


def heal(play: Play, world: World, actor: Character, *, amount: int) -> World:
    return clear(play, world, actor, amount, "health")


def _patients(world: World) -> list[Character]:
    """Those whom care could help now, the worst first."""

    def looks_hurt(each: Character) -> bool:
        return bool(stage(each) if each.id in world.sealed else each.vitals.wounds)

    waiting = (x for x in world.characters.values() if mends(x) and looks_hurt(x) and not x.vitals.next_care)
    return sorted(waiting, key=stage, reverse=True)


def _neediest_friend(world: World, healer: Character) -> Id | None:
    is_foe = healer.id in world.foes
    friends = (x.id for x in _patients(world) if (x.id in world.foes) is is_foe and x.id not in world.unseen)
    return next(friends, None)


def _care_form(world: World, actor: Character, given: Values) -> Form:
    waiting = [each.id for each in _patients(world)]
    options = tuple(
        Option(each.id, each.who, stage(each).label, None if each.id in waiting else t("other-patients"))
        for each in world.characters.values()
    )
    worst = _neediest_friend(world, actor)
    return Pick("patient", t("patient"), options=options, default=worst, rule="recovery"), MODIFIER


def _amount_form(world: World, actor: Character, given: Values) -> Form:
    return (Number("amount", t("boxes"), default=1, low=1, high=10 * MOST_BOXES),)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if mends(actor) and not is_under_way(world, actor) and _patients(world):
        is_urgent = _neediest_friend(world, actor) is not None
        yield Offer("care", t("care"), detail=t("care.detail"), opens_form=True, urgent=is_urgent)
    if is_alive(actor):
        yield Offer("hurt", t("hurt"), opens_form=True)
    if actor.vitals.wounds:
        yield Offer("heal", t("heal"), opens_form=True)


ACTIONS = (
    Action("care", t("care"), care, _care_form),
    Action("hurt", t("hurt"), hurt, _amount_form, gm_only=True),
    Action("heal", t("heal"), heal, _amount_form, gm_only=True),
)
