"""Blesser and Soigner, with a formula and for several at once."""

import pytest

from tests.fights.duel import Duel
from tests.table.evening import GAMES, notes, refused, roll


@pytest.mark.parametrize("game_id", GAMES)
def test_one_roll_serves_all_on_one_card_with_one_undo(game_id):
    duel = Duel(game_id)
    both = [duel.hero, duel.friend]
    full, entries = [duel.health(id) for id in both], len(duel.gm.log())

    def lost():
        return [was - duel.health(id) for was, id in zip(full, both, strict=True)]

    card = duel.act("hurt", duel.hero, "d6: 2", formula="1d6+1", targets=both)
    assert (roll(card)["total"], lost(), len(duel.gm.log())) == (3, [3, 3], entries + 1)
    duel.act("heal", None, "d4: 2", formula="1d4", targets=both)
    assert lost() == [1, 1]
    duel.act("heal", duel.hero, amount=1, targets=[duel.friend])
    assert lost() == [1, 0]
    duel.gm.send("undo")
    duel.gm.send("undo")
    assert lost() == [3, 3]


def test_a_formula_below_zero_heals_nobody():
    duel = Duel("virrouge")
    before = duel.gm.character(duel.hero)
    duel.act("hurt", duel.hero, "d6: 1", formula="1d6-4")
    assert duel.gm.character(duel.hero) == before


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({}, "missing-value"),
        ({"amount": 2, "formula": "1d6"}, "amount-or-formula"),
        ({"formula": "@force"}, "formula-names-a-score"),
        ({"amount": 2, "targets": []}, "outright-nobody"),
        ({"amount": 2, "targets": ["nobody"]}, "not-an-option"),
    ],
)
def test_bad_values_are_refused(values, code):
    duel = Duel("virrouge")
    with refused(duel.evening, code):
        duel.act("hurt", duel.hero, **values)


def test_the_dialog_says_what_is_wrong_with_a_formula():
    duel = Duel("virrouge")
    form = duel.gm.sight().form("hurt", duel.hero, {"formula": "2d"})
    assert not form.ready
    assert form.problem


def test_a_hidden_target_is_not_named_nor_counted():
    duel = Duel("imputrescibles")
    duel.gm.edit(duel.foe, {"profile.hidden": True})
    duel.act("hurt", duel.foe, amount=1, targets=[duel.foe, duel.hero])
    duel.act("hurt", duel.hero, amount=1)
    duel.act("hurt", duel.hero, amount=1, targets=[duel.foe])
    with_it, alone = duel.max.log()[-2:]
    assert with_it["title"] == alone["title"]
    assert len(with_it["lines"]) == len(alone["lines"])


def test_the_gm_confirms_a_rolled_number_but_not_a_typed_one():
    duel = Duel("virrouge")
    duel.gm.edit(duel.hero, {"profile.confirms_blows": True})
    assert duel.act("hurt", duel.hero, amount=1, nature="physical")["seq"]
    before = duel.health(duel.hero)
    duel.act("hurt", duel.hero, formula="2d6", nature="physical")
    assert duel.zoe.view()["pending"][0]["lines"] == []
    duel.gm.answer(choice="change", values={"amount": 2})
    assert duel.health(duel.hero) == before - 2


def test_simulacres_reads_its_own_columns_and_hides_their_total_until_it_stands():
    """A total of 8 is worth 2 in column E, and 1 in column B."""
    duel = Duel("simulacres")

    def left():
        return [each["value"] for each in duel.gm.character(duel.hero)["gauges"][:2]]

    pv, ps = left()
    duel.act("hurt", duel.hero, "d6: 4 4", formula="[E]PV et [B]PS")
    assert left() == [pv - 2, ps - 1]
    duel.act("heal", duel.hero, "d6: 4 4", formula="[E]PV")
    assert left() == [pv, ps - 1]
    duel.gm.edit(duel.hero, {"profile.confirms_blows": True})
    duel.act("hurt", duel.hero, "d6: 4 4", formula="[E]")
    duel.gm.answer(choice="none")
    assert notes(duel.zoe.log()[-1]) == ["blow-cancelled"]


def test_evolution_takes_a_poison_by_its_rating():
    """As its own action does, with the same dice."""
    by_formula, by_action = Duel("evolution1"), Duel("evolution1")
    full = by_action.health(by_action.friend)
    by_formula.act("hurt", by_formula.friend, "d6: 6 6 6", formula="poison 3")
    by_action.act("poison", by_action.friend, "d6: 6 6 6", rating=3)
    assert full - 18 < by_formula.health(by_formula.friend) == by_action.health(by_action.friend) < full
