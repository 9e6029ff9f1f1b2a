"""Real dice that are called aloud: the number to make, and a total in place of the faces."""

from itertools import product

import pytest

from tests.powers import bestiary
from tests.table.evening import GAMES, Evening, refused, roll

RUN = {"preset": "run"}


def asked(evening, character, values):
    return evening.gm.send("check", character=character, values=values, real_dice=True)["prompts"][0]


def test_the_prompt_says_the_number_to_make_and_the_card_invents_no_faces():
    evening = Evening("imputrescibles")
    hero = evening.ids("player")[0]
    evening.gm.edit(hero, {"sheet.ranks.force": 4, "sheet.ranks.constitution": 2, "sheet.skills": []})
    prompt = asked(evening, hero, RUN)
    assert (prompt["target"], prompt["dice"]["aim"]) == (6, "6 ou moins")
    for total in (1, 13):
        with refused(evening, "impossible-total"):
            evening.gm.answer(total=total)
    with refused(evening, "faces-or-total"):
        evening.gm.answer(total=4, faces=[2, 2])
    line = roll(evening.gm.answer(total=4))
    assert (line["outcome"], line["margin"], line["dice"]) == ("success", 2, [])
    assert [die for throw in line["throws"] for die in throw["dice"]] == []


@pytest.mark.parametrize("game", ["evolution2", "imputrescibles", "simulacres"])
def test_a_total_is_taken_exactly_when_all_its_faces_come_to_the_same(game):
    evening = Evening(game)
    gm, hero = evening.gm, evening.ids("player")[0]
    values = next(x.values for x in gm.sight().favourites(hero) if not x.opens_form)

    def verdict(**dice):
        asked(evening, hero, values)
        card = gm.answer(**dice)
        while card["prompts"]:
            wanted = card["prompts"][0]["dice"]
            card = gm.answer(faces=[3] * wanted["count"]) if wanted else gm.answer()
        gm.send("undo")
        line = next(each for each in card["lines"] if each["kind"] == "roll")
        return line["outcome"], line["margin"]

    count = asked(evening, hero, values)["dice"]["count"]
    gm.send("undo")
    taken = 0
    for total in range(count, 6 * count + 1, count - 1):
        hands = [x for x in product(range(1, 7), repeat=count) if sum(x) == total and list(x) == sorted(x)]
        by_faces = {verdict(faces=list(hand)) for hand in hands[:4]}
        if len(by_faces) > 1:
            asked(evening, hero, values)
            with refused(evening, "faces-needed"):
                gm.answer(total=total)
            gm.send("undo")
        elif count == 2:
            assert {verdict(total=total)} == by_faces
        taken += 1
    assert taken > 5


def test_dice_that_are_kept_or_rerolled_want_their_faces():
    evening = Evening("evolution1")
    hero = evening.id_of("Zéro")
    prompt = asked(evening, hero, evening.gm.sight().favourites(hero)[0].values)
    assert prompt["dice"]["wants_faces"]
    with refused(evening, "faces-needed"):
        evening.gm.answer(total=4 * prompt["dice"]["count"])


@pytest.mark.parametrize("game", GAMES)
def test_with_party_dice_only_heroes_are_ever_asked_for_theirs(game):
    evening = Evening(game)
    gm, heroes = evening.gm, set(evening.ids("player"))
    gm.send("start_fight", weapons_drawn=True)
    rollers = set()
    for _ in range(12):
        fight = gm.view()["fight"]
        actor = fight["active"] or next(
            (x["id"] for x in fight["fighters"] if x["may_act"] and x["actions"]), None
        )
        order = {"type": "act", "action": "auto", "character": actor} if actor else {"type": "next"}
        gm.send(**order, real_dice="party")
        while gm.prompts():
            prompt = gm.prompts()[0]
            rollers |= {prompt["who"]["id"]} if prompt["dice"] else set()
            gm.send("answer", prompt=prompt["id"])
    assert rollers
    assert rollers <= heroes


def test_a_player_is_not_told_a_hidden_number():
    evening = Evening("imputrescibles")
    hero = evening.ids("player")[0]
    player = evening.join("Zoé", hero)
    evening.gm.send("request", characters=[hero], values=RUN, hidden_target=True)
    player.answer(real_dice=True)
    ((own,), (gms,)) = player.prompts(), evening.gm.prompts()
    assert (own["target"], own["dice"]["aim"]) == (None, None)
    assert gms["target"]
    assert gms["dice"]["is_aim_secret"]


def test_a_blind_turn_takes_the_damage_that_its_card_rolled():
    evening = Evening("imputrescibles")
    gm = evening.gm
    gnawed = {"name": "Rongé", "damage": "1d12", "every": "1 tour"}
    bestiary.install(evening)
    conditions = [gnawed if x["name"] == "Rongé" else x for x in gm.view()["rules"]["conditions"]]
    gm.send("set_rules", changes={"conditions": conditions})
    hero = evening.id_of("John")
    gm.send("start_fight", sides=[[hero], evening.ids("foe")[:1]])
    gm.send("next")
    gm.send("act", action="add-effect", character=hero, values={"condition": "Rongé", "unit": "open"})
    for face in (1, 5, 9):
        draw = {"action": "draw", "values": {"weapon": "Revolver"}, "visibility": "blind", "override": True}
        gm.send("act", character=hero, falls=f"d12: {face}", **draw)
        assert gm.character(hero)["vitals"]["wounds"] == face
        gm.send("undo")
