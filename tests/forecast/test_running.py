from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import pytest

from paravent.engine import Tactics
from paravent.forecast import advice
from paravent.forecast.balancing import Danger, balance
from paravent.forecast.estimate import Chance
from paravent.forecast.matchup import MOST_FIGHTERS, Matchup
from paravent.forecast.running import ONE_POINT, forecast
from paravent.forecast.sampling import Sampler
from paravent.forecast.tally import Tally
from paravent.forecast.workers import Workers
from paravent.language import InvalidInputError
from tests.forecast.matchups import matchup, sample, with_vitals
from tests.table.evening import GAMES, Evening


def last(sharpening):
    *_, final = sharpening
    return final


def test_a_seed_gives_the_same_fights_whatever_the_number_of_workers(workers):
    fight = matchup("imputrescibles", ["john"], ["truand"])
    with closing(Workers(1)) as alone:
        assert last(forecast(fight, alone, 5, 300)) == last(forecast(fight, workers, 5, 300))
    assert last(forecast(fight, workers, 6, 300)) != last(forecast(fight, workers, 5, 300))


def test_an_estimate_sharpens_to_the_fights_asked_for_and_twins_are_even(workers):
    estimates = list(forecast(matchup("imputrescibles", ["truand"], ["truand"]), workers, 1, 1001))
    first, final = estimates[0], estimates[-1]
    assert (first.fights, final.fights, final.progress) == (10, 1001, 1)
    assert final.margin < first.margin
    assert final.win(0).low < 0.5 < final.win(0).high
    assert sum(final.win(side).value for side in (0, 1, None)) == pytest.approx(1)


def test_wilsons_interval():
    """Its ends are the two chances from which the count lies 1.96 standard errors away."""
    chance = Chance.wilson(81, 263)
    for end in (chance.low, chance.high):
        assert abs(81 / 263 - end) == pytest.approx(1.96 * (end * (1 - end) / 263) ** 0.5)


def test_tonights_wounds_and_house_rules_count(workers):
    def win(fight):
        return last(forecast(fight, workers, 1, 500)).win(0)

    even = matchup("imputrescibles", ["truand"], ["truand"])
    wounded = replace(even, world=even.world.put(with_vitals(even.world["0-0"], wounds=10)))
    numb = replace(wounded.world.rules, wounded_penalty=0, badly_wounded_penalty=0, dying_penalty=0)
    assert win(wounded).high < win(replace(wounded, world=replace(wounded.world, rules=numb))).low
    assert win(wounded).high < win(even).low


def test_a_fight_that_nobody_can_win_is_a_draw(workers):
    harmless = {"kind": "creature", "combat": "absent"}
    final = last(forecast(matchup("simulacres", [harmless], [harmless]), workers, 1, 10))
    assert (final.win(None).value, final.lengths) == (1, {200: 1})


@pytest.mark.parametrize(
    ("sides", "code"), [((MOST_FIGHTERS, 1), "too-many-fighters"), ((2, 0), "needs-two-sides")]
)
def test_what_cannot_be_forecast_is_refused(sides, code):
    with pytest.raises(InvalidInputError) as refusal:
        matchup("simulacres", *(["rat"] * count for count in sides))
    assert refusal.value.code == code


def test_balancing_proposes_the_most_foes_under_the_risk(workers):
    def against(count):
        return matchup("simulacres", ["ours"], ["loup"] * count)

    found = last(balance(against, 20, Danger.DEFEAT, 0.5, workers, seed=1))
    assert 1 <= found.proposal < len(found.estimates)
    within, beyond = (
        last(forecast(against(n), workers, 2, 600)) for n in (found.proposal, found.proposal + 1)
    )
    assert within.win(0).high >= 0.5 >= beyond.win(0).low


def test_advice_puts_attacking_before_passing(workers):
    evening = Evening("imputrescibles")
    john, thug = evening.id_of("John"), evening.id_of("Truand")
    evening.gm.edit(john, {"vitals.wounds": 7})
    evening.gm.edit(thug, {"vitals.wounds": 14})
    evening.gm.send("start_fight", sides=[[john], [thug]])
    evening.gm.send("next", falls="d6: 1 1 5 6")
    fight = Matchup.in_progress(evening.table.game, evening.table.state.world, [Tactics.PLAIN] * 2)
    ranking = last(advice.rank(fight, advice.courses(fight, john), workers, seed=1))
    losses = {course.move.action: estimate.outlook(john).mean_loss for course, estimate in ranking.options}
    wins = [estimate.win(0).value for _, estimate in ranking.options]
    assert losses["attack"] < losses["pass"]
    assert wins == sorted(wins, reverse=True)


@pytest.mark.parametrize("game", GAMES)
def test_every_course_that_is_ranked_can_be_played(game):
    evening = Evening(game)
    evening.gm.send("start_fight")
    evening.gm.send("next")
    world = evening.table.state.world
    actor = evening.table.game.reading(world).active().id
    courses = advice.courses(Matchup.in_progress(evening.table.game, world), actor)
    assert len({course.given.get("target") for course in courses} - {None}) >= 3
    for course in courses:
        assert evening.gm.sight().say(course.label)
        assert evening.gm.sight().form(course.move.action, actor, course.given).ready


def test_only_a_side_that_faces_sensible_fighters_is_rotated():
    fight = matchup(
        "imputrescibles", ["john", "ruth", "luigi"], ["flic"] * 2, tactics=[Tactics.PLAIN, Tactics.SENSIBLE]
    )
    assert [" ".join(start.characters) for start in fight.starts()] == [
        "0-0 0-1 0-2 1-0 1-1",
        "0-1 0-2 0-0 1-0 1-1",
        "0-2 0-0 0-1 1-0 1-1",
    ]


def test_batches_carry_on_the_count_of_fights(workers):
    fight = matchup("simulacres", ["ours"], ["loup", "rat", "lion"])
    one_by_one = sum((Sampler(fight).sample(1, range(n, n + 1)) for n in range(50)), Tally())
    assert last(forecast(fight, workers, 1, 50)).tally == sample(fight, 1, 50) == one_by_one


def test_sensible_wolves_beat_plain_ones(workers):
    fight = matchup("simulacres", ["loup"] * 4, ["loup"] * 4, tactics=[Tactics.SENSIBLE, Tactics.PLAIN])
    assert last(forecast(fight, workers, 1, 600)).win(0).low > 0.5


def test_a_sampled_answer_within_a_point_is_told_while_the_solver_works(workers, monkeypatch):
    giving_up = Mock(done=Mock(return_value=False), result=Mock(return_value=None))
    monkeypatch.setattr(workers, "solve", lambda packed: giving_up)
    estimates = forecast(matchup("imputrescibles", ["john"], ["zombie"]), workers, seed=1)
    sharp = next(each for each in estimates if each.margin <= ONE_POINT)
    assert not giving_up.result.called
    assert list(estimates) == [replace(sharp, progress=1)]
