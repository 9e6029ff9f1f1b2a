"""What players are shown and offered."""

import pytest

from tests.table.evening import Evening


@pytest.fixture
def evening():
    return Evening("imputrescibles")


def test_the_dead_carry_no_penalty(evening):
    gm, john = evening.gm, evening.id_of("John")
    gm.edit(john, {"vitals.wounds": 19})
    assert gm.character(john)["penalty"] == "−3 au physique"
    gm.edit(john, {"vitals.wounds": 20})
    assert (gm.character(john)["severity"], gm.character(john)["penalty"]) == ("dead", None)


def test_care_proposes_a_friend_and_never_a_foe(evening):
    (healer, friend, *_), foe = evening.ids("player"), evening.ids("foe")[0]
    zoe = evening.join("Zoé", healer)

    def proposed():
        return zoe.sight().form("care", healer, {}).fields[0].value

    evening.gm.edit(foe, {"vitals.wounds": 12})
    assert proposed() is None
    evening.gm.edit(friend, {"vitals.wounds": 1})
    assert proposed() == friend
