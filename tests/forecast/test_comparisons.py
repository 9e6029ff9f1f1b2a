"""Options, and counts of foes, are compared on the same dice, fight by fight."""

from contextlib import closing
from dataclasses import replace
from statistics import variance

import pytest

from paravent.engine import amount
from paravent.engine.play.sampled import SampledPlay
from paravent.engine.registry import find_game
from paravent.forecast import advice, balancing
from paravent.forecast.course import play_out, step
from paravent.forecast.sampling import Sampler
from paravent.forecast.scoring import Scorer
from tests.api.client import open_table
from tests.forecast.dialogs import Dialog
from tests.forecast.matchups import matchup, sample
from tests.forecast.test_the_fight_that_will_be_played import THUGS
from tests.table.evening import GAMES

FIGHTS = 300


def party_against(game_id, count):
    return matchup(game_id, list(find_game(game_id).party), [THUGS[game_id]] * count)


def at_a_heros_turn(game_id):
    """A fight under way, and a hero who may act in it."""
    fight = party_against(game_id, 4)
    scene, combat = fight.scene(fight.world), fight.game.combat
    play = SampledPlay(fight.game.messages, fight.tactics, seed=0)
    fight.open(play, scene)
    while not (able := [x.id for x in scene.fighters() if x.side == 0 and combat.may_act(scene, x)]):
        step(play, combat, scene, list(fight.tactics))
    return replace(fight, world=scene.frozen()), able[0]


def luck(fight, number):
    """What each fighter would first roll in the fight of this number."""
    starts, play = fight.starts(), SampledPlay(fight.game.messages, fight.tactics, seed=1)
    play.begin(number)
    fighters = fight.scene(starts[number % len(starts)]).everyone
    return {each.id: play.roll(each, "attack", amount("1d1000", "check")) for each in fighters}


def losses(fight, seed):
    """The party's, in each fight."""
    sampler = Sampler(fight)
    tallies = (sampler.sample(seed, range(number, number + 1)) for number in range(FIGHTS))
    return [sum(fate.lost for id, fate in tally.fates if id.startswith("0-")) for tally in tallies]


def variance_saved(one, other):
    """How many times more fights it would take to tell them apart as well, on unrelated dice."""
    first = losses(one, seed=1)
    paired, unrelated = (variance(map(int.__sub__, first, losses(other, seed))) for seed in (1, 2))
    return unrelated / paired


@pytest.mark.parametrize("game_id", GAMES)
def test_a_sampler_plays_each_fight_as_a_fresh_copy_of_its_start_would(game_id):
    fight = party_against(game_id, 3)
    starts, scorer, play = fight.starts(), Scorer(fight), SampledPlay(fight.game.messages, fight.tactics, 1)
    for number in range(2 * len(starts)):
        scene = fight.scene(starts[number % len(starts)])
        play.begin(number)
        fight.open(play, scene)
        play_out(play, fight.game.combat, scene, list(fight.tactics), fight.last_round)
        scorer.add(scorer.ending(play, scene), 1.0)
    assert sample(fight, 1, 2 * len(starts)).fates == scorer.tally().fates


def test_every_fighter_keeps_its_dice_when_one_joins_either_side():
    heroes, foes = ["john", "ruth"], ["flic", "truand", "zombie"]
    before = matchup("imputrescibles", heroes, foes)
    for sides in ((heroes, [*foes, "flic"]), ([*heroes, "luigi"], foes)):
        for number in range(12):
            assert luck(before, number).items() < luck(matchup("imputrescibles", *sides), number).items()


def test_the_pages_balancer_adds_foes_after_those_who_have_their_dice(http, monkeypatch):
    asked = []
    monkeypatch.setattr(balancing, "balance", lambda against, *_: asked.append(against) or (x for x in ()))
    Dialog(open_table(http, "imputrescibles"), dialog="balance", model="truand")
    fewer, more = asked[0](2), asked[0](3)
    for number in range(6):
        # The foes of each count are brought afresh, under new ids.
        dice = [[luck(fight, number)[id] for id in fight.world.characters] for fight in (fewer, more)]
        assert dice[0] == dice[1][:-1]


def test_the_balancer_plays_the_same_fights_at_each_count(workers, monkeypatch):
    def against(count):
        return party_against("imputrescibles", count)

    monkeypatch.setattr(balancing, "MOST_FIGHTS_A_COUNT", 40)
    *_, found = balancing.balance(against, 3, balancing.Danger.DEFEAT, 0.9, workers, seed=7)
    tallies = {count: estimate.tally for count, estimate in found.estimates.items()}
    assert tallies == {count: sample(against(count), 7, 40) for count in (1, 2, 3)}


def test_advice_plays_the_same_fights_after_each_move(workers):
    fight, hero = at_a_heros_turn("imputrescibles")
    with closing(advice.rank(fight, advice.courses(fight, hero), workers, seed=7)) as sharpening:
        ranking = next(each for each in sharpening if each.options[0][1].fights >= 40)
    assert len(ranking.options) > 3
    for course, estimate in ranking.options:
        assert estimate.tally == sample(replace(fight, opening=course.move), 7, estimate.fights)


# On unrelated dice the ratio would be 1, give or take 0.12 in so many fights.
@pytest.mark.parametrize("game_id", GAMES)
def test_one_more_foe_shows_in_fewer_fights(game_id):
    assert variance_saved(party_against(game_id, 3), party_against(game_id, 4)) > 1.4


@pytest.mark.parametrize("game_id", GAMES)
def test_a_better_move_shows_in_fewer_fights(game_id):
    fight, hero = at_a_heros_turn(game_id)
    attacks = {x.given["target"]: x.move for x in advice.courses(fight, hero) if "target" in x.given}
    one, other, *_ = (replace(fight, opening=move) for move in attacks.values())
    assert variance_saved(one, other) > 1.4
