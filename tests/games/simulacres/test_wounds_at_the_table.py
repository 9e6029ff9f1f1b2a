from dataclasses import replace
from random import Random

import pytest

from tests.table.evening import Evening

ZONES = ("head", "torso", "left_arm", "right_arm", "left_leg", "right_leg")


class Patient:
    """Inès, rebuilt with Corps 4 and Résistance 2: 4 PV in the torso, 3 elsewhere, or 5 in all."""

    def __init__(self, **wounds):
        self.evening = Evening("simulacres")
        self.gm, self.id = self.evening.gm, self.evening.id_of("Inès")
        build = {"sheet.components.corps": 4, "sheet.means.resistance": 2}
        self.gm.edit(self.id, build | {f"vitals.wounds.{zone}": lost for zone, lost in wounds.items()})

    def act(self, action, **values):
        self.gm.send("act", character=self.id, action=action, values=values)

    def localise(self, localised):
        self.gm.send("set_rules", changes={"localised": localised})

    @property
    def view(self):
        return self.gm.character(self.id)

    @property
    def pv(self):
        gauge = self.view["gauges"][0]
        return gauge["value"], gauge["maximum"]

    @property
    def wounds(self):
        return {zone: lost for zone, lost in self.view["vitals"]["wounds"].items() if lost}


def test_a_zone_below_zero_counts_and_heals_a_point_at_a_time():
    ines = Patient()
    ines.act("hurt", amount=7, zone="left_arm")
    assert ines.pv == (12, 19)
    ines.act("heal", amount=1)
    assert ines.pv == (13, 19)


def test_the_respite_of_the_dying_outlasts_the_fight():
    ines = Patient()
    ines.gm.send("start_fight", sides=[[ines.id], ines.evening.ids("foe")[:1]])
    ines.act("hurt", amount=3, zone="head")
    ines.gm.send("end_fight")
    assert ines.view["penalty"].split() == ["Passes", "de", "sursis", ":", "2"]
    ines.gm.send("pass_time", seconds=5, resting=False)
    assert ines.view["penalty"].endswith("1")
    ines.gm.send("pass_time", seconds=5, resting=False)
    assert (ines.view["severity"], ines.view["penalty"]) == ("dead", None)


def test_first_aid_proposes_the_most_hurt_of_the_party_and_no_foe():
    ines = Patient(left_arm=1)
    evening, salome, tiago = ines.evening, ines.evening.id_of("Salomé"), ines.evening.id_of("Tiago")
    phone = evening.join("Sam", salome)

    def proposed():
        return phone.sight().form("first-aid", salome, {}).fields[0].value

    evening.gm.edit(evening.id_of("Loup"), {"vitals.pv_lost": 3})
    evening.gm.edit(tiago, {"vitals.wounds.left_leg": 2})
    assert proposed() == tiago
    evening.gm.edit(tiago, {"vitals.wounds.left_leg": 0})
    assert proposed() == ines.id
    ines.act("heal", amount=1)
    assert proposed() is None


def test_someone_who_was_dying_before_the_fight_is_rescued_in_one_tap():
    ines = Patient(torso=4)
    salome = ines.evening.id_of("Salomé")
    ines.gm.send("start_fight")
    ines.gm.send("next")
    moves = ines.gm.sight().moves(salome)
    assert [move.values for move in moves if move.action == "first-aid"] == [{"patient": ines.id}]


@pytest.mark.parametrize(
    ("wounds", "left"),
    [({}, 5), ({"head": 1, "left_arm": 2}, 2), ({"left_arm": 3, "torso": 3}, 1), ({"head": 3}, 0)],
)
def test_wounds_add_up_when_zones_stop_counting(wounds, left):
    ines = Patient(**wounds)
    ines.localise(False)
    assert ines.pv == (left, 5)


def test_switching_zones_off_and_on_fells_nobody_and_changes_nothing():
    random, ines = Random(1), Patient()
    for _ in range(25):
        ines.gm.edit(ines.id, {f"vitals.wounds.{x}": random.choice((0, 0, 1, 2, 2, 2, 7)) for x in ZONES})
        before = ines.view
        ines.localise(False)
        assert (ines.view["severity"] == "down") == (before["severity"] == "down")
        assert ines.view["severity"] not in ("well", "dead")
        ines.localise(True)
        assert ines.view == before


@pytest.mark.parametrize(
    ("wounds", "action", "amount", "after"),
    [
        ({}, "hurt", 4, {"torso": 3, "left_leg": 1}),
        ({"left_arm": 2}, "hurt", 1, {"left_arm": 2, "torso": 1}),
        ({"left_arm": 2, "head": 1}, "heal", 1, {"left_arm": 1, "head": 1}),
        ({"left_arm": 7}, "heal", 4, {}),
        ({"head": 5}, "heal", 1, {"head": 2}),
    ],
)
def test_what_happens_without_zones_is_found_in_them_afterwards(wounds, action, amount, after):
    ines = Patient(**wounds)
    ines.localise(False)
    ines.act(action, amount=amount)
    ines.localise(True)
    assert ines.wounds == after


@pytest.mark.parametrize("wounds", [{}, {"head": 3}, dict.fromkeys(ZONES, 2)])
def test_the_dead_stay_dead_whichever_way_pv_are_counted(wounds):
    ines = Patient(**wounds)
    ines.localise(False)
    ines.act("hurt", amount=5)
    for localised in (True, False):
        ines.localise(localised)
        assert ines.view["severity"] == "dead"


def test_the_dying_go_on_dying_without_zones():
    ines = Patient(torso=4)
    ines.localise(False)
    ines.gm.send("pass_time", seconds=119, resting=True)
    assert (ines.view["severity"], ines.pv) == ("down", (0, 5))
    ines.gm.send("pass_time", seconds=1, resting=True)
    assert ines.view["severity"] == "dead"


def test_a_roll_shown_in_a_passe_stands_though_its_target_falls_before_the_end():
    ines = Patient()
    gm, (malo, wolf, caiman) = ines.gm, map(ines.evening.id_of, ("Malo", "Loup", "Caïman"))
    gm.send("start_fight", sides=[[ines.id, malo], [wolf, caiman]])
    gm.send("next")
    for beast in (wolf, caiman):
        gm.send("act", character=beast, action="attack", values={"target": ines.id})
    ines.evening.table.save_seats(replace(gm.seat, real_dice=True))
    passe = gm.send("next")

    def bite():
        card = gm.sight().find_card(passe["id"])
        return [(x.total, x.margin) for x in card.lines if x.kind == "roll" and x.who.id == wolf][:1]

    while not bite():
        prompt = gm.prompts()[0]
        gm.send("answer", prompt=prompt["id"], faces=prompt["dice"] and [2] * prompt["dice"]["count"])
    shown = bite()
    assert gm.prompts()
    ines.act("hurt", amount=4, zone="torso")
    assert (ines.view["severity"], bite()) == ("down", shown)
