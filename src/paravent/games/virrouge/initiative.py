"""The order of a fight, and what the start and the end of a turn bring."""

from functools import lru_cache

from paravent.engine import Play
from paravent.engine.frozen import REMEMBERED, changed
from paravent.engine.ties import luck_of_the_tied, tie_die
from paravent.games.virrouge.catalogue import Use
from paravent.games.virrouge.character import TURN_SECONDS, Character, Sheet, Stance, World, skills_on
from paravent.games.virrouge.health import is_bleeding, is_conscious
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.wounds import bleed

TIE_DIE = tie_die(10, "initiative-tie")


@lru_cache(maxsize=REMEMBERED)
def initiative(rules: HouseRules, sheet: Sheet) -> tuple[bool, int]:
    """Whether it has a stealth or spotting skill, and the score that places it. Higher goes first."""
    scores = [skill.score for skill in skills_on(rules, sheet, Use.ALERTNESS) if skill.is_owned]
    return bool(scores), max(scores, default=sheet.phy)


def begin_round(play: Play, world: World) -> World:
    usual = _first_order(play, world) if world.round == 1 else _standing_order(play, world)
    if not play.attended:  # Nobody wakes in a forecast.
        usual = [*filter(is_conscious, usual)]
    quick = [x.id for x in usual if x.stance.goes_first]
    order = [*quick, *(x.id for x in usual if x.id not in quick)] if quick else []
    readied = []
    for rank, fighter in enumerate(usual):
        if fighter.stance.winded and is_conscious(fighter):
            play.note("breath", "turn-lost", who=fighter)
        stance = (
            _readied(fighter.stance, order.index(fighter.id), rank)
            if quick
            else _readied(fighter.stance, rank, None)
        )
        if stance is not fighter.stance:
            readied.append(fighter.having(stance=stance))
    return world.put(*readied)


def end_round(play: Play, world: World) -> World:
    bled = [bleed(play, x, TURN_SECONDS) for x in world.characters.values() if is_bleeding(x)]
    return world.put(*bled) if bled else world


def _first_order(play: Play, world: World) -> list[Character]:
    scores = {fighter.id: initiative(world.rules, fighter.sheet) for fighter in world.fighters}
    luck = luck_of_the_tied(play, world.fighters, scores, TIE_DIE)
    order = sorted(world.fighters, key=lambda x: (scores[x.id], luck.get(x.id, ())), reverse=True)
    if play.attended:
        for fighter in order:
            _announce(play, world.rules, fighter)
    return order


def _standing_order(play: Play, world: World) -> list[Character]:
    """Last turn's, with the GM's changes but not those of criticals, and with newcomers in their place."""
    fighters = world.fighters
    order = sorted([x for x in fighters if x.stance.placed], key=_usual_rank)
    if len(order) == len(fighters):
        return order
    for newcomer in [x for x in fighters if not x.stance.placed]:
        _announce(play, world.rules, newcomer)
        score = initiative(world.rules, newcomer.sheet)
        slower = (place for place, other in enumerate(order) if initiative(world.rules, other.sheet) < score)
        order.insert(next(slower, len(order)), newcomer)
    return order


def _usual_rank(fighter: Character) -> int:
    return fighter.stance.rank if fighter.stance.usual_rank is None else fighter.stance.usual_rank


def _announce(play: Play, rules: HouseRules, fighter: Character) -> None:
    is_alert, score = initiative(rules, fighter.sheet)
    play.note("initiative", "placed-by-skill" if is_alert else "placed-by-phy", who=fighter, score=score)


@lru_cache(maxsize=REMEMBERED)
def _readied(stance: Stance, rank: int, usual_rank: int | None) -> Stance:
    turn_is_lost = stance.winded
    readied: Stance = changed(
        stance,
        rank=rank,
        actions=0 if turn_is_lost else 1,
        lap=0,
        placed=True,
        usual_rank=usual_rank,
        goes_first=False,
        winded=False,
        defenceless=turn_is_lost,
        has_defended=False,
    )
    return readied
