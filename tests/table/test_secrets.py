import pytest

from paravent.dice import RandomDice
from tests.table.evening import Evening, notes, refused, roll

TIR = {"skill": "Tir"}


def test_a_public_roll_reaches_everyone_even_a_latecomer(evening, zoe, max_):
    card = zoe.send("roll", expression="1d6")
    assert max_.log() == evening.join("Léa").log() == [card]


def test_a_private_roll_is_for_the_roller_and_the_gm(evening, gm, zoe, max_):
    zoe.send("roll", expression="1d6", visibility="private", falls="d6: 4")
    assert [roll(chair.log()[0])["total"] for chair in (zoe, gm)] == [4, 4]
    assert max_.log() == evening.join("Léa").log() == []


def test_a_blind_roller_knows_only_that_it_was_rolled(evening, gm, zoe, max_):
    card = zoe.send("roll", expression="1d6", visibility="blind", real_dice=True, falls="d6: 4")
    assert (card["lines"], roll(gm.log()[0])["total"], max_.log()) == ([], 4, [])
    with refused(evening, "gm-only"):
        zoe.send("roll", expression="1d6", visibility="blind", dice=[6])


def test_a_gm_roll_leaves_no_trace_nor_do_its_follow_ups(gm, zoe, nahia):
    before = zoe.everything()
    gm.send("check", character=nahia, values=TIR, visibility="gm", falls="d100: 3")
    for type, fields in [("amend", {"modifier": 5}), ("undo", {}), ("redo", {})]:
        gm.send(type, **fields)
        assert zoe.everything() == before


def test_each_seat_counts_its_own_entries(gm, zoe, max_):
    for visibility in ("public", "private", "blind", "public"):
        zoe.send("roll", expression="1d6", visibility=visibility)
        gm.send("roll", expression="1d6", visibility="gm")
    numbers = [[entry["seq"] for entry in chair.log()] for chair in (max_, zoe, gm)]
    assert numbers == [[1, 2], [1, 2, 3, 4], [1, 2, 3, 4, 5, 6, 7, 8]]


def test_a_blind_criticals_growth_waits_for_the_reveal(gm, zoe, nahia):
    before = zoe.view()
    assert zoe.send("check", values=TIR, visibility="blind", falls="d100: 3")["lines"] == []
    assert zoe.view() == before
    gm.edit(nahia, {"sheet.skills.4.score": 50})
    gm.send("reveal", falls="")
    assert (roll(zoe.log()[-1])["dice"], notes(zoe.log()[-1])) == ([3], ["score-rises"])
    assert zoe.character(nahia)["sheet"]["skills"][4]["score"] == 55


def test_a_hidden_target_cannot_be_worked_out_nor_read_in_a_follow_up():
    evening = Evening("evolution2")
    gm, kez = evening.gm, evening.id_of("Kez")
    player = evening.join("Zoé", kez)
    # Génie 3, Remarquer 4, and 14 on the dice.
    values = {"skill": "Remarquer", "characteristic": "genie", "quality": False, "target": 18}
    gm.send("request", characters=[kez], values=values, hidden_target=True)
    (prompt,) = player.prompts()
    assert {choice["chance"] for choice in prompt["choices"]} == {None}
    assert player.sight().answer_form(prompt["id"], {"hargne": True}).chance is None
    player.answer(real_dice=True)
    assert player.prompts()[0]["dice"]["chance"] is None
    line = roll(player.answer(faces=[6, 6, 2]) and player.answer(faces=[3]))
    assert (line["total"], line["outcome"], roll(gm.log()[0])["margin"]) == (21, "success", 3)
    gm.send("amend", modifier=1)
    gm.send("undo")
    for entry in player.log()[:2]:
        assert [roll(entry)[name] for name in ("target", "margin", "chance")] == [None, None, None]
    gm.send("reveal")
    assert roll(player.log()[-1])["target"]["value"] == 18


