"""The turn order, the clock and the foes, whatever the game. Imputrescibles stands in where dice matter."""

from dataclasses import replace

import pytest

from paravent.engine.fight.headcount import Group, read_groups
from paravent.engine.registry import find_game
from paravent.engine.world.clock import HOUR
from paravent.language import InvalidInputError
from tests.table.evening import GAMES, Evening, notes, refused, roll, rolls


@pytest.fixture
def evening():
    """John (one action), then Truand and Flic (two each), by initiative margins of 3, 1 and -3."""
    evening = Evening("imputrescibles")
    evening.john, evening.thug, evening.cop = map(evening.id_of, ("John", "Truand", "Flic"))
    evening.gm.send("start_fight", sides=[[evening.john], [evening.thug, evening.cop]])
    faces = {evening.john: "1 2", evening.thug: "2 2", evening.cop: "4 5"}
    evening.gm.send(
        "next", falls="d6: " + " ".join(faces[each.id] for each in evening.table.state.world.fighters)
    )
    return evening


def fight(chair):
    return chair.view()["fight"]


def order(chair):
    return [fighter["id"] for fighter in fight(chair)["fighters"]]


def act(evening, action, character, **values):
    return evening.gm.send("act", action=action, character=character, values=values)


def test_play_goes_round_one_action_at_a_time(evening):
    turns = []
    while active := fight(evening.gm)["active"]:
        turns.append(active)
        evening.gm.send("next")
    assert turns == [evening.john, evening.thug, evening.cop, evening.thug, evening.cop]


def test_the_last_fighter_leaves_during_its_turn_and_an_empty_fight_goes_on(evening):
    evening.gm.send("next")
    evening.gm.send("next")
    act(evening, "leave-fight", evening.cop)
    assert fight(evening.gm)["active"] == evening.thug
    evening.gm.edit(evening.thug, {"profile.removed": True})
    act(evening, "leave-fight", evening.john)
    evening.gm.send("next", falls="")
    assert (fight(evening.gm)["round"], order(evening.gm)) == (2, [])


def test_a_newcomer_goes_last_and_the_turn_stays(evening):
    evening.gm.send("next")
    evening.gm.send("add_foes", foes="2 zombies vifs")
    assert order(evening.gm)[3:] == [evening.id_of("Zombie vif 1"), evening.id_of("Zombie vif 2")]
    assert fight(evening.gm)["active"] == evening.thug


def test_waiting_keeps_the_action_and_giving_up_ends_it(evening):
    act(evening, "wait", evening.john)
    act(evening, "give-up", evening.thug)
    assert (fight(evening.gm)["active"], fight(evening.gm)["following"]) == (evening.cop, evening.john)
    act(evening, "give-up", evening.cop)
    assert fight(evening.gm)["decided"]


def test_the_gm_reorders(evening):
    act(evening, "move", evening.cop, places=-5)
    assert order(evening.gm) == [evening.cop, evening.john, evening.thug]


def test_a_hidden_snipers_turn_shows_as_if_there_were_no_sniper(evening):
    zoe = evening.join("Zoé", evening.john)
    evening.gm.edit(evening.thug, {"profile.hidden": True})
    evening.gm.send("act", action="wait", character=evening.john)
    with_sniper, log = zoe.view(), zoe.log()
    assert (fight(evening.gm)["active"], with_sniper["fight"]["active"]) == (evening.thug, evening.cop)
    evening.gm.send("next")
    assert (zoe.view(), zoe.log()) == (with_sniper, log)
    evening.gm.edit(evening.thug, {"profile.removed": True})
    assert zoe.view() == with_sniper


def test_nothing_interrupts_an_attack_but_other_rolls_go_on(evening):
    evening.gm.send("act", action="attack", character=evening.john, real_dice=True)
    with refused(evening, "action-under-way"):
        evening.gm.send("next")
    assert roll(evening.gm.send("roll", expression="1d1"))["total"] == 1


