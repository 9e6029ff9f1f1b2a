"""The names that foes go by, for the GM and for the players."""

from random import Random

import pytest

from paravent.language import InvalidInputError
from tests.table.evening import Evening, refused

BEAST = {"kind": "creature", "combat": 7}


@pytest.fixture
def evening():
    evening = Evening("simulacres")
    for foe in evening.ids("foe"):
        evening.gm.edit(foe, {"profile.removed": True})
    return evening


def foes(chair):
    return [each["name"] for each in chair.view()["characters"] if each["role"] == "foe"]


def added(evening, **fields):
    before = set(evening.ids("foe"))
    evening.gm.send("add_foes", **fields)
    return [id for id in evening.table.state.profiles if id in evening.ids("foe") and id not in before]


def test_players_count_only_the_wolves_that_they_have_seen(evening):
    zoe = evening.join("Zoé")
    (lurker,) = added(evening, foes="loup", hidden=True)
    added(evening, foes="loup")
    assert (foes(zoe), foes(evening.gm)) == (["Loup"], ["Loup", "Loup 2"])
    evening.gm.edit(lurker, {"profile.hidden": False})
    assert zoe.character(lurker)["name"] == "Loup 2"
    evening.gm.send("undo")
    assert foes(zoe) == ["Loup"]


def test_aliases_number_on_and_hide_the_true_count(evening):
    zoe = evening.join("Zoé")
    added(evening, foes="2 rats", alias="Ombre")
    _, last = added(evening, foes="2 loups", alias="Ombre")
    assert foes(zoe) == ["Ombre 1", "Ombre 2", "Ombre 3", "Ombre 4"]
    evening.gm.edit(last, {"profile.alias": ""})
    assert zoe.character(last)["name"] == "Loup"


def test_a_foe_keeps_the_name_last_seen_until_it_is_shown_again(evening):
    zoe = evening.join("Zoé")
    _, wolf = added(evening, foes="2 loups")
    evening.gm.send("roll", character=wolf, expression="1d6")
    evening.gm.edit(wolf, {"profile.hidden": True})
    evening.gm.edit(wolf, {"profile.hidden": False})
    assert zoe.character(wolf)["name"] == "Loup 2"
    evening.gm.edit(wolf, {"profile.hidden": True})
    evening.gm.edit(wolf, {"profile.name": "Agent 47"})
    assert "Loup 2" in zoe.everything()
    assert "Agent" not in zoe.everything()
    evening.gm.edit(wolf, {"profile.hidden": False})
    assert zoe.character(wolf)["name"] == "Agent 47"


@pytest.mark.parametrize("secret", [{"hidden": True}, {"alias": "Ombre"}])
def test_a_players_new_character_does_not_betray_a_namesake(evening, secret):
    zoe = evening.join("Zoé")
    added(evening, foes="loup", **secret)
    zoe.send("create_character", name="Loup", sheet={})
    assert zoe.character(zoe.seat.character)["name"] == "Loup"
    assert "Loup 2" not in zoe.everything()
    assert foes(evening.gm) == ["Loup 2"]


@pytest.mark.parametrize("seed", range(4))
def test_players_read_the_same_names_with_and_without_foes_who_stay_hidden(seed):
    def names_after_each_step(has_lurkers):
        evening, random, lurking = Evening("simulacres"), Random(seed), Random(seed + 100)
        zoe, mine = evening.join("Zoé"), []

        def band(random):
            kind, alias = random.choice(["loup", "rat"]), random.choice([None, None, "Ombre"])
            return {"foes": f"{random.randint(1, 3)} {kind}", "alias": alias}

        for _ in range(20):
            if has_lurkers and lurking.random() < 0.3:
                evening.gm.send("add_foes", **band(lurking), hidden=True)
            if not mine or random.random() < 0.3:
                mine += added(evening, **band(random), hidden=random.random() < 0.5)
            else:
                changes = [{"profile.hidden": False}] * 3 + [{"profile.hidden": True}, {"profile.alias": ""}]
                evening.gm.edit(random.choice(mine), random.choice(changes))
            assert len(set(foes(zoe))) == len(foes(zoe))
            yield foes(zoe)

    assert list(names_after_each_step(True)) == list(names_after_each_step(False))


@pytest.mark.parametrize(
    "name", ["Trois Doigts", "4x4 blindé", "Orque +1", "Lion et rat", "Un, deux", "Loups"]
)
def test_a_known_name_wins_over_any_reading_of_it(evening, name):
    gm = evening.gm
    gm.send("set_bestiary", add=[{"name": each, "sheet": BEAST} for each in (name, "Doigt", "Orque")])
    gm.send("add_foes", foes=name.upper())
    assert foes(gm) == [name]
    gm.send("save_encounter", name="Embuscade", foes=f"ours et 2 {name}, loup + {name} x3")
    described = gm.view()["encounters"]["Embuscade"]
    assert described == f"1 × Ours, 5 × {name}, 1 × Loup"
    gm.send("save_encounter", name="Encore", foes=described)
    assert gm.view()["encounters"]["Encore"] == described


def test_a_name_that_ends_in_a_number_counts_on(evening):
    evening.gm.send("set_bestiary", add=[{"name": "Pillard 1", "sheet": BEAST}])
    evening.gm.send("add_foes", foes="2 Pillard 1")
    assert foes(evening.gm) == ["Pillard 1", "Pillard 2"]


@pytest.mark.parametrize("typed", ["chef de bnde", "xyz"])
def test_a_refusal_gives_names_and_no_id(typed):
    evening = Evening("virrouge")
    with pytest.raises(InvalidInputError) as caught:
        evening.gm.send("add_foes", foes=typed)
    assert "Chef de bande" in evening.gm.sight().say(caught.value.text)


def test_a_list_is_bounded_as_a_whole(evening):
    with refused(evening, "bad-headcount"):
        evening.gm.send("add_foes", foes="100 loups, 100 loups")
    with refused(evening, "too-many-listed"):
        kinds = [{"model": model, "count": 100} for model in evening.table.game.foes]
        evening.gm.send("save_encounter", name="Horde", foes=kinds)


def test_removed_foes_leave_room(evening, monkeypatch):
    monkeypatch.setattr("paravent.table.commands.newcomers.MOST_CHARACTERS", len(evening.ids("player")) + 3)
    for foe in added(evening, foes="3 rats"):
        evening.gm.edit(foe, {"profile.removed": True})
    with refused(evening, "too-many-characters"):
        evening.gm.send("add_foes", foes="4 rats")
    assert len(added(evening, foes="3 rats")) == 3
