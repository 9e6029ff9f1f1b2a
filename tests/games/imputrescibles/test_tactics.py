from dataclasses import replace

import pytest

from paravent.dice import RandomDice
from paravent.engine import Tactics, World
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.forecast.matchup import Matchup
from paravent.forecast.sampling import sample
from paravent.games.imputrescibles import IMPUTRESCIBLES
from paravent.games.imputrescibles.fight.tactics import most_urgent_foe
from paravent.games.imputrescibles.house_rules import HouseRules

RULES, COMBAT = HouseRules(), IMPUTRESCIBLES.combat


def someone(id, wounds=0, **ranks):
    return IMPUTRESCIBLES.character(id, {"ranks": ranks}, {"wounds": wounds})


def facing(*foes):
    return COMBAT.start(World(RULES).put(someone("ann"), *foes), [["ann"], [foe.id for foe in foes]])


@pytest.mark.parametrize(
    "other",
    [someone("cid", wounds=5), someone("cid", agilite=5)],
    ids=["nearer to falling", "more dangerous"],
)
def test_a_gang_picks_the_more_urgent_foe(other):
    world = facing(someone("bob"), other)
    assert most_urgent_foe(world, world["ann"]).id == "cid"


@pytest.mark.parametrize("pick", [most_urgent_foe, COMBAT.usual_foe])
def test_the_dead_the_hidden_and_those_who_gave_up_are_left_alone(pick):
    world = facing(someone("dead", wounds=15), someone("hidden"), someone("meek"), someone("bob"))
    world = replace(world.put(world["meek"].with_stance(yielded=True)), unseen=frozenset({"hidden"}))
    assert pick(world, world["ann"]).id == "bob"
    assert pick(world.without({"bob"}), world["ann"]) is None


def test_tactics_that_gang_up_beat_plain_ones_in_a_mirror_match():
    party = IMPUTRESCIBLES.party
    sides = [[IMPUTRESCIBLES.character(f"{side}-{id}", party[id]["sheet"]) for id in party] for side in "ab"]
    matchup = Matchup.between(IMPUTRESCIBLES, RULES, sides, (Tactics.GANG, Tactics.PLAIN))
    # Even sides would win 100 of 200, give or take 7.
    assert sample(matchup, seed=1, batch=0, fights=200).winners[0] > 125


def test_a_forecast_is_of_the_fight_after_the_free_draw():
    heroes = [IMPUTRESCIBLES.character(id, each["sheet"]) for id, each in IMPUTRESCIBLES.party.items()]
    thugs = [IMPUTRESCIBLES.character(id, IMPUTRESCIBLES.foes["truand"]["sheet"]) for id in "abcd"]
    holstered = Matchup.between(IMPUTRESCIBLES, RULES, [heroes, thugs])
    table = LivePlay(IMPUTRESCIBLES.messages, Tape(), Hands(RandomDice()))
    world = holstered.world
    for fighter in world.fighters:
        best = next(iter(COMBAT.offers(world, fighter)))
        world = IMPUTRESCIBLES.actions[best.action].rule(table, world, fighter, **best.values)
    armed = Matchup.in_progress(IMPUTRESCIBLES, world)
    first, second = (sample(each, seed=1, batch=0, fights=30) for each in (holstered, armed))
    assert (first.winners, first.rounds, first.fates) == (second.winners, second.rounds, second.fates)