def test_five_phones_roll_initiative_at_once_and_see_one_order():
    evening = Evening("imputrescibles")
    evening.gm.send("add_character", ready_made="john")
    party = evening.ids("player")
    phones = [evening.join(f"Joueur {n}", id) for n, id in enumerate(party)]
    for phone in phones:
        evening.table.save_seats(replace(phone.seat, real_dice=True))
    evening.gm.send("start_fight", sides=[party])
    evening.gm.send("next")
    assert [len(phone.prompts()) for phone in phones] == [1] * 5
    for phone, faces in zip(phones[::-1], ([1, 2], [6, 5], [3, 3], [2, 2], [5, 4]), strict=True):
        phone.answer(faces=faces)
    while prompts := evening.gm.prompts():
        evening.gm.send("answer", prompt=prompts[0]["id"])
    totals = [line["total"] for line in evening.gm.log()[-1]["lines"] if line.get("outcome")]
    assert sorted(totals) == [3, 4, 6, 9, 11]
    assert {tuple(order(chair)) for chair in (evening.gm, *phones)} == {tuple(order(evening.gm))}


def test_a_named_modifier_weighs_until_its_time_is_up_and_undo_brings_it_back(evening):
    def threshold():
        card = evening.gm.send("check", character=evening.john, values={"preset": "run"})
        evening.gm.send("undo")
        return roll(card)["target"]["value"]

    act(evening, "add-effect", evening.john, name="Aveuglé", value=-3, length=1, unit="rounds")
    assert threshold() == 4 + 4 - 3
    assert evening.gm.sight().form("check", evening.john, {"preset": "run"}).chance.as_integer_ratio() == (
        5,
        18,
    )
    while fight(evening.gm)["active"]:
        evening.gm.send("next")
    assert "effect-ended" in notes(evening.gm.send("next"))
    assert threshold() == 8
    evening.gm.send("undo")
    assert threshold() == 5


def test_hits_add_up_and_the_first_is_not_undone_in_silence(evening):
    first = act(evening, "hurt", evening.john, amount=3)
    act(evening, "hurt", evening.john, amount=4)
    assert evening.gm.character(evening.john)["gauges"][0]["value"] == 13
    with refused(evening, "blocked"):
        evening.gm.send("undo", entry=first["id"])
    act(evening, "hurt", evening.john, amount=30)
    evening.gm.send("undo")
    assert evening.gm.character(evening.john)["gauges"][0]["value"] == 13


def test_the_gm_sets_a_damage_roll_by_hand(evening):
    evening.gm.send("roll", expression="2d6", falls="d6: 1 1")
    assert roll(evening.gm.send("amend", total=9))["total"] == 9


def test_hours_do_not_pass_in_a_fight(evening):
    with refused(evening, "time-in-a-fight"):
        evening.gm.send("pass_time", seconds=HOUR)
    evening.gm.send("end_fight")
    evening.gm.send("pass_time", seconds=HOUR)
    assert (fight(evening.gm), evening.gm.view()["clock"]) == (None, HOUR)


@pytest.mark.parametrize(
    "typed",
    [
        "3 loups, 1 ours",
        "loup*3,ours",
        "Trois LOUPS et un ours",
        "3x loup + Ours",
        "3 wolves; a bear",
        "3 × Loup, 1 × Ours",
    ],
)
def test_foes_are_read_as_typed(typed):
    game = find_game("simulacres")
    assert read_groups(game, game.foes, typed) == (Group("loup", 3), Group("ours", 1))


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("3 lops", "misspelt-name"),
        ("0 loup", "bad-headcount"),
        (" , ", "nobody-listed"),
        ("2 pnj", "ambiguous-name"),
    ],
)
def test_a_bad_list_of_foes_names_its_cause(typed, code):
    game = find_game("simulacres")
    with pytest.raises(InvalidInputError) as refusal:
        read_groups(game, game.foes, typed)
    assert refusal.value.code == code


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_encounter_is_the_gms_alone_and_reads_back_in_either_language(game):
    evening = Evening(game)
    zoe, foes = evening.join("Zoé"), evening.table.game.foes
    evening.gm.send("save_encounter", name="L’Écorché", foes=", ".join(foes))
    assert "Écorché" not in zoe.everything()
    for language in ("fr", "en"):
        (described,) = evening.gm.sight(language).overview().encounters.values()
        assert read_groups(evening.table.game, foes, described) == tuple(map(Group, foes))
    evening.gm.send("add_foes", encounter="l'ecorche", alias="Ombre")
    assert sum(each["name"].startswith("Ombre ") for each in zoe.view()["characters"]) == len(foes)


