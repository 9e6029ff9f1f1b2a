"""The quick ways of copying state give what the slow ones would."""

import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

from paravent.engine.world import Effect
from paravent.forecast.workers import pack
from tests.forecast.matchups import matchup


@pytest.fixture
def fight():
    return matchup("simulacres", ["malo"], ["loup"])


def test_a_quick_copy_keeps_every_other_field_and_stays_frozen(fight):
    world = replace(fight.world, clock=7, unseen=frozenset({"0-0"}), sealed=frozenset({"1-0"}))
    before = replace(world["0-0"], effects=(Effect("Ébloui", -4),))
    after = before.with_stance(rank=5)
    assert after == replace(before, stance=replace(before.stance, rank=5))
    assert world.put(after) == replace(world, characters={**world.characters, "0-0": after})
    for value, name in ((after, "stance"), (world.put(after), "clock")):
        with pytest.raises(FrozenInstanceError):
            setattr(value, name, None)


def test_a_matchup_reaches_the_workers_whole(fight):
    assert pickle.loads(pack(fight)).world == fight.world
