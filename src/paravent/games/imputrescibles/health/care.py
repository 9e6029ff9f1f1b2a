"""Getting better, by rest or by care, and the GM's own hand on the wound boxes."""

from collections.abc import Iterator

from paravent.engine import (
    DAY,
    Action,
    Form,
    Id,
    Number,
    Offer,
    Option,
    Pick,
    Play,
    Values,
    asking,
    harm,
    heal,
    outright,
    require_bedside,
    require_free,
)
from paravent.games.imputrescibles.character import MOST_BOXES
from paravent.games.imputrescibles.checks.check import MODIFIER
from paravent.games.imputrescibles.checks.formulas import check_for, situation
from paravent.games.imputrescibles.fighter import Person, Scene
from paravent.games.imputrescibles.gear.arms import is_under_way
from paravent.games.imputrescibles.words import t


def mends(person: Person) -> bool:
    return person.is_alive() and not person.build.is_undead


def _clear(play: Play, patient: Person, boxes: int, rule: str) -> None:
    if cleared := min(boxes, patient.wounds):
        play.note(rule, "recovers", who=patient, boxes=cleared)
    heal(play, patient, boxes)
    if not patient.wounds:
        patient.rested = 0


def pass_time(play: Play, scene: Scene, person: Person, seconds: int, resting: bool) -> None:
    def say_why_not(rule: str, reason: str) -> None:
        play.confide("gm" if person.is_npc else "everyone", rule, reason, who=person)

    person.next_care = max(person.next_care - seconds, 0)
    if not (person.wounds and person.is_alive()):
        return
    if person.build.is_undead:
        say_why_not("foes", "never-mends")
    elif not resting:
        say_why_not("recovery", "mends-only-at-rest")
    else:
        days, person.rested = divmod(person.rested + seconds, DAY)
        if boxes := days * scene.rules.rest_boxes:
            _clear(play, person, boxes, "recovery")
        else:
            say_why_not("recovery", "mends-by-the-day" if scene.rules.rest_boxes else "rest-mends-nothing")


def care(play: Play, scene: Scene, actor: Person, *, patient: Id, modifier: int) -> None:
    cared = scene[patient]
    play.require(actor.is_alive(), "recovery", "cannot-care", who=actor)
    require_free(play, actor, "acting")
    play.require(not is_under_way(scene, actor), "recovery", "care-in-a-fight")
    require_bedside(play, actor, cared)
    play.require(mends(cared), "recovery", "beyond-care", who=cared)
    play.require(cared.wounds, "recovery", "unhurt", who=cared)
    play.require(not cared.next_care, "recovery", "already-cared-for", who=cared)
    cared.next_care = DAY
    check = check_for(scene.rules, actor.sheet, actor.stage(), "care")
    result = play.roll(actor, "care", check.modified(*situation(actor.sheet, (), modifier)))
    if result.succeeded:
        _clear(play, cared, scene.rules.care_boxes + result.margin, "recovery")
    else:
        play.note("recovery", "care-fails", who=cared)


def _hurt(play: Play, scene: Scene, actor: Person, *, amount: int) -> None:
    play.note("health", "is-hurt", who=actor, boxes=amount)
    harm(play, actor, amount)


def _heal(play: Play, scene: Scene, actor: Person, *, amount: int) -> None:
    _clear(play, actor, amount, "health")


def _patients(scene: Scene) -> list[Person]:
    """Those whom care could help now, the worst first."""
    hurt = (each for each in scene.everyone if (each.stage() if each.is_sealed else each.wounds))
    return sorted(
        (each for each in hurt if mends(each) and not each.next_care), key=Person.stage, reverse=True
    )


def _neediest_friend(scene: Scene, healer: Person) -> Id | None:
    return next((x.id for x in _patients(scene) if x.is_npc == healer.is_npc and not x.is_hidden), None)


def _care_form(scene: Scene, actor: Person, given: Values) -> Form:
    waiting = _patients(scene)
    options = tuple(
        Option(each.id, each.who, each.shape().label, None if each in waiting else t("other-patients"))
        for each in scene.everyone
    )
    worst = _neediest_friend(scene, actor)
    return Pick("patient", t("patient"), options=options, default=worst, rule="recovery"), MODIFIER


def _care_offers(scene: Scene, actor: Person) -> Iterator[Offer]:
    if mends(actor) and actor.can_act and not is_under_way(scene, actor) and _patients(scene):
        is_urgent = _neediest_friend(scene, actor) is not None
        yield Offer("care", t("care"), detail=t("care.detail"), opens_form=True, urgent=is_urgent)


_AMOUNT_FORM = asking(Number("amount", t("boxes"), default=1, low=1, high=10 * MOST_BOXES))


ACTIONS = (
    Action("care", t("care"), care, _care_form, _care_offers),
    outright(Action("hurt", t("hurt"), _hurt, _AMOUNT_FORM, lambda scene, x: x.is_alive(), gm_only=True)),
    outright(Action("heal", t("heal"), _heal, _AMOUNT_FORM, lambda scene, x: x.wounds > 0, gm_only=True)),
)
