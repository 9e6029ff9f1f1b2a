"""What scenarios cannot show: the sheet's Défense, the offers, the odds of a question, and time in pieces."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from paravent.dice import EnteredDice
from paravent.engine.play.live import Hands, LivePlay, Paused
from paravent.engine.play.tape import Tape
from paravent.games.evolution import EVOLUTION_1, EVOLUTION_2
from paravent.games.evolution.fight.defence import after_a_miss
from paravent.games.evolution.gear import arms
from tests.games.evolution.people import alone, scene_of

RULES = EVOLUTION_1.rules_type()
SAM = {
    "scores": {"adresse": 4},
    "qualities": {"adresse": "Vif"},
    "skills": [{"name": "Défense/Esquive", "score": 3}],
}


def diceless_play():
    return LivePlay(EVOLUTION_1.messages, Tape(), Hands(EnteredDice([])))


@pytest.mark.parametrize(
    ("armour", "passive", "added"), [("", 14, 5), ("Exosquelette léger", 18, 9), ("Cape inconnue", 14, 5)]
)
def test_the_books_defence(armour, passive, added):
    scene, sam = alone(EVOLUTION_1, {**SAM, "armour": armour})
    check = sam.active_defence(melee=True).check
    assert (check.pool.rolled, check.pool.kept, sum(x.value for x in check.additions)) == (5, 3, added)
    assert EVOLUTION_1.sheet_facts(scene, sam).melee.passive == passive


def test_a_shot_cannot_be_parried():
    facts = EVOLUTION_1.sheet_facts(*alone(EVOLUTION_1, {"skills": [{"name": "Défense/Parade", "score": 4}]}))
    assert (facts.melee.passive, facts.ranged.passive) == (3 + 4 + 6, 3 + (4 - 2) + 6)


def test_a_table_of_the_second_edition_may_set_the_base_of_the_passive_defence():
    rules = EVOLUTION_2.house_rules({"defence_base": 10})
    _, bob = alone(EVOLUTION_2, {"skills": [{"name": "Défense/Esquive", "score": 4}]}, rules=rules)
    assert bob.passive_defence(melee=True).value == 3 + 4 + 10


def test_an_unknown_weapon_is_worth_fists():
    sheet = EVOLUTION_1.character("bob", {"weapons": [{"name": "Poêle"}]}).sheet
    assert [weapon.potential for weapon in arms.arsenal(replace(RULES, weapons=()), sheet)] == ["0", "0"]


@pytest.mark.parametrize("game", [EVOLUTION_1, EVOLUTION_2], ids=lambda game: game.id)
def test_ready_made_gear_is_in_the_tables(game):
    rules = game.rules_type()
    for id, entry in {**game.party, **game.foes}.items():
        sheet = game.character(id, entry["sheet"]).sheet
        assert sheet.weapons
        assert set(arms.carried(rules, sheet)) <= set(rules.weapons)
        assert bool(arms.armour(rules, sheet)) == bool(sheet.armour)


def test_the_chance_of_pushing_back():
    sheet = {"scores": {"vigueur": 1}, "skills": [{"name": "Défense/Parade"}]}
    scene = scene_of(EVOLUTION_1, *(EVOLUTION_1.character(id, sheet) for id in ("sam", "bob")))
    play = diceless_play()
    EVOLUTION_1.combat.start(scene, [["sam"], ["bob"]])
    scene["bob"].actions = 1
    with pytest.raises(Paused):
        after_a_miss(play, scene["sam"], scene["bob"])
    # One die each. Of 36 pairs, 15 are higher; and a 1 that stands (2/3) beats a 1 that fumbles (1/3).
    assert play.prompts[0].question.choices()[0].chance == (15 + Fraction(2, 9)) / 36


def test_initiative_is_offered_between_rounds_only():
    scene = scene_of(EVOLUTION_1, EVOLUTION_1.character("sam", SAM), EVOLUTION_1.character("bob", {}))
    EVOLUTION_1.combat.start(scene, [["sam"], ["bob"]])

    def offered(id):
        return [offer.action for offer in EVOLUTION_1.moves(scene, scene[id])]

    assert offered("sam") == ["declare"]
    scene["bob"].declared = 1
    assert (offered("sam"), offered("bob")) == (["steal_initiative"], [])
    EVOLUTION_1.combat.next_round(diceless_play(), scene)
    assert (set(offered("bob")), offered("sam")) == (
        {"attack", "guard", "create_opening", "improvise", "auto"},
        [],
    )


def test_the_last_action_is_passed_from_the_main_buttons_only():
    scene, sam = alone(EVOLUTION_1, {"scores": {"adresse": 1}})
    EVOLUTION_1.combat.start(scene, [["sam"]])
    EVOLUTION_1.combat.next_round(diceless_play(), scene)
    assert [offer.action for offer in EVOLUTION_1.moves(scene, sam)] == ["guard", "pass", "improvise", "auto"]
    assert "pass" not in [offer.action for offer in EVOLUTION_1.all_offers(scene, sam)]


def test_what_rolls_teach_reaches_the_sheet_once_and_splits_no_state_of_a_fight():
    scene, sam = alone(EVOLUTION_2, {"regressions": 2, "experience": [{"parameter": "Art", "points": 7}]})
    start, key = scene.frozen(), sam.key()
    sam.learn("art", 5)
    sam.regress(1)
    assert sam.key() == key
    sam.rewrite(money=3)
    sam.learn("Art", 4)
    sheet = sam.frozen().sheet
    assert (sheet.regressions, [(x.parameter, x.points) for x in sheet.experience]) == (3, [("Art", 16)])
    scene.load(start)
    assert scene.frozen() == start


@pytest.mark.parametrize("scale", ["short", "long"])
def test_two_waits_equal_one(scale):
    random, rules = Random(51), EVOLUTION_1.house_rules({"health_scale": scale})

    def after(sheet, vitals, *waits):
        scene, sam = alone(EVOLUTION_1, sheet, vitals, rules)
        for seconds in waits:
            EVOLUTION_1.pass_time(diceless_play(), scene, sam, seconds, True)
        return scene.frozen()

    for _ in range(300):
        vigueur = random.randint(1, 9)
        vitals = {"damage": random.randint(0, 5 * vigueur + 6)}
        sheet = {"scores": {"vigueur": vigueur}}
        first, second = (random.randrange(10 ** random.randint(1, 7)) for _ in range(2))
        assert after(sheet, vitals, first, second) == after(sheet, vitals, first + second)
