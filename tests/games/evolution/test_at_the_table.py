"""What scenarios cannot show: what a player's seat is offered, told and refused."""

from fractions import Fraction

import pytest

from paravent.engine.registry import find_game
from paravent.printing import sheet_pdf
from tests.printing.reading import text_of
from tests.table.evening import Evening, notes, roll, rolls

NO_RUN = "d6: 2 2 2"
CHARMING = {"characteristic": "classe", "spend": 2}


@pytest.fixture(params=["evolution1", "evolution2"])
def evening(request):
    return Evening(request.param)


def add(evening, name, role="player", vitals=None, **sheet):
    evening.gm.send("create_character", name=name, role=role, sheet=sheet, vitals=vitals or {})
    return evening.id_of(name)


def offers(chair, character):
    return {offer.action: offer for offer in chair.sight().offers(character)}


def ambush(evening, hero_speed, lurker_speed):
    """A hero against a slow foe and a hidden one."""
    hero = add(evening, "Sam", scores={"adresse": hero_speed})
    foe = add(evening, "Lent", "foe", scores={"adresse": 1})
    lurker = add(evening, "Tapi", "foe", scores={"adresse": lurker_speed})
    evening.gm.edit(lurker, {"profile.hidden": True})
    evening.gm.send("start_fight", sides=[[hero], [foe, lurker]])
    return evening.join("Zoé", hero), foe, lurker


def test_a_player_declares_while_only_a_hidden_foe_has_actions_left(evening):
    zoe, foe, _ = ambush(evening, 2, 5)
    evening.gm.send("next")
    zoe.send("act", action="guard")
    evening.gm.send("act", action="guard", character=foe, override=True)
    zoe.send("act", action="guard")
    assert notes(zoe.send("act", action="declare")) == ["declares"]


def test_a_hidden_foe_calls_for_no_die_of_initiative(evening):
    ambush(evening, 3, 3)
    assert rolls(evening.gm.send("next")) == []


def test_nobody_cuts_in_ahead_of_a_hidden_foe(evening):
    zoe, foe, lurker = ambush(evening, 3, 5)
    evening.gm.send("next")
    evening.gm.send("act", action="guard", character=lurker)
    zoe.send("act", action="create_opening")
    evening.gm.send("act", action="guard", character=foe)
    assert "cuts-in" not in notes(zoe.send("act", action="attack"))


def test_a_hero_without_episodes_gets_experience_money_and_gear(evening):
    sam = add(evening, "Sam")
    zoe = evening.join("Zoé", sam)
    assert {"award", "new_scenario", "earn"} <= offers(evening.gm, sam).keys()
    assert sam in evening.gm.sight().form("new_scenario", evening.ids("player")[0], {}).fields[0].value
    zoe.send("act", action="earn", values={"amount": 25})
    zoe.send("act", action="buy", values={"item": "Couteau"})
    sheet = zoe.character(sam)["sheet"]
    assert (sheet["money"], sheet["weapons"]) == (5, [{"name": "Couteau"}])


def test_first_aid_that_cannot_succeed_is_offered_but_not_urgent(evening):
    doc = add(evening, "Doc", skills=[{"name": "Survie/Premiers soins", "score": 3}])
    zoe = evening.join("Zoé", doc)
    add(evening, "Ann", vitals={"damage": 13})
    assert offers(zoe, doc)["stabilise"].urgent
    evening.gm.send("act", character=doc, action="add-effect", values={"name": "Aveuglé", "value": -100})
    assert not offers(zoe, doc)["stabilise"].urgent


def test_care_is_proposed_for_the_worst_hurt_ally_and_never_for_a_foe(evening):
    doc = add(evening, "Doc", skills=[{"name": "Survie/Premiers soins", "score": 3}])
    zoe = evening.join("Zoé", doc)

    def proposed():
        return zoe.sight().form("stabilise", doc, {}).fields[0].value

    add(evening, "Brute", "foe", {"damage": 20})
    assert (proposed(), offers(zoe, doc)["stabilise"].urgent) == (None, False)
    add(evening, "Ann", vitals={"damage": 13})
    bob = add(evening, "Bob", vitals={"damage": 18})
    assert proposed() == bob


def test_whoever_cannot_operate_is_told_what_is_missing(evening):
    add(evening, "Ann", vitals={"damage": 16, "stabilised": True})
    sam = add(evening, "Sam")
    zoe = evening.join("Zoé", sam)
    assert "Chirurgie" in offers(zoe, sam)["medicine"].detail
    assert "Université" in zoe.sight().form("medicine", sam, {}).problem


def test_a_ready_made_character_is_a_doctor_or_a_surgeon(evening):
    names = {x["name"] for id in evening.ids("player") for x in evening.gm.character(id)["sheet"]["skills"]}
    assert names & {"Université/Sciences (Médecine)", "Université/Sciences (Chirurgie)"}


