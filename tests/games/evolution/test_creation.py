"""Each budget and limit of a new character, at its boundary."""

from dataclasses import astuple
from random import Random

import pytest

from paravent.engine.actions.forms import read_form
from paravent.engine.sheets.codec import InvalidDataError, encode
from paravent.games.evolution import EVOLUTION_1, EVOLUTION_2
from paravent.language import InvalidInputError

both = pytest.mark.parametrize("game", [EVOLUTION_1, EVOLUTION_2], ids=lambda game: game.id)

# 7 + 7 + 6 points of Episodes, which give 16 + 16 + 14 points of skills.
EPISODES = {"Boxeur": 3, "Pompier": 3, "Escroc": 2}
SKILLS = {
    "Bagarre/Boxe": 5,
    "Défense/Parade": 5,
    "Attitude/Rue": 5,
    "Remarquer": 2,
    "Survie/Premiers soins": 5,
    "Pilotage/Voiture": 5,
    "Athlétisme/Escalade": 5,
    "Répartie": 5,
    "Séduction": 5,
    "Discrétion": 4,
}
QUALITIES = {"classe": "Allure", "genie": "Instinct", "vigueur": "Force", "adresse": "Vif", "hargne": "Cran"}


def rows(scores, key="score"):
    return [{"name": name, key: score} for name, score in scores.items()]


def skills(changes):
    return {"skills": rows(SKILLS | changes)}


def paper(game, changes):
    sheet = {
        "episodes": rows(EPISODES, "level"),
        "skills": rows(SKILLS),
        "scores": {"vigueur": 5, "genie": 2},
        "weakness": "genie",
        "qualities": QUALITIES,
        "profile": "Charmeur",
        "rifts": rows({"Musc": 4, "Poltergeist": 2}),
        "wealth": 6,
    }
    if game is EVOLUTION_2:
        sheet["quality_scores"] = {"classe": 4, "genie": 4}
    return game.character("sam", sheet | changes).sheet


def broken(game, changes, **options):
    problems = game.creation.problems(game.house_rules(options), paper(game, changes))
    return [problem.rule for problem in problems]


def made(game, values, **options):
    return game.creation.progress(game.house_rules(options), values).sheet


@both
@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ({}, []),
        ({"scores": {}}, ["creation"]),
        ({"scores": {"vigueur": 5}}, ["creation"]),
        ({"scores": {"vigueur": 6, "genie": 1}}, ["creation"]),
        ({"weakness": None}, ["creation"]),
        ({"qualities": QUALITIES | {"hargne": ""}}, ["creation"]),
        ({"qualities": QUALITIES | {"hargne": "Grognon"}}, ["quality"]),
        (skills({"Discrétion": 3}), ["episodes"]),
        (skills({"Discrétion": 5}), ["episodes"]),
        (skills({"Discrétion": 3, "Séduction": 6}), ["creation"]),
        (skills({"Discrétion": 3}) | {"set_aside": 1}, []),
        (skills({"Discrétion": 3}) | {"set_aside": 2}, ["creation"]),
        (skills({"Discrétion": 3, "Remarquer": 3}), ["episodes", "episodes"]),
        (skills({"Origami": 1}), ["catalogue"]),
        ({"rifts": rows({"Musc": 4, "Poltergeist": 1, "Effacement": 1})}, []),
        ({"rifts": rows({"Musc": 4, "Poltergeist": 1})}, ["rifts"]),
        ({"rifts": rows({"Musc": 4, "Poltergeist": 3})}, ["rifts"]),
        ({"rifts": rows({"Musc": 5, "Poltergeist": 2})}, ["rifts"]),
        ({"rifts": rows({"Musc": 4, "Attributs de prédation": 2})}, ["rifts"]),
        ({"wealth": 5}, ["wealth"]),
        ({"wealth": 2, "ruin": 4}, []),
        ({"armour": "Exosquelette léger", "funds": 3000}, []),
        ({"armour": "Exosquelette léger", "funds": 3001}, ["wealth"]),
        ({"weapons": [{"name": "Griffes"}]}, ["prices"]),
        ({"money": 1}, ["creation"]),
    ],
)
def test_a_paper_sheet(game, changes, rules):
    assert broken(game, changes) == rules


@pytest.mark.parametrize(("points", "is_legal"), [(19, False), (20, True), (23, True), (24, False)])
def test_episode_points_may_be_left_only_if_they_buy_no_episode(points, is_legal):
    assert broken(EVOLUTION_1, {}, episode_points=points) == ([] if is_legal else ["episode-budget"])


@pytest.mark.parametrize("scores", [(4, 3, 0), (4, 4, 1), (5, 3, 0)])
def test_qualities_share_eight_points_and_stop_at_four(scores):
    changes = {"quality_scores": dict(zip(QUALITIES, scores, strict=False))}
    assert broken(EVOLUTION_2, changes) == ["quality-score"]


@pytest.mark.parametrize(
    ("levels", "wealth", "funds"),
    [
        ((1, 1, 1), 1, 50),
        ((2, 1, 1), 2, 200),
        ((2, 2, 1), 3, 500),
        ((2, 2, 2), 4, 1000),
        ((3, 1, 1), 5, 2500),
        ((3, 3, 2), 6, 5000),
        ((3, 3, 3), 6, 5000),
    ],
)
def test_wealth_follows_the_episodes(levels, wealth, funds):
    table = [{"name": name, "skills": "Art"} for name in "ABC"]
    values = {"episodes": list("ABC")} | {f"episode_{at}": level for at, level in enumerate(levels)}
    sheet = made(EVOLUTION_1, values, episodes=table)
    assert (sheet.wealth, sheet.funds) == (wealth, funds)
    assert made(EVOLUTION_1, values | {"ruin": 4}, episodes=table, amnesia=True).wealth == max(wealth - 4, 1)
    assert sheet.set_aside == sum({1: 10, 2: 14, 3: 16}[level] for level in levels) - 5


