"""There is one copy of the rules: forecasts agree with fights played as a table plays them."""

from itertools import cycle, islice
from math import sqrt
from statistics import mean, pvariance

import pytest

from paravent.dice import RandomDice
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.forecast.estimate import Estimate
from paravent.forecast.sampling import sample
from paravent.table import fighting
from paravent.table.seats import GM, Seat
from paravent.table.stage import Stage
from paravent.table.state import Profile, State
from tests.forecast.matchups import matchup

LIVE, SAMPLED = 200, 1500
MATCHUPS = {
    "evolution1": (["nadia", "voyou"], ["policier"]),
    "evolution2": (["iris", "voyou"], ["policier"]),
    "imputrescibles": (["luigi"], ["truand", "zombie"]),
    "simulacres": (["malo"], ["loup", "moyen"]),
    "virrouge": (["orso"], ["pillard", "franc-tireur"]),
}


def play_live(fight, dice):
    """With the scripts of the GM's "let it play" and "next", on faces that are thrown and read."""
    game, combat = fight.game, fight.game.combat
    state = State(fight.world, {id: Profile(id, "foe") for id in fight.world.characters})
    while not combat.is_decided(state.world) and state.world.round <= 200:
        stage, active = Stage(game, state, Seat(GM, "")), combat.active(state.world)
        script = stage.act("auto", active.id, {}) if active else fighting.advance(stage)
        state = state.after(script.rule(live(game, dice)))
    return state.world


def live(game, dice):
    return LivePlay(game.messages, Tape(), Hands(dice, follows_advice=everyone))


def everyone(who):
    return True


def assert_agrees(observed, expected):
    """Within four standard errors."""
    spread = sqrt((pvariance(observed) + 0.01) * (1 / LIVE + 1 / SAMPLED))
    assert mean(observed) == pytest.approx(expected, abs=4 * spread)


@pytest.mark.parametrize("game_id", MATCHUPS)
def test_forecasts_agree_with_live_fights(game_id):
    fight, dice = matchup(game_id, *MATCHUPS[game_id]), RandomDice(11)
    game = fight.game
    estimate = Estimate("sampled", sample(fight, seed=1, batch=0, fights=SAMPLED))
    ends = [play_live(start, dice) for start in islice(cycle(fight.starts()), LIVE)]
    afters = [game.combat.aftermath(live(game, dice), end, game.combat.sides_standing(end)) for end in ends]
    assert 0.02 < estimate.win(0).value < 0.98, "a lopsided fight would agree with anything"
    assert_agrees([int(game.combat.sides_standing(end) == {0}) for end in ends], estimate.win(0).value)
    assert_agrees([min(end.round - game.combat.simultaneous, 200) for end in ends], estimate.mean_rounds)
    for id, fighter in fight.world.characters.items():
        whole = game.status(fight.world, fighter).gauges[0].value
        statuses = [game.status(end, end[id]) for end in ends]
        assert_agrees([whole - status.gauges[0].value for status in statuses], estimate.outlook(id).mean_loss)
        deaths = [int(game.status(after, after[id]).severity == "dead") for after in afters]
        assert_agrees(deaths, estimate.outlook(id).dead.value)