@pytest.mark.parametrize(
    ("game", "secret", "two_values"),
    [
        ("evolution1", "target", (15, 16)),
        ("evolution2", "target", (15, 16)),
        ("imputrescibles", "difficulty", (-1, -2)),
        ("simulacres", "modifier", (-1, -2)),
        ("virrouge", "modifier", (-1, -2)),
    ],
)
def test_two_hidden_targets_look_the_same_when_the_outcome_is(game, secret, two_values):
    evening = Evening(game)
    gm, actor = evening.gm, evening.ids("player")[0]
    onlooker, compared = evening.join("Max"), 0
    for seed in range(40):
        offers, seen = gm.sight().favourites(actor), []
        for value in two_values:
            evening.dice = RandomDice(seed)
            values = {**offers[seed % len(offers)].values, secret: value}
            card = gm.send("check", character=actor, values=values, hidden_target=True)
            while gm.prompts():
                card = gm.answer()
            if card["visibility"] == "public":
                seen.append(onlooker.sight().find_card(card["id"]).lines)
            gm.send("undo")
        if seen and seen[0][0].outcome == seen[1][0].outcome:
            assert seen[0] == seen[1]
            compared += 1
    assert compared > 10


def test_a_true_name_stays_out_of_every_follow_up(evening, gm, zoe):
    foe = evening.ids("foe")[0]
    gm.edit(foe, {"profile.name": "Fantômas", "profile.alias": "L’inconnu", "profile.numbers_hidden": True})
    gm.send("check", character=foe, values=TIR, falls="d100: 3")
    gm.send("amend", modifier=5)
    gm.send("undo")
    gm.send("redo")
    assert "Fantômas" not in zoe.everything()
    line = roll(zoe.log()[0])
    assert (line["who"]["name"], line["dice"], line["target"]) == ("L’inconnu", [], None)


def test_a_hidden_character_acts_unseen_and_stays_so_in_an_amendment(evening, gm, zoe):
    before = zoe.everything()
    gm.send("add_character", ready_made="franc-tireur", name="Tireur", hidden=True)
    sniper = evening.id_of("Tireur")
    card = gm.send("check", character=sniper, values=TIR, falls="d100: 50")
    assert zoe.everything() == before
    gm.edit(sniper, {"profile.hidden": False})
    gm.send("amend", entry=card["id"], modifier=5)
    assert zoe.log() == []


def test_an_amended_private_roll_does_not_reach_the_characters_next_player(evening, gm, zoe, nahia):
    zoe.send("check", values=TIR, visibility="private", falls="d100: 50")
    evening.club.door.remove(evening.table, zoe.seat)
    heir = evening.join("Léa", nahia)
    gm.send("amend", modifier=5)
    assert heir.log() == []


def test_a_private_group_check_shows_each_player_their_own_roll(gm, zoe, max_, nahia):
    gm.send("request", characters=[nahia, max_.seat.character], values=TIR, visibility="private")
    zoe.answer(falls="d100: 30")
    max_.answer(falls="d100: 60")
    assert [roll(chair.log()[0])["dice"] for chair in (zoe, max_)] == [[30], [60]]


def test_what_may_not_be_seen_answers_like_what_does_not_exist(evening, gm, zoe):
    foe = evening.ids("foe")[0]
    gm.edit(foe, {"profile.hidden": True})
    secret = gm.send("roll", expression="1d6", visibility="gm", real_dice=True)
    for character, card, prompt in [(foe, secret["id"], secret["prompts"][0]["id"]), ("no", "no", "no")]:
        with refused(evening, "no-such-character"):
            zoe.send("check", character=character, values=TIR)
        with refused(evening, "no-such-character"):
            zoe.sight().form("check", character, {})
        with refused(evening, "no-such-entry"):
            zoe.send("cancel", pending=card)
        with refused(evening, "prompt-closed"):
            zoe.send("answer", prompt=prompt)


def test_a_sheet_is_for_its_player_and_the_gm(evening, zoe, max_, nahia):
    assert (bool(zoe.character(nahia)["sheet"]), max_.character(nahia)["sheet"]) == (True, None)
    # The form for a whole group lists the skills on every sheet.
    onlooker = evening.join("Léa")
    with refused(evening, "no-character"):
        onlooker.sight().form("check", None, {})


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        *[(type, {}) for type in ("undo", "redo", "amend", "reveal", "add_character")],
        ("edit", {"character": "any", "changes": {}}),
        ("set_rules", {"changes": {}}),
        ("request", {"characters": ["any"]}),
        ("roll", {"expression": "1d6", "visibility": "gm"}),
        ("check", {"values": TIR, "override": True}),
        ("check", {"values": TIR, "hidden_target": True}),
    ],
)
def test_a_player_has_none_of_the_gms_powers(evening, zoe, type, fields):
    with refused(evening, "gm-only"):
        zoe.send(type, **fields)
