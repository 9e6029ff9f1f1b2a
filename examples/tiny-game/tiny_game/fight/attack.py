"""An attack, and the dodge that may answer it."""

from paravent.engine import Choice, Hit, Id, Play, Scene, YesOrNo, land, may_defend
from tiny_game.fighter import Hero
from tiny_game.roll import t


def attack(play: Play, scene: Scene[Hero], actor: Hero, *, target: Id) -> None:
    foe = scene[target]
    actor.act()
    actor.target = target
    if not play.roll(actor, "attack", actor.checks["brawn"]).succeeded:
        play.note("attack", "misses", who=actor, target=foe)
    elif dodges(play, foe, actor):
        play.note("dodge", "dodges", who=foe)
    else:
        play.note("attack", "hits", who=actor, target=foe)
        land(play, Hit(actor, foe, damage=1))


def dodges(play: Play, defender: Hero, attacker: Hero) -> bool:
    if not may_defend(defender) or defender.actions == 0:
        return False
    check = defender.checks["wits"]

    def question() -> YesOrNo:
        yes, no = Choice("dodge", t("roll-dodge"), True, check=check), Choice("take", t("take"), False)
        return YesOrNo(t("attacks-you", who=attacker), yes, no)

    is_advised = defender.hearts == 1
    if not play.whether(defender, "dodge", is_advised, question):
        return False
    defender.react()
    return play.roll(defender, "dodge", check).succeeded