def test_a_rift_rolls_its_listed_characteristic_unless_the_sheet_names_another():
    evening = Evening("evolution1")
    rifts = [{"name": "Musc"}, {"name": "Poltergeist", "characteristic": "hargne"}]
    sam = add(evening, "Sam", scores={"classe": 3, "genie": 1, "hargne": 2}, rifts=rifts)
    musk = evening.gm.send("check", NO_RUN, character=sam, values={"skill": "Musc"})
    ghost = evening.gm.send("check", "d6: 2 2", character=sam, values={"skill": "Poltergeist"})
    assert (roll(musk)["total"], roll(ghost)["total"]) == (2 + 3, 2 + 2)


def test_a_secret_target_does_not_hide_a_players_own_experience():
    evening = Evening("evolution2")
    sam = add(evening, "Sam", skills=[{"name": "Art"}], experience=[{"parameter": "Art", "points": 7}])
    zoe = evening.join("Zoé", sam)
    evening.gm.send("check", "d6: 2 3 4 3", character=sam, values={"skill": "Art"}, hidden_target=True)
    (prompt,) = zoe.prompts()
    assert "9" in prompt["text"]
    assert [choice["detail"].split()[1:] for choice in prompt["choices"]] == [["7", "XP"], ["0", "XP"]]


def test_the_printed_sheet_has_each_number_once(evening):
    game = find_game(evening.table.game.id)
    weapons = [{"name": name} for name in ("Pistolet", "couteau", "Pistolet")]
    sam = game.character("sam", {"set_aside": 73, "ruin": 4, "weapons": weapons}, {"damage": 7})
    printed = text_of(sheet_pdf(game, game.rules_type(), sam, "Sam", "fr"))
    wanted = ("misdecôté73", "amnésie4", "pistolet×2", "couteau", "subis7/21")
    assert [printed.count(each) for each in wanted] == [1] * len(wanted)


def test_a_theft_of_initiative_shows_each_sides_chance_to_win():
    evening = Evening("evolution1")
    thief, holder = (add(evening, name, scores={"adresse": 1}) for name in ("Sam", "Bob"))
    evening.gm.send("start_fight", sides=[[thief], [holder]])
    evening.gm.send("act", action="declare", character=holder)
    evening.gm.send("act", action="steal_initiative", character=thief)
    # One die each. Of 36 pairs, 15 are higher; and a 1 that stands (2/3) beats a 1 that fumbles (1/3).
    chances = [Fraction(line["chance"]) for line in rolls(evening.gm.send("next")) if line["outcome"]]
    assert chances == [(15 + Fraction(2, 9)) / 36] * 2


def test_a_blind_attack_and_a_blind_reserve_are_paid_at_once_and_only_once(evening):
    sam = add(evening, "Sam", vitals={"reserves": [{"person": "Ada", "size": 3}]}, scores={"adresse": 4})
    foe = add(evening, "Bob", "foe")
    evening.gm.send("start_fight", sides=[[sam], [foe]])
    evening.gm.send("next")
    for command in ({"type": "act", "action": "attack"}, {"type": "check", "values": CHARMING}):
        card = evening.gm.send(**command, character=sam, visibility="blind")
        paid = evening.table.state.world[sam]
        evening.gm.send("reveal", entry=card["id"])
        assert [x["total"] for x in rolls(evening.gm.log()[-1])] == [x["total"] for x in rolls(card)]
        revealed = evening.table.state.world[sam]
        assert (paid.stance, paid.vitals) == (revealed.stance, revealed.vitals)
    assert (paid.stance.actions, paid.vitals.reserves[0].size) == (3, 1)


def dodger(evening, name, dodge, role="player"):
    skills = [{"name": "Défense/Esquive", "score": dodge}]
    return add(evening, name, role, scores={"adresse": 2}, skills=skills, armour="Gilet pare-balles")


def first_attack(defences, role="foe", weapons=()):
    """The first button of a quick attacker's own seat, once pressed, and the rank of its target."""
    evening = Evening("evolution1")
    boxing = [{"name": "Bagarre/Boxe", "score": 2}]
    attacker = add(evening, "Brute", role, scores={"adresse": 3}, skills=boxing, weapons=weapons)
    others = "player" if role == "foe" else "foe"
    targets = [dodger(evening, f"Cible {dodge}", dodge, others) for dodge in defences]
    seat = evening.gm if role == "foe" else evening.join("Zoé", attacker)
    evening.gm.send("start_fight", sides=[[attacker], targets])
    evening.gm.send("next")
    first = seat.sight().moves(attacker)[0]
    seat.send("act", action=first.action, character=attacker, values=first.values)
    return targets.index(first.values["target"]), first


def test_a_hopeless_attack_gives_way_to_the_likeliest_target():
    rank, offer = first_attack([6, 2, 1])
    assert rank == 2
    assert offer.chance > 0


def test_a_hopeless_weapon_gives_way_to_one_that_can_hit():
    _, offer = first_attack([1], weapons=[{"name": "Pistolet"}])
    assert offer.detail.startswith("Poings")
    assert offer.chance > 0


def test_an_attack_with_a_chance_keeps_its_usual_target():
    assert first_attack([2, 1])[0] == 0


def test_a_players_first_attack_tells_no_secret_defence():
    assert first_attack([6, 1], role="player")[0] == 0
