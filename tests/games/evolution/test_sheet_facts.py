"""What the printed sheet shows, and the order in which a phone asks for a check."""

import pytest

from paravent.games.evolution import EVOLUTION_1, EVOLUTION_2
from tests.games.evolution.people import alone

SHEET = {
    "scores": {"adresse": 4, "vigueur": 4, "classe": 3},
    "weakness": "classe",
    "qualities": {"adresse": "Furtif"},
    "skills": [
        {"name": "Discrétion", "score": 3},
        {"name": "Pilotage/Moto", "score": 2},
        {"name": "Armes à feu/Pistolet", "score": 5},
        {"name": "Informatique", "score": 0},
    ],
}


def facts(game, sheet=SHEET, **vitals):
    return game.sheet_facts(*alone(game, sheet, vitals))


def rolls(shown):
    return [row.roll.render("en") for row in shown.skills]


def test_first_edition_pools_count_a_suitable_quality_wounds_and_floating_points():
    assert rolls(facts(EVOLUTION_1)) == ["4g4+4", "6g3+4", "4g2+4", "3g1+3"]
    hurt = facts(EVOLUTION_1, damage=12, floating={"adresse": 1})
    assert rolls(hurt) == ["3g3+5", "5g3+5", "3g2+5", "1g1+3"]


def test_second_edition_sums_count_the_quality_outside_attacks():
    sheet = SHEET | {"quality_scores": {"adresse": 2}}
    assert rolls(facts(EVOLUTION_2, sheet)) == ["3d6+9", "3d6+9", "3d6+8", "3g1+3"]


def test_floating_points_show_at_both_ends():
    shown = facts(EVOLUTION_1, floating={"adresse": 1})
    moved = {row.characteristic: row.current - row.own for row in shown.characteristics}
    assert moved == {"classe": -1, "genie": 0, "vigueur": 0, "adresse": 1, "hargne": 0}
    assert (shown.points_to_spare, shown.points_lent) == (1, 1)


@pytest.mark.parametrize("vigueur", range(1, 10))
def test_every_amount_of_damage_is_in_the_row_of_its_level(vigueur):
    sheet = {"scores": {"vigueur": vigueur}}
    for damage in range(5 * vigueur + 7):
        shown = facts(EVOLUTION_1, sheet, damage=damage)
        assert [row.level for row in shown.track if damage in row.damage] == [shown.health]


def test_all_experience_shows_once():
    notes = {"adresse": 9, "discretion": 12, "Séduction": 7}
    experience = [{"parameter": name, "points": points} for name, points in notes.items()]
    shown = facts(EVOLUTION_2, SHEET | {"experience": experience})
    assert [row.experience for row in shown.characteristics] == [0, 0, 0, 9, 0]
    assert [row.experience for row in shown.skills] == [0, 12, 0, 0]
    assert [points for _, points in shown.other_experience] == [7]


def test_own_skills_are_one_tap_away_until_one_is_chosen():
    scene, sam = alone(EVOLUTION_1, SHEET)
    first, *_ = EVOLUTION_1.checks.form(scene, sam, {})
    unfolded = [option.value for option in first.options if option.group is None]
    assert unfolded == ["Armes à feu/Pistolet", "Discrétion", "Pilotage/Moto", "Informatique"]
    names = [field.name for field in EVOLUTION_1.checks.form(scene, sam, {"skill": "Discrétion"})]
    assert names.index("hargne") < names.index("skill")


def test_a_language_takes_no_favourites_place():
    scene, sam = alone(EVOLUTION_1, {"skills": [{"name": "Anglais", "score": 5}, *SHEET["skills"]]})
    offered = {x.values["skill"] for x in EVOLUTION_1.checks.favourites(scene, sam)}
    assert offered == {"Remarquer", "Armes à feu/Pistolet", "Discrétion", "Pilotage/Moto"}


def test_bleeding_shows_at_a_glance_once_the_fight_is_over():
    bleeding = EVOLUTION_1.status(*alone(EVOLUTION_1, SHEET, {"damage": 17}))
    stable = EVOLUTION_1.status(*alone(EVOLUTION_1, SHEET, {"damage": 17, "stabilised": True}))
    assert bleeding.penalty != stable.penalty


def test_the_dead_can_only_be_given_their_hit_points_back():
    scene, sam = alone(EVOLUTION_1, SHEET | {"money": 50}, {"damage": 26, "floating": {"adresse": 1}})
    own = {action.id for action in EVOLUTION_1.other_actions}
    assert [offer.action for offer in EVOLUTION_1.all_offers(scene, sam) if offer.action in own] == ["heal"]