@both
@pytest.mark.parametrize("removed", ["Avocat", "Escroc"])
def test_choices_hold_when_the_gm_removes_an_episode(game, removed):
    rules = game.rules_type()
    chosen = game.creation.completed(Random(1), rules, {"episodes": ["Boxeur", "Pompier", "Escroc"]})
    levels = [field for field in game.creation.steps(rules, chosen)[0].fields if field.name != "episodes"]
    chosen |= {field.name: 3 for field in levels}
    before = made(game, chosen)
    after = made(game, chosen, episodes=[encode(kind) for kind in rules.episodes if kind.name != removed])
    assert after.episodes == tuple(each for each in before.episodes if each.name != removed)
    # The Escroc teaches none of the first four skills, which are the Boxeur's.
    assert after.skills[:4] == before.skills[:4]


def test_choices_keyed_by_row_still_make_their_sheet():
    # The Universitaire is the 14th Episode, and Université its first two skills.
    values = {"episodes": ["Universitaire"], "episode_13": 2, "episode_13_1_speciality": "Sciences humaines"}
    sheet = made(EVOLUTION_1, values | {f"episode_13_{at}": 4 * (at == 1) for at in range(7)})
    assert [astuple(row) for row in (*sheet.episodes, *sheet.skills)] == [
        ("Universitaire", 2),
        ("Université/Sciences humaines", 4),
    ]


@both
def test_the_points_proposed_for_any_episode_are_legal(game):
    rules = game.rules_type()
    for kind in rules.episodes:
        progress = game.creation.progress(rules, {"episodes": [kind.name]})
        assert len(kind.offered) == 7
        assert sum(skill.score for skill in progress.sheet.skills) == 10
        assert "episodes" not in [problem.rule for problem in progress.problems]


@both
@pytest.mark.parametrize("options", [{}, {"amnesia": True}, {"episode_points": 31}])
def test_a_surprise_is_legal_and_armed_whatever_was_overspent(game, options):
    rules = game.house_rules(options)
    greedy = {"episodes": [kind.name for kind in rules.episodes], **dict.fromkeys(QUALITIES, 5)}
    for seed, chosen in enumerate([greedy, {}, {}, {}]):
        progress = game.creation.progress(rules, game.creation.completed(Random(seed), rules, chosen))
        assert (progress.problems, progress.mistakes) == ((), ())
        assert progress.sheet.weapons


def test_a_surprise_keeps_the_gear_that_the_chosen_life_cannot_pay_for_and_says_so():
    creation, rules = EVOLUTION_1.creation, EVOLUTION_1.rules_type()
    gear = {"weapons": tuple(x.name for x in rules.weapons if x.price), "armour": "Exosquelette léger"}
    completed = creation.completed(Random(1), rules, {"episodes": [x.name for x in rules.episodes], **gear})
    assert gear.items() <= completed.items()
    assert [problem.rule for problem in creation.progress(rules, completed).problems] == ["wealth"]


@pytest.mark.parametrize("seed", range(8))
def test_a_surprise_draws_a_life_that_pays_for_the_chosen_gear(seed):
    gear = {"weapons": ("Fusil",), "armour": "Exosquelette léger"}
    assert (
        gear.items() <= EVOLUTION_1.creation.completed(Random(seed), EVOLUTION_1.rules_type(), gear).items()
    )


@pytest.mark.parametrize(
    "options",
    [
        {"weapons": [{"name": "Épée"}, {"name": "epee"}]},
        {"episodes": []},
        {"episodes": [{"name": "Ermite", "skills": " , "}]},
        {"episode_levels": [{}, {}]},
        {"wealth_levels": [{"name": "Riche"}]},
        {"rifts": [{"name": "Musc"}]},
        {"profiles": [{"name": "Double", "rift": "Musc", "secondary": "musc"}]},
        {"quality_points": 21},
    ],
)
def test_house_rules_that_cannot_work_are_refused(options):
    with pytest.raises(InvalidDataError):
        EVOLUTION_2.house_rules(options)


def test_a_conversion_keeps_the_sheet_and_rates_its_qualities():
    rules, (conversion,) = EVOLUTION_2.rules_type(), EVOLUTION_2.conversions

    def converted(sheet, given):
        return conversion.convert(rules, sheet, **read_form(conversion.form(rules, sheet), given))

    assert list(EVOLUTION_2.creation.problems(rules, converted(paper(EVOLUTION_1, {}), {}))) == []
    old = paper(EVOLUTION_1, {"experience_points": 30, "money": 12})
    scores = {f"{name}_quality_score": score for name, score in zip(QUALITIES, (0, 0, 4, 0, 4), strict=True)}
    with pytest.raises(InvalidInputError):
        converted(old, scores | {"genie_quality_score": 1})
    new = converted(old, scores | {"parameter": "Musc"})
    assert new.quality_scores.hargne == 4
    assert [astuple(note) for note in new.experience] == [("Musc", 30)]
    assert [key for key, value in encode(old).items() if encode(new).get(key) != value] == [
        "experience_points"
    ]
