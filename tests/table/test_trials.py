"""The offers of a page are all tried on one copy of the table, and none may leave a mark for the next."""

import pytest

from paravent.engine.registry import all_games
from paravent.table.running.standpoint import Script, Standpoint
from tests.table.evening import Evening


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_trial_starts_from_the_table_as_it_is(game):
    evening = Evening(game.id)
    evening.gm.send("start_fight")
    world, hero = evening.table.state.world, evening.ids("player")[0]
    standpoint = Standpoint(game, evening.table.state, evening.gm.seat)
    found = []

    def harm(play, scene):
        found.append(scene.frozen())
        standpoint.act("hurt", hero, {"amount": 1}).rule(play, scene)
        scene.clock += 60
        found.append(scene.frozen())

    for _ in range(2):
        standpoint.foresee(Script(game.round_name(1), (hero,), harm))
    assert found[1][hero] != world[hero]
    assert found[0] == found[2] == world
