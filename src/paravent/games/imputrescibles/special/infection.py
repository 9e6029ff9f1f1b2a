"""The infection is a chain of conditions. What they cannot say is that its dead get up again."""

from paravent.engine import Action, Condition, Fighter, Known, Play, Scene, end_effects, heal, stages
from paravent.games.imputrescibles.character import MOST_BOXES
from paravent.games.imputrescibles.words import t


def _course(person: Fighter) -> list[Condition]:
    first = person.rules.own_condition("Infection")
    return stages(person.rules, first) if first else []


def is_infected(person: Fighter) -> bool:
    course = _course(person)
    return any(each.row in course for each in person.conditions)


def may_rise(scene: Scene[Fighter], actor: Fighter) -> bool:
    return not (actor.can_fight() or actor.sheet.undead) and is_infected(actor)


def rise(play: Play, scene: Scene[Fighter], actor: Fighter) -> None:
    """The GM picks the moment, and may raise any corpse."""
    play.require(not (actor.can_fight() or actor.sheet.undead), "infection", "cannot-rise", who=actor)
    play.note("infection", "rises", who=actor)
    course = _course(actor)
    end_effects(play, actor, lambda effect: actor.repertoire.borne(effect).row in course)
    actor.rewrite(undead=True, powers=tuple(map(Known, actor.rules.zombie_powers())))
    heal(play, actor, MOST_BOXES)


ACTIONS = (Action("rise", t("rise"), rise, offered=may_rise, gm_only=True),)
