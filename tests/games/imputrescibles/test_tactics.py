import pytest

from paravent.dice import RandomDice
from paravent.engine import Tactics, World
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.forecast.matchup import Matchup
from paravent.games.imputrescibles import IMPUTRESCIBLES
from paravent.games.imputrescibles.fight.tactics import choose_target
from paravent.games.imputrescibles.house_rules import HouseRules
from tests.forecast.matchups import sample

RULES, COMBAT = HouseRules(), IMPUTRESCIBLES.combat


def someone(id, wounds=0, **ranks):
    return IMPUTRESCIBLES.character(id, {"ranks": ranks}, {"wounds": wounds})


def facing(*foes):
    scene = IMPUTRESCIBLES.thaw(World(RULES).put(someone("ann"), *foes))
    COMBAT.start(scene, [["ann"], [foe.id for foe in foes]])
    return scene


@pytest.mark.parametrize(
    "other",
    [someone("cid", wounds=5), someone("cid", agilite=5)],
    ids=["nearer to falling", "more dangerous"],
)
def test_a_gang_picks_the_more_urgent_foe(other):
    scene = facing(someone("bob"), other)
    assert choose_target(scene, scene["ann"], Tactics.GANG).id == "cid"


@pytest.mark.parametrize("tactics", Tactics)
def test_the_dead_the_hidden_and_those_who_gave_up_are_left_alone(tactics):
    scene = facing(someone("dead", wounds=15), someone("hidden"), someone("meek"), someone("bob"))
    scene["hidden"].is_hidden = True
    scene["meek"].give_up()
    assert choose_target(scene, scene["ann"], tactics).id == "bob"
    scene["bob"].withdraw()
    assert choose_target(scene, scene["ann"], tactics) is None


def test_tactics_that_gang_up_beat_plain_ones_in_a_mirror_match():
    party = IMPUTRESCIBLES.party
    sides = [[IMPUTRESCIBLES.character(f"{side}-{id}", party[id]["sheet"]) for id in party] for side in "ab"]
    matchup = Matchup.between(IMPUTRESCIBLES, RULES, sides, (Tactics.GANG, Tactics.PLAIN))
    # Even sides would win 100 of 200, give or take 7.
    assert sample(matchup, seed=1, fights=200).winners[0] > 125


def test_a_forecast_is_of_the_fight_after_the_free_draw():
    heroes = [IMPUTRESCIBLES.character(id, each["sheet"]) for id, each in IMPUTRESCIBLES.party.items()]
    thugs = [IMPUTRESCIBLES.character(id, IMPUTRESCIBLES.foes["truand"]["sheet"]) for id in "abcd"]
    holstered = Matchup.between(IMPUTRESCIBLES, RULES, [heroes, thugs])
    table = LivePlay(IMPUTRESCIBLES.messages, Tape(), Hands(RandomDice()))
    scene = IMPUTRESCIBLES.thaw(holstered.world)
    for fighter in scene.fighters():
        best = IMPUTRESCIBLES.moves(scene, fighter)[0]
        IMPUTRESCIBLES.actions[best.action].rule(table, scene, fighter, **best.values)
    armed = Matchup.in_progress(IMPUTRESCIBLES, scene.frozen())
    first, second = (sample(each, seed=1, fights=30) for each in (holstered, armed))
    assert (first.winners, first.rounds, first.fates) == (second.winners, second.rounds, second.fates)
