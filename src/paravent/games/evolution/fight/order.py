"""The two ends of a Round: initiative, declared or stolen, and what runs out."""

from operator import attrgetter
from typing import Final

from paravent.engine import Play, require_free, split_ties, tie_dice
from paravent.games.evolution.character import HIGHEST_SKILL
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import usual_trial
from paravent.games.evolution.checks.trial import Side, confront
from paravent.games.evolution.fight.turns import being_called, seen_by
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.health.recovery import bleed_on

ROUND_SECONDS: Final = 3
_TIE_DIE: Final = tie_dice("initiative")[6]
_SKILL_LEVELS: Final[int] = HIGHEST_SKILL + 1
_MERIT: Final = attrgetter("merit")


def declarer(people: list[Person]) -> Person | None:
    """The first to have declared the coming Round."""
    first: Person | None = None
    for each in people:
        if (
            each.declared
            and each.can_act
            and each.stands
            and (first is None or each.declared < first.declared)
        ):
            first = each
    return first


def may_steal(thief: Person, holder: Person | None) -> bool:
    return holder is not None and holder is not thief and thief.build.speed >= holder.build.speed


def _require_a_lull(play: Play, scene: Scene, actor: Person, rule: str) -> None:
    play.require(actor.stands, rule, "out-of-the-fight", who=actor)
    require_free(play, actor, "acting")
    play.require(being_called(scene, actor) is None, rule, "ranks-are-set")


def declare(play: Play, scene: Scene, actor: Person) -> None:
    """Speaking second is not refused, since that would give a hidden declarer away."""
    _require_a_lull(play, scene, actor, "initiative")
    play.note("initiative", "declares", who=actor)
    actor.declared = actor.declared or 1 + max(each.declared for each in scene.everyone)


def steal(play: Play, scene: Scene, actor: Person) -> None:
    _require_a_lull(play, scene, actor, "steal-initiative")
    holder = declarer(seen_by(scene, actor))
    play.require(may_steal(actor, holder), "steal-initiative", "cannot-steal", who=actor)
    play.note("steal-initiative", "will-steal", who=actor)
    actor.stealing = True


def begin_round(play: Play, scene: Scene) -> None:
    holder = declarer(scene.everyone)
    order = _by_speed(play, scene, holder)
    rule = "initiative-default"
    if holder is not None:
        leaders = [
            each for each in order if each.stealing and each.can_act and _steals(play, each, holder)
        ] + [holder]
        order = leaders + [each for each in order if each not in leaders]
        rule = rule if all(each.is_hidden for each in leaders) else "initiative"
    play.note(rule, "ranks-set")
    order += [each for each in scene.fighters() if not each.stands]
    for each in order:
        each.actions, each.lap, each.declared, each.stealing = each.build.speed, 0, 0, False
    scene.put_in_order(order)


def _by_speed(play: Play, scene: Scene, holder: Person | None) -> list[Person]:
    """By Adresse, then skill, then a die. The die is cast in the first Round, and its order then stands."""
    order = [each for each in scene.lineup() if each.stands]
    for each in order:
        each.merit = each.build.speed * _SKILL_LEVELS + each.in_hand().proficiency
    if scene.round == 1:
        split_ties(
            play, [each for each in scene.standing() if each is not holder and not each.is_hidden], _TIE_DIE
        )
        for each in order:
            if each is holder or each.is_hidden:  # Tied with nobody, so they roll nothing.
                split_ties(play, [each], _TIE_DIE)
    order.sort(key=_MERIT, reverse=True)
    return order


def _steals(play: Play, thief: Person, holder: Person) -> bool:
    if not may_steal(thief, holder):
        return False
    has_won = confront(play, _reaching(thief), _reaching(holder))
    play.note("steal-initiative", "steals" if has_won else "fails-to-steal", who=thief)
    return has_won


def _reaching(person: Person) -> Side:
    return Side(person, "steal", usual_trial(person.condition(), Characteristic.ADRESSE, None, None))


def end_round(play: Play, scene: Scene) -> None:
    for each in scene.everyone:
        if each.raging and each.stands:
            play.note("rage-attack", "rage-ends", who=each)
        each.raging, each.opening = False, 0
        bleed_on(play, each, ROUND_SECONDS)
