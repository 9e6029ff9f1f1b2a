"""A forecast is of the fight that will be played, and it counts who will be dead afterwards."""

from dataclasses import replace
from itertools import pairwise

import pytest

from paravent.engine import Tactics
from paravent.engine.play.sampled import SampledPlay
from paravent.engine.registry import find_game
from paravent.engine.world.clock import HOUR
from paravent.forecast import advice, chain, running
from paravent.forecast.balancing import Danger, balance
from paravent.forecast.course import play_out
from paravent.forecast.estimate import Estimate
from tests.api.client import open_table
from tests.forecast.dialogs import Dialog
from tests.forecast.matchups import matchup, sample, with_vitals
from tests.table.evening import GAMES

THUGS = {
    "evolution1": "policier",
    "evolution2": "policier",
    "imputrescibles": "truand",
    "simulacres": "loup",
    "virrouge": "pillard",
}


@pytest.fixture
def asked(monkeypatch):
    """The fights that the pages ask to have forecast."""
    fights = []

    def forecast(fight, workers, seed):
        fights.append(fight)
        return (estimate for estimate in ())

    monkeypatch.setattr(running, "forecast", forecast)
    return fights


def ids(gm, role):
    return [each["id"] for each in gm.ok("GET")["characters"] if each["role"] == role]


def assert_is_the_tables(fight, gm):
    def without_ids(world):
        return world.rules, world.round, world.clock, [replace(each, id="") for each in world.fighters]

    assert without_ids(fight.world) == without_ids(gm.http.app.state.club.table(gm.table).state.world)


def sampled(fight, fights=300):
    return Estimate("sampled", sample(fight, seed=1, fights=fights))


@pytest.mark.parametrize("game", GAMES)
def test_a_forecast_starts_from_the_state_that_the_table_would(http, asked, game):
    gm = open_table(http, game)
    party, foes = ids(gm, "player"), ids(gm, "foe")
    gm.send("pass_time", seconds=HOUR)

    sides = Dialog(gm, dialog="fight", sides=[party[:0:-1], foes[1:2]])
    Dialog(gm, dialog="forecast", party=party[:0:-1], present=foes[1:2])
    sides.press("send")
    assert_is_the_tables(asked[-1], gm)

    gm.send("next")
    Dialog(gm, dialog="forecast", foes=f"2 {THUGS[game]}").press("bring")
    assert len(asked[-1].world.fighters) == 3 + 1 + 2
    assert_is_the_tables(asked[-1], gm)

    gm.send("end_fight")
    Dialog(gm, dialog="forecast", party=party[:2], foes=f"3 {THUGS[game]}").press("launch").press("send")
    assert len(asked[-1].world.fighters) == 2 + 3
    assert_is_the_tables(asked[-1], gm)

    gm.send("end_fight")
    Dialog(gm, dialog="forecast", party=party[1:], present=foes[:1]).press("launch")
    assert_is_the_tables(asked[-1], gm)


def test_only_what_was_chosen_is_forecast_and_ticked(http, asked):
    gm = open_table(http, "simulacres")
    others = ids(gm, "foe")
    assert Dialog(gm, dialog="forecast", present=[]).element(id="problem")
    assert not asked
    Dialog(gm, dialog="forecast", foes="4 loups").press("bring")
    Dialog(gm, dialog="fight").press("send")
    fighters = {each["id"] for each in gm.ok("GET")["fight"]["fighters"]}
    assert fighters == {*ids(gm, "player"), *ids(gm, "foe")} - {*others}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_beaten_hero_dies_as_often_as_when_left_alone_for_an_hour(game_id):
    game = find_game(game_id)
    fight = matchup(game_id, list(game.party)[:1], [THUGS[game_id]] * 5)
    play, deaths, fights = SampledPlay(game.messages, fight.tactics, seed=1), 0, 300
    starts = fight.starts()
    for number in range(fights):
        scene = fight.scene(starts[number % len(starts)])
        play.begin(number)
        fight.open(play, scene)
        play_out(play, game.combat, scene, list(fight.tactics), 200)
        game.combat.finish(play, scene)
        game.pass_time(play, scene, scene["0-0"], HOUR, False)
        deaths += game.status(scene, scene["0-0"]).severity == "dead"
    # The fights are the same: only the dice that follow them may differ.
    foreseen = sampled(fight, fights).any_death(0)
    assert foreseen.value == pytest.approx(deaths / fights, abs=foreseen.margin)


def test_an_exact_forecast_counts_the_dying_too():
    """Any wound fells either twin, and the one who falls bleeds to death."""
    fight = matchup("virrouge", ["pillard"], ["pillard"], tactics=[Tactics.PLAIN] * 2)
    twins = (with_vitals(each, pv_lost=each.sheet.max_pv - 1) for each in fight.world.fighters)
    solved = Estimate("exact", chain.solve(replace(fight, world=fight.world.put(*twins))))
    assert solved.any_death(0).value == pytest.approx(0.5, abs=1e-4)


@pytest.mark.parametrize("game", GAMES)
def test_more_foes_never_lower_the_risk(game):
    party = list(find_game(game).party)
    estimates = [sampled(matchup(game, party, [THUGS[game]] * count), 120) for count in (2, 5, 8, 15)]
    for danger in Danger:
        for fewer, more in pairwise(map(danger.risk, estimates)):
            assert more.high >= fewer.low


@pytest.mark.parametrize(("foe", "limit"), [("lion", 0.1), ("ours", 0.1), ("loup", 0.99)])
def test_the_balancer_never_proposes_a_likely_defeat_and_stops_there(workers, foe, limit):
    def against(count):
        return matchup("simulacres", ["malo"], [foe] * count)

    *_, found = balance(against, 8, Danger.DEATH, limit, workers, seed=1)
    *won, lost = (estimate.win(0).value for estimate in found.estimates.values())
    assert lost < 0.5 <= min(won, default=1)
    assert found.proposal <= len(won)


@pytest.mark.parametrize("game", GAMES)
def test_advice_aims_only_at_those_in_sight(http, monkeypatch, game):
    offered = []
    monkeypatch.setattr(advice, "rank", lambda fight, options, *_: offered.extend(options) or (x for x in ()))
    gm = open_table(http, game)
    hero, (lurker, *seen) = ids(gm, "player")[0], ids(gm, "foe")
    gm.send("edit", character=lurker, changes={"profile.hidden": True})
    gm.send("start_fight", sides=[[hero], [lurker, *seen]])
    gm.send("next")
    while not next(x for x in gm.ok("GET")["fight"]["fighters"] if x["id"] == hero)["may_act"]:
        gm.send("next")
    Dialog(gm, dialog="advice", character=hero)
    assert {course.move.values.get("target") for course in offered} - {None} == set(seen)
