"""Zombies, and what their bite leaves, as each seat sees them."""

import pytest

from paravent.engine import HOUR
from tests.table.evening import Evening

SECRET_WORDS = ("Infection", "Incubation", "Contagion", "infect")


@pytest.fixture
def evening():
    return Evening("imputrescibles")


def bite(evening, resistance):
    gm, john, zombie = evening.gm, evening.id_of("John"), evening.id_of("Zombie")
    gm.send("start_fight", sides=[[john], [zombie]])
    gm.send("next", "d6: 4 3 5 6")
    gm.send("next")
    card = gm.send("act", f"d6: 2 2 1 {resistance}", action="attack", character=zombie)
    gm.send("end_fight")
    return card


def traces(chair):
    """The house rules, which all may read, say that the infection exists and not who has it."""
    seen = str([chair.view() | {"rules": None}, chair.log()])
    return [word for word in SECRET_WORDS if word in seen]


def test_a_zombie_bites_and_is_never_in_good_health(evening):
    zoe, zombie = evening.join("Zoé", evening.id_of("John")), evening.id_of("Zombie")
    bite(evening, "1 2")
    assert "Morsure" in zoe.everything()
    assert "Poings" not in str(zoe.log())
    assert zoe.character(zombie)["health"] == "Intact"


def test_the_gm_alone_knows_of_an_infection_until_the_fever(evening):
    gm, zoe = evening.gm, evening.join("Zoé", evening.id_of("John"))
    assert "Infection" in str(bite(evening, "5 6"))
    assert "Incubation" in str(gm.send("pass_time", seconds=6 * HOUR))
    assert not traces(zoe)
    gm.send("pass_time", seconds=6 * HOUR)
    assert "Fièvre" in str(zoe.character(evening.id_of("John")))
    assert not traces(zoe)


def test_the_gm_cures_an_infection_unseen(evening):
    gm, john = evening.gm, evening.id_of("John")
    zoe = evening.join("Zoé", john)
    bite(evening, "5 6")
    before = zoe.everything()
    gm.send("act", action="end-effect", character=john, values={"name": "Infection"})
    assert zoe.everything() == before
    gm.send("pass_time", seconds=48 * HOUR)
    assert evening.table.state.world[john].effects == ()
