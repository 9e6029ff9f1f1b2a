"""Whatever a screen remembers, it shows what a screen that remembers nothing would."""

import pytest
from fastapi.testclient import TestClient

from paravent.table.memory import Memory
from paravent.web.app import create_app
from paravent.web.http.access import seat_cookie
from paravent.web.http.network import Network
from tests.table.chaos import Chaos
from tests.table.evening import GAMES

STEPS = 40


@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES)))
def test_pages_are_the_same_with_and_without_memory(game, seed):
    chaos = Chaos(game, seed)
    table, player = chaos.table, chaos.chairs[1]
    app = create_app(chaos.evening.club, Network(0, serve_on=lambda listener: None, find_addresses=list))
    app.state.forecasts.workers.warm_up = lambda game_id: None
    http = TestClient(app, "http://localhost", cookies={seat_cookie(table.id): player.token})

    def pages():
        gms = http.get(f"/tables/{table.id}", headers={"authorization": f"Bearer {chaos.gm.token}"})
        own = http.get(f"/play/{table.id}?wide=true")
        assert gms.status_code == own.status_code == 200
        # That mark is the first entry at which the state was seen.
        return [x for x in (gms.text + own.text).splitlines() if "data-seq" not in x]

    for step in range(STEPS):
        proposal = chaos.propose()
        chaos.send(*proposal)
        if step % 10 == 9:
            foe = chaos.evening.ids("foe")[:1]
            chaos.send(0, "hide_characters", {"characters": foe, "hidden": step % 20 == 9})
        remembered, kept = pages(), dict(table.memories)
        table.memories.clear()
        assert remembered == pages(), proposal
        table.memories.update(kept)


@pytest.mark.parametrize("game", GAMES)
def test_outside_a_fight_no_favourite_depends_on_the_others(game):
    chaos = Chaos(game, seed=1)
    hero, *others = chaos.table.state.world.characters

    def favourites():
        chaos.table.memories.clear()
        return chaos.gm.sight().favourites(hero)

    before = favourites()
    chaos.gm.send("remove_characters", characters=others)
    assert chaos.table.game.checks.are_solitary
    assert favourites() == before


def test_cards_do_not_push_out_what_a_page_holds():
    memory, made = Memory(), []
    for card in range(3 * memory.room):
        memory.redraw(card, None, str)
        memory.hold("favourites", "a sheet", lambda: made.append("once"))
    memory.hold("favourites", "another sheet", lambda: made.append("again"))
    assert made == ["once", "again"]
