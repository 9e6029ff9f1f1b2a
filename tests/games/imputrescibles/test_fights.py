from dataclasses import replace
from fractions import Fraction

import pytest

from paravent.dice import EnteredDice
from paravent.engine import World
from paravent.engine.play.sampled import UnattendedPlay
from paravent.engine.world.clock import DAY, HOUR
from paravent.engine.world.frozen import Effect
from paravent.games.imputrescibles import IMPUTRESCIBLES
from paravent.games.imputrescibles.fight.defence import DODGE, TAKE, HowToDefend
from paravent.games.imputrescibles.fight.order import begin_turn
from paravent.games.imputrescibles.fighter import Arm, Person
from paravent.games.imputrescibles.gear.catalogue import WEAPONS, DamageRoll, Weapon
from paravent.games.imputrescibles.health import care
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.special import chase
from paravent.language import InvalidInputError
from tests.brute_force import brute_force

RULES = HouseRules()


def someone(id="ann", vitals=None, **ranks):
    return IMPUTRESCIBLES.character(id, {"ranks": ranks}, vitals)


def scene_of(*characters):
    return IMPUTRESCIBLES.thaw(World(RULES).put(*characters))


def test_agility_gives_the_actions():
    people = (Person(RULES, someone(agilite=rank)) for rank in range(1, 7))
    assert [IMPUTRESCIBLES.combat.actions_of(each) for each in people] == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(("sides", "values"), [(2, [1, 1, 1, 2, 2, 2]), (3, [1, 1, 2, 2, 3, 3])])
def test_small_dice_are_read_off_a_d6(sides, values):
    roll = DamageRoll(Weapon("Canif", sides=sides))
    assert [roll.read(EnteredDice([face])) for face in range(1, 7)] == values


@pytest.mark.parametrize("weapon", [*WEAPONS, Weapon("Hache", dice=2, sides=8)], ids=lambda each: each.name)
def test_damage_odds_match_the_dice(weapon):
    assert dict(DamageRoll(weapon).distribution()) == brute_force(DamageRoll(weapon))


def test_ready_made_characters_carry_known_weapons():
    sheets = [each["sheet"] for each in (*IMPUTRESCIBLES.party.values(), *IMPUTRESCIBLES.foes.values())]
    names = {weapon["name"] for sheet in sheets for weapon in sheet.get("weapons", ())}
    assert names == {weapon.name for weapon in WEAPONS[1:]}


def question(defender, weapon="Couteau", margin=1):
    bob = Person(RULES, someone("bob"))
    return HowToDefend(Person(RULES, defender), bob, Arm(RULES, bob.sheet, RULES.weapon(weapon)), margin)


def test_a_defence_shows_its_chance_of_beating_the_attack():
    luigi = someone(force=3, agilite=5, perception=2)
    # Beating a margin of 1 takes 5 or less under a threshold of 7, and 6 or less under 8.
    chances = {choice.id: choice.chance for choice in question(luigi).choices()}
    assert chances == {"dodge": Fraction(10, 36), "parry": Fraction(15, 36), "take": None}
    dazzled = replace(luigi, effects=(Effect("Ébloui", -9),))
    assert question(dazzled).choices()[0].chance == Fraction(1, 36)


def test_gunfire_cannot_be_parried():
    assert [choice.id for choice in question(someone(), "Revolver").choices()] == ["dodge", "take"]


class Scripted(UnattendedPlay):
    """Its rolls read as it is told."""

    def __init__(self, *readings):
        super().__init__(IMPUTRESCIBLES.messages, ())
        self._readings = iter(readings)

    def roll(self, who, purpose, roll, against=None):
        return next(self._readings)


def test_a_long_shot_is_advised_only_against_a_deadly_blow():
    assert question(someone(), margin=3).advice() == TAKE
    dying = question(someone(vitals={"wounds": 12}, agilite=5, perception=6), margin=3)
    assert (dying.advice(), dying.plain()) == (DODGE, TAKE)


def test_tied_initiative_favours_nobody():
    scene = scene_of(someone(), someone("bob"))
    IMPUTRESCIBLES.combat.start(scene, [["ann"], ["bob"]])

    def ann_is_first(*faces):
        same = IMPUTRESCIBLES.bare_check({"first": 3}, {}).judge(7)
        begin_turn(Scripted(same, same, *faces), scene)
        return scene["ann"].rank == 0

    assert sum(ann_is_first(hers, his) for hers in range(1, 7) for his in range(1, 7)) == 18


@pytest.mark.parametrize("first", [HOUR, 20 * HOUR, DAY, 3 * DAY + 7 * HOUR])
@pytest.mark.parametrize("second", [5 * HOUR, 17 * HOUR, 30 * DAY])
def test_two_rests_equal_one_long_one(first, second):
    def after(*rests):
        scene = scene_of(someone(vitals={"wounds": 3, "next_care": DAY}))
        for seconds in rests:
            care.pass_time(Scripted(), scene, scene["ann"], seconds, True)
        return scene.frozen()

    assert after(first, second) == after(first + second)


def test_nobody_drives_both_cars():
    scene = scene_of(someone())
    crews = {f"{car}_{part}": () for car in ("fleeing", "pursuing") for part in ("helpers", "shooters")}
    with pytest.raises(InvalidInputError):
        chase.start(Scripted(), scene, scene["ann"], fleeing="ann", pursuing="ann", **crews)


def test_a_chase_that_lost_a_driver_can_only_be_ended():
    scene = scene_of(someone(vitals={"ride": {"car": "pursuing", "role": "driver", "lag": 2}}))
    (board,) = IMPUTRESCIBLES.boards(scene)
    assert [offer.action for offer in board.offers] == ["end-chase"]
    assert [row.gauge.value for row in board.rows] == [0, 2]
    with pytest.raises(InvalidInputError):
        chase.roll_leg(Scripted(), scene, scene["ann"])
