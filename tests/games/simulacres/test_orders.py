from fractions import Fraction
from itertools import product

import pytest

from tests.forecast.test_exact import margins
from tests.table.evening import Evening, rolls


class Duel:
    """Tiago, bare-handed and with a test of 8, faces the wolf's 9."""

    def __init__(self):
        self.evening = evening = Evening("simulacres")
        self.gm, self.hero, self.wolf = evening.gm, evening.id_of("Tiago"), evening.id_of("Loup")
        scores = {"components.corps": 4, "means.action": 3, "domains.humain": 1}
        gear = {"weapons": [], "worn": [], "talents": []}
        self.gm.edit(self.hero, {f"sheet.{name}": value for name, value in (scores | gear).items()})
        self.gm.edit(self.wolf, {"profile.numbers_hidden": False})
        self.phone = evening.join("Théo", self.hero)
        self.gm.send("start_fight", sides=[[self.hero], [self.wolf]])
        self.gm.send("next")

    def on_the_phone(self):
        return self.phone.everything(), self.phone.sight().moves(self.hero)


def beats(mine, theirs):
    return sum(p * q for (a, p), (b, q) in product(margins(mine).items(), margins(theirs).items()) if a > b)


@pytest.mark.parametrize("action", ["attack", "defend", "pass", "auto"])
def test_a_foes_order_changes_nothing_on_a_phone(action):
    duel = Duel()
    before = duel.on_the_phone()
    values = {"rapidite": 1} if action in ("attack", "defend") else {}
    duel.gm.send("act", character=duel.wolf, action=action, values=values)
    assert duel.on_the_phone() == before


def test_the_button_and_the_card_show_the_chance_to_hit():
    duel = Duel()
    assert Fraction(duel.phone.sight().moves(duel.hero)[0].chance) == beats(8, 9)
    card = duel.gm.send("next", falls="d6: 5 6 5 6")
    assert [Fraction(line["chance"]) for line in rolls(card)] == [beats(8, 9), beats(9, 8)]


def test_a_defender_is_shown_the_chance_not_to_be_hit():
    duel = Duel()
    duel.phone.send("act", action="pass")
    card = duel.gm.send("next", falls="d6: 5 6 5 6")
    assert Fraction(rolls(card)[0]["chance"]) == 1 - beats(9, 8)


def test_a_blind_check_pays_its_energy_at_once_and_only_once():
    evening = Evening("simulacres")
    ines = evening.id_of("Inès")
    phone = evening.join("Anne", ines)
    evening.gm.edit(ines, {"vitals.ps_lost": 3})
    phone.send("check", values={"precision": 1}, visibility="blind")
    assert phone.character(ines)["vitals"]["ps_lost"] == 4
    evening.gm.send("reveal")
    assert phone.character(ines)["vitals"]["ps_lost"] == 4
    assert any(line["outcome"] for card in phone.log() for line in rolls(card))


def test_the_chance_to_hit_counts_a_target_that_is_hard_to_hit():
    duel = Duel()
    duel.gm.edit(duel.wolf, {"sheet.armour.evasion": 2})
    assert duel.phone.sight().moves(duel.hero)[0].chance == beats(8 - 2, 9)


def test_no_chance_gives_a_secret_score_away():
    duel = Duel()
    duel.gm.edit(duel.wolf, {"profile.numbers_hidden": True})
    assert duel.phone.sight().moves(duel.hero)[0].chance is None
    duel.phone.send("act", action="pass")
    duel.gm.send("next", falls="d6: 5 6 5 6")
    assert [line["chance"] for line in rolls(duel.phone.log()[-1])] == [None, None]


def test_a_secret_effect_on_the_foe_shows_in_no_chance():
    duel = Duel()
    values = {"name": "Blessé", "value": -3}
    duel.gm.send("act", character=duel.wolf, action="add-effect", values=values, visibility="gm")
    assert duel.phone.sight().moves(duel.hero)[0].chance in (None, beats(8, 9))
    duel.gm.send("next", falls="d6: 5 6 5 6")
    assert rolls(duel.phone.log()[-1])[0]["chance"] in (None, str(beats(8, 9)))


def test_a_forced_failure_is_not_called_excellent():
    evening = Evening("simulacres")
    card = evening.gm.send("check", falls="d6: 2 2", character=evening.id_of("Malo"), values={"modifier": 10})
    assert "Excellent" in str(card)
    assert "Excellent" not in str(evening.gm.send("amend", entry=card["id"], outcome="failure"))


def test_the_gm_is_told_who_lies_in_wait():
    duel = Duel()
    duel.gm.edit(duel.wolf, {"profile.hidden": True})
    assert [each["tags"] for each in duel.gm.view()["fight"]["fighters"]] == [[], ["À l’affût"]]


@pytest.mark.parametrize(("action", "attacks"), [("attack", True), ("defend", False), ("pass", False)])
def test_a_blind_order_counts_at_once(action, attacks):
    duel = Duel()
    duel.phone.send("act", action=action, visibility="blind")
    assert duel.evening.table.state.world[duel.hero].stance.plan.attacks is attacks
