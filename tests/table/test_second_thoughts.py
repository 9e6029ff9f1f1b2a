"""Undo, redo and amendments."""

import pytest

from tests.table.evening import Evening, notes, refused, roll

TIR = {"skill": "Tir"}
TIR_SCORE = "sheet.skills.4.score"


@pytest.fixture
def tir(gm, nahia):
    return lambda: gm.character(nahia)["sheet"]["skills"][4]["score"]


def test_undo_out_of_order_offers_to_undo_both(evening, gm, nahia, tir):
    first, second = gm.edit(nahia, {TIR_SCORE: 37}), gm.edit(nahia, {TIR_SCORE: 33})
    with refused(evening, "blocked") as refusal:
        gm.send("undo", entry=first["id"])
    assert (refusal.value.entry, refusal.value.blocking) == (first["id"], [second["id"]])
    undo = gm.send("undo", entry=first["id"], cascade=True)
    assert (tir(), undo["affects"]) == (40, {first["id"]: "undone", second["id"]: "undone"})
    gm.send("redo")
    assert tir() == 33


def test_undo_restores_only_the_fields_that_the_entry_changed(gm, nahia, tir):
    first = gm.edit(nahia, {TIR_SCORE: 37})
    gm.edit(nahia, {"sheet.skills.0.score": 70})
    gm.send("undo", entry=first["id"])
    assert (tir(), gm.character(nahia)["sheet"]["skills"][0]["score"]) == (40, 70)


def test_undo_and_redo_walk_back_and_forth(evening, gm, nahia, tir):
    gm.edit(nahia, {TIR_SCORE: 37})
    gm.edit(nahia, {TIR_SCORE: 33})
    for step, score in [("undo", 37), ("undo", 40), ("redo", 37), ("redo", 33)] * 3:
        gm.send(step)
        assert tir() == score
    with refused(evening, "nothing-to-redo"):
        gm.send("redo")


def test_something_new_ends_the_redo(evening, gm):
    with refused(evening, "nothing-to-undo"):
        gm.send("undo")
    card = gm.send("roll", expression="1d6")
    gm.send("undo")
    with refused(evening, "already-undone"):
        gm.send("undo", entry=card["id"])
    gm.send("roll", expression="1d6")
    with refused(evening, "nothing-to-redo"):
        gm.send("redo")


def test_undoing_a_critical_takes_its_growth_back(gm, zoe, tir):
    before = zoe.view()
    zoe.send("check", values=TIR, falls="d100: 1")
    assert tir() == 45
    gm.send("undo")
    assert zoe.view() == before
    assert [entry["standing"] for entry in zoe.log()] == ["undone", "in_force"]


def test_an_amendment_keeps_the_dice(gm, zoe):
    zoe.send("check", values=TIR, falls="d100: 45")
    line = roll(gm.send("amend", modifier=10, falls=""))
    assert (line["dice"], line["outcome"], line["margin"]) == ([45], "success", 5)
    assert roll(gm.send("amend", values={"modifier": 20}, falls=""))["margin"] == 25
    gm.send("undo")
    assert [entry["standing"] for entry in zoe.log()] == ["replaced", "in_force", "undone", "in_force"]


def test_a_forced_outcome_replaces_the_effects(gm, zoe, tir):
    zoe.send("check", values=TIR, falls="d100: 3")
    line = roll(gm.send("amend", outcome="failure", falls=""))
    assert (line["outcome"], line["forced"], line["dice"], tir()) == ("failure", True, [3], 40)
    gm.send("undo")
    assert tir() == 45


def test_an_amendment_does_not_overwrite_a_later_change(evening, gm, zoe, nahia):
    card = zoe.send("check", values=TIR, falls="d100: 3")
    gm.edit(nahia, {TIR_SCORE: 70})
    with refused(evening, "blocked"):
        gm.send("amend", entry=card["id"], outcome="failure")


def test_undoing_an_amended_roll_takes_its_amendment_too(evening, gm, zoe, tir):
    card = zoe.send("check", values=TIR, falls="d100: 45")
    gm.send("amend", outcome="critical_success")
    with refused(evening, "blocked"):
        gm.send("undo", entry=card["id"])
    gm.send("undo", entry=card["id"], cascade=True)
    assert tir() == 40


