"""Passive and active Défense, and what a parry allows."""

from typing import Final

from paravent.engine import Choice, Modifier, Play, Prepared, YesOrNo, may_defend, require_free
from paravent.games.evolution.checks.trial import Defence, Side, chance_to_win, confront, undergo
from paravent.games.evolution.fight.turns import spend
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.words import t

_ROLLED: Final = Prepared[int, Defence](
    lambda total: Defence((Modifier(total, t("active-defence"), "active-defence"),))
)


def defend(play: Play, defender: Person, melee: bool) -> Defence:
    """The Défense that one attack must exceed."""
    passive = defender.passive_defence(melee)
    if not (defender.on_guard and may_defend(defender)):
        return passive
    verdict = undergo(play, defender, "guard", defender.active_defence(melee))
    if verdict.succeeded and verdict.margin:
        return _ROLLED[passive.value + verdict.margin]
    play.note("guard", "guard-no-better", who=defender)
    return passive


def guard(play: Play, scene: Scene, actor: Person) -> None:
    require_free(play, actor, "defending")
    play.require(not actor.raging, "rage-attack", "too-enraged", who=actor)
    play.note("guard", "on-guard", who=actor)
    spend(actor)
    play.paid()
    actor.on_guard = True


def after_a_miss(play: Play, defender: Person, attacker: Person) -> None:
    """Hand to hand. Nothing is asked unless the attacker has an action to lose."""
    if defender.build.parries and attacker.actions and not defender.raging and may_defend(defender):
        play.note("parry", "parries", who=defender)
        _push_back(play, defender, attacker)


def _push_back(play: Play, defender: Person, attacker: Person) -> None:
    """A parry may be followed by a Confrontation of Vigueur."""
    own, other = Side(defender, "push", defender.shape().push), Side(attacker, "push", attacker.shape().push)

    def question() -> YesOrNo:
        gain, chance = t("push-back-yes.detail"), chance_to_win(own.check(), other.check())
        return YesOrNo(
            t("push-back", who=attacker.who),
            Choice("push", t("push-back-yes"), True, gain, chance=chance, against=attacker),
            Choice("leave", t("push-back-no"), False),
        )

    if not play.whether(defender, "parry", True, question):
        return
    if confront(play, own, other):
        play.note("parry-effect", "pushed-back", who=attacker)
        attacker.react(attacker.rules.parry_cost)
    else:
        play.note("parry-effect", "stands-firm", who=attacker)