def test_a_tie_with_a_hidden_fighter_takes_no_die():
    evening = Evening("imputrescibles")
    evening.gm.send("add_character", ready_made="john", name="Sosie", role="foe", hidden=True)
    john, double = evening.id_of("John"), evening.id_of("Sosie")
    zoe = evening.join("Zoé", john)
    evening.gm.send("start_fight", sides=[[john], [double]])
    assert len(rolls(evening.gm.send("next", falls="d6: 3 3 3 3"))) == 2
    assert len(rolls(zoe.log()[-1])) == 1
    assert set(order(evening.gm)) == {double, john}


def test_a_fighter_left_to_itself_never_attacks_a_hidden_one(evening):
    evening.gm.edit(evening.thug, {"profile.hidden": True})
    scene = evening.table.game.reading(evening.table.state.world)
    assert [foe.id for foe in scene.foes_of(scene[evening.john])] == [evening.cop]


def effects(evening, who):
    return evening.gm.character(who)["effects"]


def test_whoever_has_the_turn_finishes_it_though_another_is_moved_ahead(evening):
    act(evening, "move", evening.cop, places=-2)
    assert order(evening.gm) == [evening.cop, evening.john, evening.thug]
    turns = []
    while active := fight(evening.gm)["active"]:
        turns.append(active)
        evening.gm.send("next")
    assert turns == [evening.john, evening.cop, evening.thug, evening.cop, evening.thug]


def test_an_undone_turn_comes_back_though_a_hidden_fighter_was_moved_since(evening):
    zoe = evening.join("Zoé", evening.john)
    evening.gm.edit(evening.thug, {"profile.hidden": True})
    act(evening, "move", evening.thug, places=1)
    passed = evening.gm.send("next")
    act(evening, "move", evening.thug, places=-1)
    evening.gm.send("undo", entry=passed["id"])
    assert fight(zoe)["active"] == evening.john


def test_the_gm_plays_the_turn_that_players_see_while_a_hidden_fighter_has_its_own(evening):
    evening.gm.edit(evening.thug, {"profile.hidden": True})
    evening.gm.send("next")
    assert fight(evening.gm)["active"] == evening.thug
    assert evening.gm.send("act", action="pass", character=evening.cop)["standing"] == "in_force"


def test_the_first_round_opens_again_once_undone_though_a_foe_arrived_in_it():
    gm = Evening("virrouge").gm
    gm.send("start_fight")
    first = gm.send("next")
    gm.send("add_foes", foes="Pillard")
    gm.send("undo", entry=first["id"])
    assert (fight(gm)["round"], fight(gm)["active"]) == (0, None)
    gm.send("next")
    assert fight(gm)["round"] == 1


def test_an_effect_lasts_by_default_until_the_end_of_its_bearers_next_turn(evening):
    evening.gm.send("next")
    act(evening, "add-effect", evening.john, name="Sonné")
    while fight(evening.gm)["active"] != evening.john:
        evening.gm.send("next")
    act(evening, "wait", evening.john)
    while fight(evening.gm)["active"] != evening.john:
        evening.gm.send("next")
    assert effects(evening, evening.john) == ["Sonné −1 (jusqu’à la fin de son prochain tour)"]
    assert notes(act(evening, "pass", evening.john))[-1] == "effect-ended"
    assert effects(evening, evening.john) == []


def test_effects_counted_in_rounds_end_with_the_fight_and_others_go_on(evening):
    act(evening, "add-effect", evening.john, name="À couvert", length=5, unit="rounds")
    act(evening, "add-effect", evening.john, name="Ivre", unit="hours")
    act(evening, "add-effect", evening.john, name="IVRE", value=-2, unit="hours")
    assert notes(evening.gm.send("end_fight")) == ["effect-ended"]
    assert effects(evening, evening.john) == ["IVRE −2 (1 heure)"]


def test_whoever_joins_a_fight_is_proposed_its_own_side(evening):
    for name, side in (("Ruth", 0), ("Caïd", 1)):
        assert evening.gm.sight().form("join-fight", evening.id_of(name), {}).fields[0].value == side


def test_undoing_the_start_of_a_fight_leaves_no_latecomer_in_it():
    evening = Evening("virrouge")
    start = evening.gm.send("start_fight")
    evening.gm.send("add_foes", foes="pillard")
    evening.gm.send("undo", entry=start["id"])
    assert evening.table.state.world.fighters == []
