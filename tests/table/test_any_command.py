"""What must hold after every command of a seeded evening."""

from copy import copy

import pytest

from paravent.table.club import Club
from paravent.table.differences.changes import diff
from paravent.table.sight import Sight
from paravent.table.storage.archive import read_archive
from paravent.table.storage.database import connect
from tests.table.chaos import GM, Chaos
from tests.table.evening import GAMES, Chair, notes, rolls

STEPS = 70
SEEDS = range(2)
BULLETS = "Munitions"


def restarted(evening):
    """The GM's chair at a copy of the table, read back from its database."""
    connection = connect(None)
    evening.club._connection.backup(connection)
    twin = copy(evening)
    twin.club = Club(connection, evening.gm.token)
    return Chair(twin, evening.gm.token)


def shown(card):
    return {x["key"]: (x["dice"], x["total"], x["outcome"], x["margin"], x["target"]) for x in rolls(card)}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_what_waits_can_be_answered_or_says_why_not_and_shown_results_stand(game, seed):
    chaos, waited = Chaos(game, seed), 0
    for step in range(3 * STEPS):
        if step >= STEPS and waited > STEPS // 4:
            break
        before, state = chaos.gm.view()["pending"], chaos.table.state
        chair, type, fields = chaos.propose()
        chaos.send(chair, type, fields)
        present = {x.id for x in chaos.table.state.world.characters.values()}
        for old in before:
            waited += 1
            new = chaos.gm.sight().find_card(old["id"]).model_dump(mode="json")
            if new["standing"] == "undone" and type not in ("cancel", "answer", "undo"):
                assert "withdrawn" in notes(new), (type, fields)
            kept = {key: x for key, x in shown(old).items() if key.partition("/")[0] in present}
            lost = {key for key in kept if key not in shown(new)}
            assert {key: shown(new).get(key, x) for key, x in kept.items()} == kept, (type, fields)
            assert not lost or old["type"] == "next", (type, fields)
        for card in chaos.gm.view()["pending"] if before and chaos.table.state is not state else ():
            for prompt in card["prompts"]:
                answered = restarted(chaos.evening).send("answer", prompt=prompt["id"])
                assert notes(answered).count("withdrawn") == notes(card).count("withdrawn"), (type, fields)
    assert waited > STEPS // 4
    assert_exports_whole(chaos)


def assert_exports_whole(chaos):
    imported = Club(connect(None), "host key").adopt(read_archive(chaos.evening.club.export(chaos.table.id)))
    assert imported.pending == chaos.table.pending
    assert imported.state.document == chaos.table.state.document
    for chair in chaos.chairs:
        assert Sight(imported, chair.seat, "fr").entries(0) == chair.sight().entries(0)


def assert_undoes_to(start, chaos):
    while chaos.gm.sight().reversible()[0]:
        assert "code" not in (undone := chaos.send(GM, "undo", {})), undone
    assert list(diff(start.document, chaos.table.state.document)) == []


def health(chaos):
    characters = chaos.gm.view()["characters"]
    return {
        x["id"]: (
            x["name"],
            x["health"],
            {g["label"]: g["value"] for g in x["gauges"] if g["label"] != BULLETS},
        )
        for x in characters
    }


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_every_change_of_health_is_on_its_card_and_the_evening_undoes_to_its_start(game, seed):
    chaos, changes = Chaos(game, 100 + seed), 0
    for step in range(3 * STEPS):
        if step >= STEPS and changes > 5:
            break
        before, seq = health(chaos), chaos.gm.sight().last_seq
        proposal = chaos.propose()
        chaos.send(*proposal)
        sight = chaos.gm.sight()
        cards = [*sight.entries(seq), *sight.overview().pending]
        told = [line.text for card in cards for line in card.lines if line.kind == "note"]
        for id, (name, word, gauges) in health(chaos).items():
            _, old_word, old_gauges = before.get(id, (name, word, gauges))
            facts = [f"{old_word} → {word}"] if word != old_word else []
            facts += [
                f"→ {value}".replace("-", "−") for x, value in gauges.items() if value != old_gauges.get(x)
            ]
            changes += len(facts)
            for fact in facts:
                assert any(name in line and fact in line for line in told), (fact, name, proposal)
    assert changes > 5
    assert_undoes_to(chaos.start, chaos)
