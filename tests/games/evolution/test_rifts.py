"""Déchirures as powers: their tie by name, and how fighters left to themselves play them."""

import pytest

from paravent.engine.registry import find_game
from paravent.engine.sheets.codec import decode, encode
from paravent.forecast.ignoring import ignored
from paravent.language import ParaventError
from tests.forecast.matchups import matchup, sample
from tests.games.evolution.people import alone
from tests.table.evening import Evening, roll

GAME = find_game("evolution2")


def scores_in_powers(person):
    return {each.name: each.numbers["score"] for each in person.repertoire.powers}


@pytest.mark.parametrize("table", ["rifts", "powers"])
def test_a_made_up_rift_and_its_power_are_renamed_together(table):
    evening = Evening("evolution1")
    rules = encode(evening.table.state.world.rules)
    power = {"name": "Flamme", "check": {"skill": "Flamme"}, "targets": "self", "healing": "@score"}
    changes = {"rifts": [*rules["rifts"], {"name": "Flamme"}], "powers": [*rules["powers"], power]}
    evening.gm.send("set_rules", changes=changes)
    sheet = {"rifts": [{"name": "Flamme", "score": 2, "characteristic": "hargne"}]}
    evening.gm.send("create_character", name="Sam", sheet=sheet, vitals={"damage": 5})
    sam = evening.id_of("Sam")

    evening.gm.send("set_rules", renames={table: {"Flamme": "Braise"}})
    card = evening.gm.send("act", "d6: 6 6 2", action="power", character=sam, values={"power": "Braise"})
    assert roll(card)["total"] == 6 + 6 + 3
    assert evening.gm.character(sam)["vitals"]["damage"] == 5 - 2


def test_a_rift_renamed_before_it_had_a_power_still_gets_it():
    stored = {
        "rifts": [{"name": "Parfum", "characteristic": "classe"}, {"name": "Effacement"}],
        "profiles": [{"name": "Charmeur", "rift": "Parfum", "secondary": "Effacement"}],
        "renamed": [{"table": "rifts", "was": "Musc", "now": "Parfum"}],
    }
    rifts = [{"name": "Parfum", "score": 4}, {"name": "Effacement", "score": 0}]
    _, sam = alone(GAME, {"rifts": rifts}, rules=decode(GAME.rules_type, stored))
    assert scores_in_powers(sam) == {"Musc": 4}
    # Against nobody, it fails only on two 1s or more, which 16 throws in 216 show.
    chance, _ = GAME.casting.outlook(sam, sam.repertoire.power("Musc"))
    assert chance == pytest.approx(200 / 216)


def test_a_fighter_takes_up_the_one_weapon_that_hurts():
    rules = {
        "weapons": [{"name": "Poings"}, {"name": "Épée"}, {"name": "Torche", "tags": ["feu"]}],
        "conditions": [{"name": "Brume", "immune": True, "unless": ["feu"], "prevents": ["acting"]}],
        "powers": [{"name": "Spectre", "trigger": "always", "condition": "Brume"}],
    }
    hero = {"scores": {"vigueur": 9}, "weapons": [{"name": "Épée"}, {"name": "Torche"}]}
    fight = matchup("evolution2", [hero], [{"powers": [{"name": "Spectre"}]}], **rules)
    assert sample(fight, 1, 5).winners == {0: 5}


@pytest.mark.parametrize("written", ["poison 1d6", "feu 31", "poison fort"])
def test_a_hazard_takes_a_plain_rating(written):
    with pytest.raises(ParaventError):
        GAME.rules_type().damage(written)


def test_a_forecast_names_a_rift_that_has_no_power():
    hero = {"rifts": [{"name": "Musc", "score": 2}, {"name": "Pyrokinésie", "score": 2}]}
    (left_out,) = ignored(matchup("evolution2", [hero], ["voyou"]))
    assert "Pyrokinésie" in left_out.what.render("fr")
