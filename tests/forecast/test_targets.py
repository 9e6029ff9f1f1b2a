"""Whom fighters attack when nobody says."""

import pytest

from tests.forecast.test_the_fight_that_will_be_played import THUGS
from tests.table.evening import GAMES, Evening


def first_targets(game, lurkers=0, **values):
    """The place in the party of the hero whom each of four foes attacks first."""
    evening = Evening(game)
    gm, party, others = evening.gm, evening.ids("player"), set(evening.ids("foe"))
    for hero in party:
        gm.edit(hero, {"profile.automatic": True})
    for hidden in [True] * lurkers + [False] * 4:
        gm.send("add_foes", foes=THUGS[game], hidden=hidden, automatic=True)
    foes = [id for id in evening.table.state.world.characters if id not in {*party, *others}]
    unhurt = {hero: gm.character(hero)["vitals"] for hero in party}
    gm.send("start_fight", sides=[party, foes])
    gm.send("next")
    for foe in foes[lurkers:]:
        while evening.table.state.world[foe].stance.target is None:
            gm.send("act", action="auto", character=foe, values=values, override=True)
        for hero in party:
            gm.edit(hero, {"vitals": unhurt[hero]})
    return [party.index(evening.table.state.world[foe].stance.target) for foe in foes[lurkers:]]


@pytest.mark.parametrize("tactics", ["plain", "sensible"])
@pytest.mark.parametrize("game", GAMES)
def test_foes_spread_out_whoever_lurks_among_them(game, tactics):
    targets = first_targets(game, tactics=tactics)
    assert sorted(targets) == [0, 1, 2, 3]
    assert first_targets(game, lurkers=1, tactics=tactics) == targets


@pytest.mark.parametrize("game", GAMES)
def test_a_gang_stays_on_one_hero(game):
    assert len(set(first_targets(game, tactics="gang"))) == 1
