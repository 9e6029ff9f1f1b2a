"""One command plays all the GM's fighters."""

import pytest

from tests.table.evening import GAMES, Evening, notes, refused, rolls


def besieged(game, count=4, **settings):
    """Every hero has a seat, and has had its turns: the round is the foes'."""
    evening = Evening(game)
    gm = evening.gm
    gm.send("remove_characters", characters=evening.ids("foe"))
    gm.send("add_foes", foes=[{"model": next(iter(evening.table.game.foes)), "count": count}], **settings)
    gm.send("start_fight")
    gm.send("next")
    settle(gm)
    for hero in evening.ids("player"):
        while evening.table.state.world[hero].stance.actions:
            gm.send("act", action="pass", character=hero, override=True)
    evening.players = [evening.join(f"Joueur {n}", id) for n, id in enumerate(evening.ids("player"))]
    return evening


def settle(gm):
    while gm.prompts():
        gm.send("answer", prompt=gm.prompts()[0]["id"])


def actions_left(evening):
    return sum(x["actions"] for x in evening.gm.view()["fight"]["fighters"] if x["standing"])


def in_mid_run():
    """A hero's answer is awaited, and earlier turns have been played."""
    evening = besieged("evolution2", 8)
    evening.gm.send("play_foes")
    while not next(iter(evening.table.pending.values())).parts:
        evening.gm.send("answer", prompt=evening.gm.prompts()[0]["id"])
    return evening


@pytest.mark.parametrize("game", GAMES)
def test_one_command_spends_the_foes_round_as_one_entry_and_one_undo(game):
    evening = besieged(game)
    gm, before, entries = evening.gm, evening.table.state.document, len(evening.gm.log())
    assert actions_left(evening) >= 4
    gm.send("play_foes")
    while gm.prompts():
        assert gm.prompts()[0]["who"]["id"] in evening.ids("player")
        gm.send("answer", prompt=gm.prompts()[0]["id"])
    # Four commandos leave no hero standing.
    assert gm.view()["fight"]["decided"] if game.startswith("evolution") else actions_left(evening) == 0
    assert [card["type"] for card in gm.log()[entries:]] == ["play_foes"]
    with refused(evening, "no-foe-to-play"):
        gm.send("play_foes")
    gm.send("undo")
    assert evening.table.state.document == before


def test_it_stops_at_a_heros_turn_even_without_a_seat():
    evening = Evening("virrouge")
    gm = evening.gm
    gm.send("start_fight")
    gm.send("next")
    settle(gm)
    hero = evening.ids("player")[0]
    gm.send("act", action="move", character=hero, values={"places": 50})
    while gm.view()["fight"]["active"] not in evening.ids("foe"):
        gm.send("next")
    gm.send("play_foes")
    settle(gm)
    assert gm.view()["fight"]["active"] in evening.ids("player")


def test_what_has_happened_shows_while_an_answer_waits_and_then_stands():
    evening = in_mid_run()
    gm, (card,) = evening.gm, evening.players[0].view()["pending"]
    assert rolls(card)
    gm.send("remove_characters", characters=[rolls(card)[0]["who"]["id"]])
    settle(gm)
    told = evening.players[0].log()[-1]
    assert told["id"] == card["id"]
    assert told["lines"][: len(card["lines"])] == card["lines"]


def test_while_it_waits_undo_takes_back_every_turn_and_cancel_keeps_them():
    evening = in_mid_run()
    (pending,) = evening.table.pending
    left = actions_left(evening)
    assert notes(evening.gm.send("cancel", pending=pending))[-1] == "turn-given-up"
    assert (actions_left(evening), evening.gm.prompts()) == (left, [])
    evening = in_mid_run()
    evening.gm.send("undo")
    assert (actions_left(evening), evening.gm.prompts()) == (actions_left(besieged("evolution2", 8)), [])


@pytest.mark.parametrize("game", GAMES)
def test_foes_who_lie_in_wait_leave_no_trace(game):
    evening = besieged(game, hidden=True)
    seen = evening.players[0].everything()
    assert notes(evening.gm.send("play_foes")).count("lies-in-wait") >= 4
    assert evening.players[0].everything() == seen


def test_an_amendment_reaches_one_turn_alone():
    evening = besieged("virrouge")
    gm = evening.gm
    gm.send("play_foes")
    settle(gm)
    checks = [x for x in rolls(gm.log()[-1]) if x["outcome"]]
    assert len({x["key"] for x in checks}) == len(checks)
    gm.send("amend", roll=checks[-1]["key"], outcome="failure")
    settle(gm)
    assert [x["key"] for x in rolls(gm.log()[-1]) if x["forced"]] == [checks[-1]["key"]]


def test_several_are_removed_as_one_entry_or_not_at_all(evening, gm, zoe):
    foes, before, seen = evening.ids("foe"), evening.table.state.document, len(zoe.log())
    with refused(evening, "no-such-character"):
        gm.send("remove_characters", characters=[*foes, "nobody"])
    gm.send("remove_characters", characters=foes)
    assert (evening.ids("foe"), len(zoe.log())) == ([], seen)
    gm.send("undo")
    assert evening.table.state.document == before
