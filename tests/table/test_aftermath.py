"""What the table is told and offered once the blows have stopped."""

from tests.table.evening import Evening, notes


def test_the_end_of_a_fight_names_the_heroes_who_are_still_down(evening, gm, nahia):
    gm.send("start_fight")
    for fallen in (nahia, evening.ids("foe")[0]):
        gm.edit(fallen, {"vitals.pv_lost": gm.character(fallen)["sheet"]["max_pv"] + 1})
    card = gm.send("end_fight")
    assert notes(card) == ["left-down"]
    assert card["lines"][0]["text"].startswith("Nahia")


def test_saving_a_life_is_the_only_urgent_offer(gm, nahia, max_):
    def urgent():
        return [each.values for each in max_.sight().offers(max_.seat.character) if each.urgent]

    assert urgent() == []
    gm.edit(nahia, {"vitals.pv_lost": gm.character(nahia)["sheet"]["max_pv"] + 1})
    assert urgent() == [{"target": nahia}]


def test_an_award_to_the_party_bears_no_one_name():
    evening = Evening("simulacres")
    first, *others = evening.ids("player")
    card = evening.gm.send("act", action="award", character=first, values={"points": 2, "also": others})
    assert evening.gm.character(first)["name"] not in card["title"]
    assert notes(card) == ["earns"] * 4
