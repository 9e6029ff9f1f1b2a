"""The course of a fight, and its one button."""

from paravent.engine import (
    Action,
    Combat,
    Form,
    Offer,
    Play,
    Scene,
    Tactics,
    Timing,
    Values,
    rank_by_merit,
    seen_then_hidden,
    split_ties,
    target_field,
    tie_dice,
    usual_foe,
)
from tiny_game.fight.attack import attack
from tiny_game.fight.tactics import take_turn
from tiny_game.fighter import Hero
from tiny_game.roll import t

TIE_DIE = tie_dice("order")[6]


class Scuffle(Combat[Hero]):
    def begin_round(self, play: Play, scene: Scene[Hero]) -> None:
        groups = seen_then_hidden(scene)
        for group in groups:
            for hero in group:
                hero.actions, hero.merit = 1, hero.sheet.wits
            split_ties(play, group, TIE_DIE)
        rank_by_merit(scene, groups)

    def play_turn(self, play: Play, scene: Scene[Hero], fighter: Hero, tactics: Tactics) -> None:
        take_turn(play, scene, fighter, tactics)


def attack_form(scene: Scene[Hero], actor: Hero, given: Values) -> Form:
    return (target_field(scene, actor),)


def attack_offers(scene: Scene[Hero], actor: Hero) -> list[Offer]:
    if foe := usual_foe(scene, actor):
        at_once = Offer("attack", t("attack-someone", who=foe.who), {"target": foe.id})
        return [at_once, Offer("attack", t("attack-another"), opens_form=True)]
    return []


ATTACK = Action("attack", t("roll-attack"), attack, attack_form, attack_offers, timing=Timing.TURN)
