"""Many foes at once: what is done to them, when they lose heart, and how their card reads."""

import pytest

from tests.table.evening import GAMES, notes, refused
from tests.table.test_places import barricaded, play_a_round, settle


def pack(game, count, **settings):
    evening = barricaded(game, count, **settings)
    evening.gm.send("set_places", places=[])
    return evening


def gist(chair):
    card = next(each for each in chair.log()[::-1] if each["type"] == "play_foes")
    return [(line["message"], line["text"].replace("\xa0", " ")) for line in card["gist"]]


def test_several_are_hidden_shown_and_removed_in_one_entry_each():
    evening = pack("virrouge", 4)
    gm, player, foes = evening.gm, evening.join("Zoé"), evening.ids("foe")

    def seen():
        return [each["id"] for each in player.view()["characters"] if each["role"] == "foe"]

    gm.send("hide_characters", characters=foes[:3])
    assert seen() == foes[3:]
    gm.send("hide_characters", characters=foes[:2], hidden=False)
    assert set(seen()) == {*foes[:2], foes[3]}
    with refused(evening, "no-such-character"):
        gm.send("remove_characters", characters=[foes[0], "nobody"])
    gm.send("remove_characters", characters=foes)
    assert seen() == evening.ids("foe") == []
    gm.send("undo")
    assert evening.ids("foe") == foes
    assert {each["type"] for each in player.log()} == {"set_places"}


@pytest.mark.parametrize("game", GAMES)
def test_one_effect_for_several_tells_players_nothing_of_the_hidden(game):
    evening = pack(game, 3)
    gm, player, foes = evening.gm, evening.join("Zoé"), evening.ids("foe")
    gm.edit(foes[0], {"profile.hidden": True, "profile.name": "Tapi"})
    gm.send("act", action="add-effect", values={"name": "Ébloui", "targets": foes[:2], "unit": "open"})
    assert [bool(gm.character(id)["effects"]) for id in foes] == [True, True, False]
    assert notes(player.log()[-1]) == ["effect-added"]
    assert "Tapi" not in player.everything()
    assert foes[0] not in player.everything()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("morale", "fallen", "breaks"),
    [
        ("fearless", 7, False),
        ("brave", 5, False),
        ("brave", 6, True),
        ("ordinary", 3, False),
        ("ordinary", 4, True),
        ("cowardly", 0, False),
        ("cowardly", 1, True),
    ],
)
def test_of_eight_foes_so_many_must_be_gone_before_the_others_lose_heart(game, morale, fallen, breaks):
    evening = barricaded(game, 8, morale=morale)
    gm = evening.gm
    gm.send("start_fight")
    gm.send("next")
    settle(gm)
    if fallen:
        gm.send("remove_characters", characters=evening.ids("foe")[:fallen])
    play_a_round(evening)
    yielded = {x["yielded"] for x in gm.view()["fight"]["fighters"] if x["side"] == 1}
    assert (True in yielded) is breaks


def test_a_run_of_foes_leads_with_what_changed_for_each_reader():
    evening = pack("imputrescibles", 4)
    gm, (bitten, spared, *_) = evening.gm, evening.ids("player")
    gm.send("start_fight", sides=[[bitten], evening.ids("foe")])
    gm.send("next")
    while evening.table.state.world[bitten].stance.actions:
        gm.send("act", action="pass", character=bitten, override=True)
    for foe in evening.ids("foe"):
        gm.edit(foe, {"sheet.powers": [], "sheet.ranks.force": 5, "sheet.ranks.agilite": 2})
    victim, witness = evening.join("Zoé", bitten), evening.join("Ugo", spared)
    before = gm.character(bitten)["gauges"][0]["value"]
    card = gm.send("play_foes")
    after = gm.character(bitten)["gauges"][0]["value"]
    assert notes(card).count("health-changed") > 1
    (message, text), *rest = gist(victim)
    assert (message, text.endswith(f"{before} → {after}")) == ("health-changed", True)
    assert "health-changed" not in dict(rest)
    assert [message for message, _ in gist(witness)] == ["you-are-unharmed", "health-changed"]


def test_a_crowd_that_does_one_thing_is_one_line_which_leaves_out_the_hidden():
    evening = barricaded("imputrescibles", 12)
    gm, player = evening.gm, evening.join("Zoé")
    gm.send("hide_characters", characters=evening.ids("foe")[:3])
    gm.send("set_way", between=["Boutique", "Rue"], open=True)
    gm.send("start_fight")
    gm.send("next")
    for hero in evening.ids("player"):
        while evening.table.state.world[hero].stance.actions:
            gm.send("act", action="pass", character=hero, override=True)
    walkers = sum(
        x["actions"] for x in player.sight().overview().model_dump()["fight"]["fighters"] if x["side"]
    )
    gm.send("play_foes")
    assert 6 <= walkers <= 9
    assert gist(player) == [("crowd-goes", f"Arrivée (Boutique) : Zombie ×{walkers}.")]


@pytest.mark.parametrize(
    ("game", "points", "nearly_dead"),
    [
        # One PV left, which goes after a minute's bleeding: three rounds from now.
        ("evolution1", 15, {"vitals.bleeding": 51}),
        # A limb lost gives a minute: three passes are left of it.
        ("simulacres", 3, {"vitals.dying_for": 45}),
        ("virrouge", 15, {}),
    ],
)
def test_a_sensible_hero_gives_first_aid_once_a_life_cannot_wait(game, points, nearly_dead):
    evening = barricaded(game)
    gm, (patient, *carers) = evening.gm, evening.ids("player")
    gm.send("start_fight")
    gm.send("next")
    settle(gm)

    def tends(tactics):
        scene = gm.sight().scene
        carer = max(carers, key=lambda id: scene[id].odds_of_saving(scene[patient]))
        card = gm.send("act", action="auto", character=carer, values={"tactics": tactics}, override=True)
        gm.send("undo")
        return gm.character(patient)["name"] in str(card["lines"])

    for _ in range(points):
        assert not (nearly_dead and tends("sensible"))
        gm.send("act", action="hurt", character=patient, values={"amount": 1})
        settle(gm)
    if nearly_dead:
        assert not tends("sensible")
        gm.edit(patient, nearly_dead)
    assert tends("sensible")
    assert not tends("plain")


def test_a_passe_leads_with_wounds_and_the_readers_own_blows_and_folds_the_rest():
    evening = pack("simulacres", 4)
    gm, hero = evening.gm, evening.ids("player")[1]
    player, name = evening.join("Zoé", hero), gm.character(hero)["name"]
    gm.send("start_fight")
    gm.send("next")
    gm.send("act", action="auto", character=hero)
    gm.send("next")
    settle(gm)
    card, own = gm.log()[-1], player.log()[-1]
    blows = {"hits", "misses", "parried"}

    def told(lines):
        return [line["text"] for line in lines if line.get("message") in blows]

    assert told(card["gist"]) == told(card["lines"])
    assert told(own["gist"]) == [text for text in told(own["lines"]) if name in text] != told(own["lines"])
    assert any("à lire en" in line.get("text", "") for line in card["lines"])
    assert not any("à lire en" in line["text"] for line in card["gist"])


def test_three_who_go_the_same_way_are_one_line():
    evening = barricaded("imputrescibles", 3)
    evening.gm.send("set_way", between=["Rue", "Boutique"], open=True)
    evening.gm.send("start_fight", sides=[evening.ids("player")[:1], evening.ids("foe")])
    for _ in range(2):
        play_a_round(evening)
    assert [message for message, _ in gist(evening.gm)] == ["crowd-goes"]
