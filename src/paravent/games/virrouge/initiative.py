"""The order of a fight, and what the start and the end of a turn bring."""

from paravent.engine import Id, Play
from paravent.engine.fight import ranked
from paravent.engine.ties import luck_of_the_tied, tie_die
from paravent.games.virrouge.catalogue import Use
from paravent.games.virrouge.character import TURN_SECONDS, Character, World, skills_for
from paravent.games.virrouge.health import is_bleeding, is_conscious
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.wounds import bleed

TIE_DIE = tie_die(10, "initiative-tie")


def initiative(rules: HouseRules, fighter: Character) -> tuple[bool, int]:
    """Whether it has a stealth or spotting skill, and the score that places it. Higher goes first."""
    scores = [skill.score for skill in skills_for(rules, fighter, Use.ALERTNESS) if skill.is_owned]
    return bool(scores), max(scores, default=fighter.sheet.phy)


def begin_round(play: Play, world: World) -> World:
    usual = _first_order(play, world) if world.round == 1 else _standing_order(play, world)
    quick = [id for id in usual if world[id].stance.goes_first]
    world = ranked(world, [*quick, *(id for id in usual if id not in quick)])
    return world.put(*(_readied(play, world[id], rank if quick else None) for rank, id in enumerate(usual)))


def end_round(play: Play, world: World) -> World:
    return world.put(*(bleed(play, x, TURN_SECONDS) for x in world.characters.values() if is_bleeding(x)))


def _first_order(play: Play, world: World) -> list[Id]:
    scores = {fighter.id: initiative(world.rules, fighter) for fighter in world.fighters}
    luck = luck_of_the_tied(play, world.fighters, scores, TIE_DIE)
    order = sorted(scores, key=lambda id: (scores[id], luck.get(id, ())), reverse=True)
    for id in order:
        _announce(play, world.rules, world[id])
    return order


def _standing_order(play: Play, world: World) -> list[Id]:
    """Last turn's, with the GM's changes but not those of criticals, and with newcomers in their place."""
    order = sorted((x for x in world.fighters if x.stance.placed), key=_usual_rank)
    for newcomer in (x for x in world.fighters if not x.stance.placed):
        _announce(play, world.rules, newcomer)
        score = initiative(world.rules, newcomer)
        slower = (place for place, other in enumerate(order) if initiative(world.rules, other) < score)
        order.insert(next(slower, len(order)), newcomer)
    return [fighter.id for fighter in order]


def _usual_rank(fighter: Character) -> int:
    return fighter.stance.rank if fighter.stance.usual_rank is None else fighter.stance.usual_rank


def _announce(play: Play, rules: HouseRules, fighter: Character) -> None:
    is_alert, score = initiative(rules, fighter)
    play.note("initiative", "placed-by-skill" if is_alert else "placed-by-phy", who=fighter, score=score)


def _readied(play: Play, fighter: Character, usual_rank: int | None) -> Character:
    turn_is_lost = fighter.stance.winded
    if turn_is_lost and is_conscious(fighter):
        play.note("breath", "turn-lost", who=fighter)
    return fighter.with_stance(
        actions=0 if turn_is_lost else 1,
        lap=0,
        placed=True,
        usual_rank=usual_rank,
        goes_first=False,
        winded=False,
        defenceless=turn_is_lost,
        has_defended=False,
    )
