"""The quick ways of copying state give what the slow ones would."""

import pickle
from dataclasses import FrozenInstanceError, replace
from itertools import count

import pytest

from paravent.engine.world import hashing as frozen
from paravent.engine.world.frozen import Effect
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


def test_remembered_functions_forget_together_and_answer_the_same(monkeypatch):
    monkeypatch.setattr(frozen, "_forgetters", [])
    monkeypatch.setattr(frozen, "_memories", count(1))
    monkeypatch.setattr(frozen, "_MOST_MEMORIES", 4)
    asked = []
    double = frozen.remembered(lambda number: asked.append(number) or 2 * number)
    negate = frozen.remembered(lambda number: -number)
    assert [double(5), double(5), asked] == [10, 10, [5]]
    assert [negate(number) for number in (1, 2, 3)] == [-1, -2, -3]
    assert [double(5), asked] == [10, [5, 5]]
