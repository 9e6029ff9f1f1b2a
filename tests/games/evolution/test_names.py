"""Names that people type, shorten or change."""

import pytest

from paravent.engine.sheets.codec import encode
from paravent.language import write
from tests.table.evening import Evening, refused, roll

SURGERY = "Université/Sciences (Chirurgie)"


@pytest.fixture
def evening():
    return Evening("evolution1")


@pytest.fixture
def sam(evening):
    sheet = {
        "scores": {"adresse": 7},
        "skills": [{"name": "Armes à feu/Pistolet", "score": 5}],
        "weapons": [{"name": "Pistolet"}],
        "experience_points": 50,
    }
    evening.gm.send("create_character", name="Sam", sheet=sheet)
    return evening.id_of("Sam")


def arsenal(evening, character):
    """The attacks of its stat block, each as a name, a Potentiel and a roll."""
    game, world = evening.table.game, evening.table.state.world
    lines = [
        (write(x.label, "en"), write(x.value, "en")) for x in game.stat_block(game.reading(world)[character])
    ]
    return [(name, *line.split(", Potential ")[::-1]) for name, line in lines if "Potential" in line]


def weapons(evening):
    return encode(evening.table.state.world.rules)["weapons"]


def test_a_weapon_may_name_a_speciality_alone(evening, sam):
    laser = {"name": "Laser", "skill": "Pistolet", "rolled": 3, "kept": 3, "ranged": True}
    evening.gm.send("set_rules", changes={"weapons": [*weapons(evening), laser]})
    evening.gm.edit(sam, {"sheet.weapons": [{"name": "Laser"}]})
    assert arsenal(evening, sam)[0] == ("Laser", "3g3", "7g5+7")


@pytest.mark.parametrize("typed", ["Chirurgie", "université/chirurgie"])
def test_a_subject_typed_on_a_sheet_is_its_skill(evening, sam, typed):
    evening.gm.edit(sam, {"sheet.skills": [{"name": typed, "score": 3}]})
    assert evening.gm.character(sam)["sheet"]["skills"] == [{"name": SURGERY, "score": 3}]


def test_a_speciality_typed_in_a_check_or_a_purchase_is_its_skill(evening, sam):
    card = evening.gm.send("check", "d6: 2 2 2 2 2 2 2", character=sam, values={"skill": "fusil"})
    assert roll(card)["total"] == 2 * (5 - 2) + 7
    evening.gm.send("act", action="improve", character=sam, values={"parameter": "Chirurgie"})
    assert evening.gm.character(sam)["sheet"]["skills"][-1] == {"name": SURGERY, "score": 1}


def test_a_misspelt_skill_is_not_sold(evening, sam):
    with refused(evening, "likely-slip") as caught:
        evening.gm.send("act", action="improve", character=sam, values={"parameter": "Défense/Esqive"})
    assert "Défense/Esquive" in caught.value.text.render("fr")


def test_renamed_weapons_keep_their_numbers(evening, sam):
    names = {"Pistolet": "Flingue", "Poings": "Mains nues"}
    rows = enumerate(names.get(row["name"]) for row in weapons(evening))
    evening.gm.send("set_rules", changes={f"weapons.{at}.name": name for at, name in rows if name})
    assert arsenal(evening, sam) == [("Flingue", "2g2", "7g5+7"), ("Mains nues", "0", "7g1+7")]
    evening.gm.send("generate", generator="extra", name="Tireur")
    assert arsenal(evening, evening.id_of("Tireur"))[0][:2] == ("Flingue", "2g2")
