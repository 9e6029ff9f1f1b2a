import pytest

from tests.table.evening import GAMES, Evening, notes, refused, roll, rolls

TIR = {"skill": "Tir"}


@pytest.mark.parametrize(
    ("faces", "code"), [([3, 7], "impossible-face"), ([3], "too-few-dice"), ([3, 4, 5], "too-many-dice")]
)
def test_wrong_faces_leave_the_roll_open(evening, zoe, faces, code):
    waiting = zoe.send("roll", expression="2d6", real_dice=True)
    with refused(evening, code):
        zoe.answer(faces=faces)
    card = zoe.answer(faces=[3, 6])
    assert (card["id"], roll(card)["total"], roll(card)["real"]) == (waiting["id"], 9, True)
    assert zoe.view()["pending"] == []


def test_real_dice_are_asked_for_throw_by_throw(zoe):
    zoe.send("roll", expression="1d6!", real_dice=True)
    zoe.answer(faces=[6])
    zoe.answer(faces=[6])
    assert roll(zoe.answer(faces=[2]))["total"] == 14


def test_the_server_rolls_when_no_faces_are_given(zoe):
    zoe.send("roll", expression="1d6", real_dice=True)
    assert roll(zoe.answer(falls="d6: 4"))["real"] is False


def test_an_answer_of_the_wrong_kind_is_not_taken_for_a_go_ahead(evening, gm, zoe, nahia):
    gm.send("request", characters=[nahia], values=TIR)
    with refused(evening, "no-dice-wanted"):
        zoe.answer(faces=[30])
    zoe.answer(real_dice=True)
    with refused(evening, "no-such-choice"):
        zoe.answer(choice="decline")


def test_what_a_phone_types_is_read(zoe):
    card = zoe.send("roll", expression="2D6\u00a0−\u00a01", label=" coup\n\u202ebas\x1b ", falls="d6: 4 5")
    assert (roll(card)["total"], card["label"]) == (8, "coup bas")


def test_an_empty_pool_has_no_faces(zoe):
    line = roll(zoe.send("roll", expression="0d6+3", real_dice=True))
    assert (line["total"], line["dice"]) == (3, [])


def test_a_resent_command_counts_once(evening, gm, zoe):
    first = zoe.send("roll", id="same", expression="1d6", falls="d6: 2")
    assert zoe.send("roll", id="same", expression="1d6", falls="") == first
    with refused(evening, "command-id-reused"):
        zoe.send("roll", id="same", expression="1d8")
    gm.send("roll", id="same", expression="1d8")
    assert len(gm.log()) == 2


def test_a_refused_command_leaves_its_id_free(evening, zoe):
    with refused(evening, "impossible-face"):
        zoe.send("roll", id="same", expression="1d6", dice=[7])
    assert roll(zoe.send("roll", id="same", expression="1d6", dice=[6]))["total"] == 6


def test_a_group_check_gathers_on_one_card(evening, gm, zoe, max_, nahia):
    asked = gm.send("request", characters=[nahia, max_.seat.character], values=TIR)
    zoe.answer(real_dice=True)
    max_.answer(falls="d100: 90")
    gm.send("roll", expression="1d6")
    assert (max_.prompts(), zoe.prompts()[0]["dice"]["chance"]) == ([], "39/100")
    card = zoe.answer(faces=[30])
    assert card["id"] == asked["id"]
    assert [(each["dice"], each["real"]) for each in rolls(card)] == [([30], True), ([90], False)]
    assert [entry["type"] for entry in max_.log()] == ["roll", "request"]


def test_the_gm_answers_for_anyone_and_the_prompt_closes(evening, gm, zoe, max_, nahia):
    gm.send("request", characters=[nahia], values=TIR)
    (prompt,) = zoe.prompts()
    with refused(evening, "prompt-closed"):
        max_.send("answer", prompt=prompt["id"])
    assert notes(gm.answer(choice="decline")) == ["declined"]
    with refused(evening, "prompt-closed"):
        zoe.send("answer", prompt=prompt["id"])


def test_an_opposed_check_with_real_dice_names_the_winner(gm, zoe, max_, nahia):
    gm.send("oppose", sides=[{"character": id, "values": TIR} for id in (max_.seat.character, nahia)])
    zoe.answer(real_dice=True)
    max_.answer(real_dice=True)
    max_.answer(faces=[90])
    card = zoe.answer(faces=[30])
    assert [each["outcome"] for each in rolls(card)] == ["failure", "success"]
    assert notes(card) == ["wins"]
    assert "Nahia" in card["lines"][-1]["text"]


def test_a_player_may_cancel_only_until_a_die_has_fallen(evening, gm, zoe):
    zoe.send("cancel", pending=zoe.send("roll", expression="1d6", real_dice=True)["id"])
    waiting = zoe.send("roll", expression="1d6!", real_dice=True)
    zoe.answer(faces=[6])
    with refused(evening, "gm-only"):
        zoe.send("cancel", pending=waiting["id"])
    assert gm.send("cancel", pending=waiting["id"])["standing"] == "undone"
    assert zoe.view()["pending"] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_favourite_rolls_with_the_chance_on_its_button(game):
    evening = Evening(game)
    for character in [*evening.ids("player"), *evening.ids("foe")]:
        for offer in evening.gm.sight().favourites(character):
            card = evening.gm.send("check", character=character, values=offer.values)
            while evening.gm.prompts():
                card = evening.gm.answer()
            assert rolls(card)[0]["chance"] == str(offer.chance)
            evening.gm.send("undo")
    assert evening.gm.sight("en").entries(0)


def test_a_roll_begun_with_real_dice_keeps_its_mark_when_the_server_ends_it(zoe):
    zoe.send("roll", expression="1d6!", real_dice=True)
    zoe.answer(faces=[6])
    assert roll(zoe.answer(falls="d6: 2"))["real"] is True


@pytest.mark.parametrize("game", GAMES)
def test_players_write_down_what_they_find_unless_the_table_says_no(game):
    evening = Evening(game)
    hero = evening.ids("player")[0]
    zoe = evening.join("Zoé", hero)

    def gifts():
        actions = evening.table.game.actions
        return [x.action for x in zoe.sight().offers(hero) if actions[x.action].is_a_gift(x.values)]

    assert gifts()
    evening.gm.send("set_self_service", allowed=False)
    assert gifts() == []
    if "belongings" in zoe.character(hero)["sheet"]:
        with refused(evening, "gm-provides"):
            zoe.send("act", action="take-item", values={"name": "Corde"})
