import pytest

from paravent.table.access import seating
from tests.table.evening import refused


@pytest.mark.parametrize("name", ["Zoé", "ZOE", "zoe\u0301"])
def test_a_taken_name_never_yields_that_seat(evening, zoe, name):
    with refused(evening, "name-taken"):
        evening.join(name)


def test_a_hand_over_ends_the_old_access_and_works_once(evening, zoe, nahia):
    card, seat = zoe.send("roll", expression="1d6", visibility="private"), zoe.seat
    invite = evening.club.door.hand_over(evening.table, seat)
    with refused(evening, "unknown-token"):
        zoe.view()
    borrowed = evening.join("Anyone", invite=invite)
    assert (borrowed.seat, borrowed.log()) == (seat, [card])
    with refused(evening, "unknown-invite"):
        evening.join("Another", invite=invite)


def test_removing_a_player_frees_the_name_and_the_character_but_not_the_secrets(evening, zoe, nahia):
    zoe.send("roll", expression="1d6", visibility="private")
    evening.club.door.remove(evening.table, zoe.seat)
    with refused(evening, "unknown-token"):
        zoe.view()
    namesake = evening.join("Zoé", nahia)
    assert (namesake.seat.character, namesake.log()) == (nahia, [])


def test_renewing_the_invite_keeps_those_who_are_seated(evening, zoe):
    old = evening.club.door.invite(evening.table)
    new = evening.club.door.renew_invite(evening.table)
    with refused(evening, "unknown-invite"):
        evening.join("Max", invite=old)
    evening.join("Max", invite=new)
    assert [player["name"] for player in zoe.view()["players"]] == ["Zoé", "Max"]


def test_only_the_gm_takes_a_character_from_its_player(evening, gm, zoe, max_, nahia):
    with refused(evening, "character-taken"):
        seating.give_character(evening.table, max_.seat, max_.seat, nahia)
    with refused(evening, "not-playable"):
        seating.give_character(evening.table, max_.seat, max_.seat, evening.ids("foe")[0])
    with refused(evening, "not-your-character"):
        max_.send("roll", expression="1d6", character=nahia)
    seating.give_character(evening.table, gm.seat, max_.seat, nahia)
    assert (zoe.seat.character, max_.seat.character) == (None, nahia)
