"""The order of a fight, and what the start and the end of a turn bring."""

from operator import attrgetter

from paravent.engine import Id, Play
from paravent.engine.fight.combat import lineup
from paravent.engine.fight.ties import luck_of_the_tied, seen_then_hidden, tie_die
from paravent.engine.world.hashing import changed, remembered
from paravent.games.virrouge.catalogue import Use
from paravent.games.virrouge.character import Character, Sheet, Stance, World, skills_on
from paravent.games.virrouge.health import is_conscious
from paravent.games.virrouge.house_rules import HouseRules

TIE_DIE = tie_die(10, "initiative-tie")
_IS_PLACED = attrgetter("stance.placed")
_HEAD_START = 10_000
"""In ranks, for whoever goes first: more than any fight has."""


@remembered
def initiative(rules: HouseRules, sheet: Sheet) -> tuple[bool, int]:
    """Whether it has a stealth or spotting skill, and the score that places it. Higher goes first."""
    scores = [skill.score for skill in skills_on(rules, sheet, Use.ALERTNESS) if skill.is_owned]
    return bool(scores), max(scores, default=sheet.phy)


def begin_round(play: Play, world: World) -> World:
    if world.round == 1:
        world = _placed(world, _first_order(play, world))
    elif play.attended or not all(map(_IS_PLACED, world.characters.values())):
        world = _placed(world, _standing_order(play, world))
    characters = {**world.characters}
    for id, each in world.characters.items():
        # Nobody wakes in a forecast.
        if each.stance.side is not None and (is_conscious(each) or play.attended):
            characters[id] = each.having(each.sheet, each.vitals, _readied(each.stance))
    if play.attended:
        for fighter in lineup(world):
            if fighter.stance.winded and is_conscious(fighter):
                play.note("breath", "turn-lost", who=fighter)
    return world.having(characters, world.round, world.clock)


def _first_order(play: Play, world: World) -> list[Character]:
    fighters = world.fighters
    scores = {fighter.id: initiative(world.rules, fighter.sheet) for fighter in fighters}
    luck: dict[Id, tuple[int, int]] = {}
    for group in seen_then_hidden(world, fighters):
        luck |= luck_of_the_tied(play, group, {each.id: scores[each.id] for each in group}, TIE_DIE)
    order = sorted(fighters, key=lambda x: (scores[x.id], luck.get(x.id, ())), reverse=True)
    if play.attended:
        for fighter in order:
            _announce(play, world.rules, fighter)
    return order


def _standing_order(play: Play, world: World) -> list[Character]:
    """Last turn's, with the GM's changes but not those of criticals, and with newcomers in their place."""
    fighters = world.fighters
    order = sorted([x for x in fighters if x.stance.placed], key=lambda x: _usual_rank(x.stance))
    for newcomer in [x for x in fighters if not x.stance.placed]:
        _announce(play, world.rules, newcomer)
        order.insert(_place_for(world, order, newcomer), newcomer)
    return order


def _place_for(world: World, order: list[Character], newcomer: Character) -> int:
    """Ahead of the first who is slower and in sight, and of any slower ones hidden just before."""
    score = initiative(world.rules, newcomer.sheet)
    slower = [place for place, other in enumerate(order) if initiative(world.rules, other.sheet) < score]
    place = next((each for each in slower if order[each].id not in world.unseen), len(order))
    while place - 1 in slower:
        place -= 1
    return place


def _placed(world: World, order: list[Character]) -> World:
    return world.put(
        *[x.with_stance(rank=rank, usual_rank=None, placed=True) for rank, x in enumerate(order)]
    )


def _usual_rank(stance: Stance) -> int:
    return stance.rank if stance.usual_rank is None else stance.usual_rank


def _announce(play: Play, rules: HouseRules, fighter: Character) -> None:
    is_alert, score = initiative(rules, fighter.sheet)
    play.note("initiative", "placed-by-skill" if is_alert else "placed-by-phy", who=fighter, score=score)


@remembered
def _readied(stance: Stance) -> Stance:
    turn_is_lost, rank = stance.winded, _usual_rank(stance)
    readied: Stance = changed(
        stance,
        rank=rank - _HEAD_START if stance.goes_first else rank,
        actions=0 if turn_is_lost else 1,
        lap=0,
        usual_rank=rank if stance.goes_first else None,
        goes_first=False,
        winded=False,
        defenceless=turn_is_lost,
        has_defended=False,
    )
    return readied