def test_a_larger_pool_asks_only_for_the_missing_die_even_of_a_revealed_roll():
    evening = Evening("evolution2")
    gm, kez = evening.gm, evening.id_of("Kez")
    player = evening.join("Zoé", kez)
    gm.send("check", character=kez, values={"skill": "Remarquer"}, visibility="gm", dice=[2, 4, 6, 3])
    gm.send("reveal")
    gm.send("amend", values={"hargne": True})
    assert player.prompts()[0]["dice"]["count"] == 1
    assert roll(player.answer(faces=[2]))["dice"] == [2, 4, 6, 2, 3]


def test_a_roll_can_be_amended_after_its_rollers_arrival_was_undone():
    gm = Evening("evolution2").gm
    arrival = gm.send("add_character", ready_made="kez", name="Double")
    gm.send("check", character=gm.evening.id_of("Double"), values={"skill": "Remarquer"}, falls="d6: 2 4 6 3")
    gm.send("undo", entry=arrival["id"])
    assert roll(gm.send("amend", values={"hargne": True}, falls="d6: 2"))["dice"] == [2, 4, 6, 2, 3]


def test_a_player_who_ends_an_amendment_is_not_told_what_blocks_it():
    evening = Evening("evolution2")
    gm, kez = evening.gm, evening.id_of("Kez")
    player = evening.join("Zoé", kez)
    # A 6 on the Evolution die earns experience, which the amendment would have to work out again.
    for _ in range(2):
        player.send("check", values={"skill": "Remarquer"}, dice=[2, 4, 6, 6])
        player.answer()
    gm.send("amend", entry=gm.log()[0]["id"], values={"hargne": True})
    card = player.answer(faces=[2])
    assert (card["standing"], notes(card)[-1]) == ("undone", "withdrawn")
    assert card["lines"][-1]["text"].endswith("La situation a changé pendant l’attente.")


@pytest.mark.parametrize("freeing", [{"profile.name": "Zélie"}, {"profile.removed": True}])
def test_an_undo_never_leaves_two_characters_with_one_name(evening, gm, nahia, freeing):
    name = gm.character(nahia)["name"]
    freed = gm.edit(nahia, freeing)
    gm.edit(evening.id_of("Orso"), {"profile.name": name.upper()})
    with refused(evening, "character-name-taken"):
        gm.send("undo", entry=freed["id"])


def test_an_amendment_can_start_anew_from_the_roll_as_it_fell(gm, zoe):
    zoe.send("check", values={"skill": "Tir"}, falls="d100: 42")
    gm.send("amend", modifier=3, outcome="critical_failure")
    line = roll(gm.send("amend", anew=True, modifier=2))
    assert (line["outcome"], line["forced"], line["target"]["value"]) == ("failure", False, 42)


def test_an_amendment_whose_cost_is_the_same_ignores_later_spending():
    evening = Evening("simulacres")
    gm = evening.gm
    gm.send("create_character", name="Ada", sheet={"energies": {"puissance": 2}})
    ada = evening.id_of("Ada")
    first, _ = (gm.send("check", character=ada, values={"puissance": 1}, falls="d6: 4 5") for _ in range(2))
    amended = gm.send("amend", entry=first["id"], modifier=2)
    # A blank sheet's 7, with 1 for the Energy, is missed by a 9 and made with 2 more.
    assert [roll(card)["outcome"] for card in (first, amended)] == ["failure", "success"]
    assert gm.character(ada)["vitals"]["ps_lost"] == 2


def test_a_refused_undo_names_only_the_first_few_blockers(evening, gm, nahia):
    first, *later = (gm.edit(nahia, {"vitals.pv_lost": 1 + n % 2})["id"] for n in range(9))
    with refused(evening, "blocked") as refusal:
        gm.send("undo", entry=first)
    assert refusal.value.blocking == later[:5]
    gm.send("undo", entry=first, cascade=True)
    assert gm.character(nahia)["vitals"]["pv_lost"] == 0
