"""Forecasts and advice play powers, and name what they cannot play."""

import pytest

from paravent.engine import Tactics
from paravent.engine.registry import find_game
from paravent.forecast import advice, chain
from paravent.forecast.estimate import Estimate
from paravent.forecast.ignoring import ignored
from paravent.forecast.matchup import Matchup
from paravent.language import write
from tests.forecast.matchups import matchup, sample
from tests.forecast.test_exact import GHOST, killer
from tests.powers.arena import Arena, in_every_game

UNDEAD = {"name": "Mort-vivant", "immune": True, "unless": ["introuvable"]}
VAMPIRE = {"name": "Vampire", "trigger": "always", "condition": "Mort-vivant"}
RAY = {"name": "Rayon", "damage": 99, "tags": ["introuvable"], "uses": 1}


def knowing(sheet, *powers):
    return sheet | {"powers": [{"name": name} for name in powers]}


def fight_of(arena, *sides):
    cast = [[arena.world[id] for id in side] for side in sides]
    return Matchup.between(arena.table.game, arena.world.rules, cast)


@in_every_game
def test_only_the_right_power_beats_a_vampire(game):
    arena = Arena(game, [UNDEAD], [VAMPIRE, RAY])
    arena.give(arena.foe, "Vampire")

    def victories():
        return sample(fight_of(arena, [arena.hero, arena.friend], [arena.foe]), seed=1, fights=6).winners[0]

    assert victories() == 0
    arena.give(arena.hero, "Rayon")
    arena.give(arena.friend, "Rayon")
    assert victories() == 6


@in_every_game
def test_tactics_leave_the_immune_for_last(game):
    arena = Arena(game, [UNDEAD | {"prevents": ["acting"]}], [VAMPIRE])
    arena.give(arena.foe, "Vampire")
    arena.fight([arena.hero], [arena.foe, arena.other])
    arena.strike(arena.hero, until=lambda card: arena.fighter(arena.hero).target)
    assert arena.fighter(arena.hero).target == arena.other


@in_every_game
def test_advice_weighs_a_power_on_each_foe_in_sight(game):
    arena = Arena(game, powers=[RAY, {"name": "Chant", "text": "C'est beau."}])
    arena.give(arena.hero, "Rayon", "Chant")
    arena.gm.edit(arena.friend, {"profile.role": "foe", "profile.hidden": True})
    arena.fight([arena.hero], [arena.friend, arena.foe, arena.other])
    arena.turn_of(arena.hero)
    fight = Matchup.in_progress(arena.table.game, arena.world)
    found = [
        x.given for x in advice.courses(fight, arena.hero, arena.world.unseen) if x.move.action == "power"
    ]
    assert [x for x in found if x["power"] in ("Rayon", "Chant")] == [
        {"power": "Rayon", "targets": [id]} for id in (arena.foe, arena.other)
    ]


def test_a_forecast_names_what_it_cannot_play():
    conditions = [
        {"name": "Venin lent", "damage": 1, "every": "1 h"},
        {"name": "Mordu", "lasts": "2 rounds", "then": "Venin lent"},
        {"name": "Charmé", "text": "Il obéit."},
    ]
    powers = [
        {"name": "Vol", "text": "Il vole."},
        {"name": "Charme", "condition": "Charmé"},
        {"name": "Dard", "trigger": "hit", "condition": "Venin lent"},
        {"name": "Crocs", "trigger": "hit", "condition": "Mordu"},
        {"name": "Acide", "trigger": "hit", "condition": "Venin lent", "lasts": "2 rounds"},
        RAY,
    ]
    beast = knowing(killer(9), *(each["name"] for each in powers)) | {"notes": "Craint le sel."}
    found = ignored(matchup("simulacres", ["loup"], [beast], conditions=conditions, powers=powers))
    assert {each.fighter for each in found} == {"1-0"}
    told = [write(each.what, "en") for each in found]
    assert len(told) == 5
    for line, words in zip(told, ("Vol", "Charme", "Dard", "Crocs", "Craint le sel."), strict=True):
        assert words in line


@in_every_game
def test_an_ordinary_foe_leaves_nothing_unplayed(game):
    plain = next(id for id, foe in find_game(game).foes.items() if not foe["sheet"].get("powers"))
    assert ignored(matchup(game, [plain], [plain])) == []


def test_a_breath_that_works_one_time_in_three_follows_the_geometric_law():
    breath = {"name": "Souffle", "damage": "1d3 - 2"}
    fight = matchup(
        "simulacres",
        [knowing(GHOST, "Souffle")],
        [GHOST],
        powers=[breath | {"trigger": "round", "targets": "foes"}],
    )
    assert chain.solve(fight).winners[0] == pytest.approx(1)
    lengths = Estimate("exact", chain.solve(fight)).lengths
    first = min(lengths)
    assert [lengths[first + n] for n in range(3)] == pytest.approx([1 / 3, 2 / 9, 4 / 27])


@pytest.mark.parametrize(
    "power",
    [
        {"trigger": "hit", "condition": "Figé", "lasts": "1d2 tours"},
        {"trigger": "hurt", "condition": "Acide", "lasts": "2 tours", "uses": 1},
        {"damage": "1d4", "uses": 2, "resist": {"preset": "take-cover"}},
    ],
)
def test_sampling_agrees_with_the_exact_chances(power):
    conditions = [
        {"name": "Figé", "prevents": ["acting", "defending"]},
        {"name": "Acide", "damage": 1, "every": "tour"},
    ]
    beast = {"kind": "creature", "combat": 8, "pv": 3, "pv_damage": {"column": "C"}}
    options = {"conditions": conditions, "powers": [{"name": "Don", **power}]}
    fight = matchup("simulacres", [knowing(beast, "Don")], [beast], tactics=[Tactics.SENSIBLE] * 2, **options)
    solved, sampled = Estimate("exact", chain.solve(fight)), Estimate("sampled", sample(fight, 1, 600))
    assert solved.win(0).value > solved.win(1).value + 0.05
    assert solved.win(0).value == pytest.approx(sampled.win(0).value, abs=1.5 * sampled.win(0).margin)
    assert solved.mean_rounds == pytest.approx(sampled.mean_rounds, rel=0.1)
