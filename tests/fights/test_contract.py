"""What holds of any fight, in every game."""

import json

import pytest

from paravent.engine.registry import find_game
from paravent.engine.world.clock import DAY, HOUR
from paravent.language import LANGUAGES
from paravent.scenario.facts import cited_rules
from paravent.table.club import Club
from paravent.table.running.history import next_to_undo
from paravent.table.table import Table
from tests.fights.brawl import Brawl
from tests.fights.duel import Duel
from tests.table.evening import GAMES, Evening, refused

pytestmark = pytest.mark.parametrize("game", GAMES)


def state_of(table):
    return json.loads(json.dumps(table.state.document))


@pytest.mark.parametrize("seed", range(3))
def test_a_legal_action_always_exists_and_undoing_everything_gives_the_start(game, seed):
    brawl = Brawl(game, seed)
    start = state_of(brawl.table)
    brawl.run(70)
    assert state_of(brawl.table) != start
    for language in LANGUAGES:
        assert brawl.gm.sight(language).entries(0)
    assert (
        cited_rules([x for entry in brawl.table.log.in_force() for x in entry.lines])
        <= brawl.table.game.rules.keys()
    )
    for pending in list(brawl.table.pending):
        brawl.gm.send("cancel", pending=pending)
    while next_to_undo(brawl.table):
        brawl.gm.send("undo")
    assert state_of(brawl.table) == start


def test_a_restart_at_any_prompt_changes_nothing(game):
    def played(restarts):
        brawl, prompts = Brawl(game, seed=4), []

        def at_each_step():
            prompts.extend(prompt["text"] for prompt in brawl.gm.prompts())
            if restarts and brawl.table.pending:
                before = brawl.gm.view()
                brawl.evening.club = Club(brawl.evening.club._connection, brawl.evening.club.door.host_key)
                assert brawl.gm.view() == before

        brawl.run(50, at_each_step)
        seen = [(each["name"], each["health"], each["gauges"]) for each in brawl.gm.view()["characters"]]
        return prompts, seen, [card["title"] for card in brawl.gm.log()]

    steady = played(restarts=False)
    assert steady[0]
    assert played(restarts=True) == steady


def test_what_is_stored_is_what_is_in_memory(game):
    brawl = Brawl(game, seed=5)
    brawl.run(40)
    reopened = Table(
        brawl.evening.club._connection, brawl.table.id, brawl.evening.club.images, lambda _: None
    )
    assert reopened.state.everyone == brawl.table.state.everyone


@pytest.mark.parametrize("seed", range(2))
def test_no_players_view_holds_a_secret(game, seed):
    brawl = Brawl(game, seed)
    sniper, masked, *_ = brawl.evening.ids("foe")
    brawl.gm.edit(sniper, {"profile.hidden": True, "profile.name": "Embusqué"})
    brawl.gm.edit(
        masked, {"profile.name": "Fantômas", "profile.alias": "Masque", "profile.numbers_hidden": True}
    )

    def inspect(everything):
        for player in brawl.players:
            sight, view = player.sight(), player.view()
            offered = [each.model_dump(mode="json") for each in sight.moves(player.seat.character)]
            cards = view["pending"] + (player.log() if everything else [])
            seen = json.dumps([view, offered, cards], ensure_ascii=False)
            assert not [secret for secret in (sniper, "Embusqué", "Fantômas") if secret in seen]
            assert not [
                each
                for each in view["characters"]
                if each["role"] == "foe" and (each["gauges"] or each["sheet"])
            ]
            for line in (line for card in cards for line in card["lines"] if line["kind"] == "roll"):
                if line["who"] and line["who"]["id"] in (masked, ""):
                    assert (line["dice"], line["total"], line["margin"], line["target"]) == (
                        [],
                        None,
                        None,
                        None,
                    )

    brawl.run(60, lambda: inspect(everything=False))
    inspect(everything=True)


def test_fighters_left_to_themselves_finish_the_fight(game):
    evening = Evening(game)
    gm = evening.gm
    for each in gm.view()["characters"]:
        gm.edit(each["id"], {"profile.automatic": True})
    gm.send("start_fight", sides=[evening.ids("player"), evening.ids("foe")[-1:]])
    for _ in range(600):
        world = evening.table.state.world
        for prompt in gm.prompts():
            gm.send("answer", prompt=prompt["id"])
        if evening.table.pending or evening.table.state.world is not world:
            continue
        scene = find_game(game).reading(world)
        if scene.is_decided():
            break
        active = scene.active()
        gm.send("act", action="auto", character=active.id) if active else gm.send("next")
    assert gm.view()["fight"]["decided"]


def test_an_action_out_of_turn_is_refused_with_its_rule_and_the_gm_can_override(game):
    evening = Evening(game)
    hero, foe = evening.ids("player")[0], evening.ids("foe")[0]
    evening.gm.send("start_fight", sides=[[hero], [foe]])
    attack = {"action": "attack", "character": hero, "values": {"target": foe}}
    with refused(evening, "out-of-turn") as refusal:
        evening.gm.send("act", **attack)
    assert refusal.value.rule in evening.table.game.rules
    card = evening.gm.send("act", override=True, **attack)
    assert card["lines"][0]["message"] == "overridden"


def test_the_gm_hurts_and_heals_and_time_heals_alike_in_one_wait_or_several(game):
    def convalesce(*waits):
        evening = Evening(game)
        hero = evening.ids("player")[0]

        def left():
            return evening.gm.character(hero)["gauges"][0]["value"]

        whole = left()
        evening.gm.send("act", action="hurt", character=hero, values={"amount": 2})
        assert left() == whole - 2
        evening.gm.send("act", action="heal", character=hero, values={"amount": 1})
        assert left() == whole - 1
        for seconds in waits:
            evening.gm.send("pass_time", seconds=seconds)
        return whole - left()

    assert convalesce(1) == 1
    assert convalesce(DAY) == convalesce(*[6 * HOUR] * 4) == 0


def test_an_attack_in_english_sets_its_verb_apart_from_the_name(game):
    duel = Duel(game)
    duel.gm.edit(duel.foe, {"profile.name": "Attack dog"})
    labels = [move.label for move in duel.start().gm.sight("en").moves(duel.hero)]
    assert "Attack: Attack dog" in labels
