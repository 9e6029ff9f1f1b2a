"""Each key of a power, each trigger and each kind of target, in every game."""

import pytest

from paravent.engine.registry import find_game
from tests.powers.arena import DAY, HELPLESS, HOUR, SURE, Arena, in_every_game
from tests.powers.bestiary import common_check, write_rules
from tests.table.evening import notes, refused, rolls

pytestmark = in_every_game

MARK = {"name": "Marqué"}
BOLT = {"name": "Trait", "damage": 1, "pierces": True}
SUCCESSES = ("success", "critical_success")


def armed(game, *powers, conditions=(MARK,)):
    """The hero has these powers."""
    arena = Arena(game, conditions, powers)
    arena.give(arena.hero, *(each["name"] for each in powers))
    return arena


def everyone(arena):
    return arena.hero, arena.friend, arena.foe, arena.other


@pytest.mark.parametrize(
    ("targets", "marked"),
    [
        ("self", [1, 0, 0, 0]),
        ("foes", [0, 0, 1, 1]),
        ("allies", [1, 1, 0, 0]),
        ("one", [0, 0, 1, 0]),
        (2, [0, 0, 1, 1]),
    ],
)
def test_a_power_finds_its_targets(game, targets, marked):
    arena = armed(game, BOLT | {"targets": targets})
    arena.fight([arena.hero, arena.friend], [arena.foe, arena.other])
    arena.play(arena.hero, "power", {"power": "Trait"})
    assert arena.lost(*everyone(arena)) == marked


def test_targets_are_counted_and_each_is_struck_once(game):
    arena = armed(game, BOLT | {"targets": 2})
    with refused(arena, "too-many-targets"):
        arena.use(arena.hero, "Trait", arena.foe, arena.other, arena.friend)
    arena.use(arena.hero, "Trait", arena.foe, arena.foe)
    assert arena.lost(arena.foe) == 1


def test_it_costs_a_turn(game):
    arena = armed(game, BOLT)
    arena.fight()
    arena.turn_of(arena.hero)
    before = arena.fighter(arena.hero).actions
    arena.use(arena.hero, "Trait", arena.foe)
    assert arena.fighter(arena.hero).actions < before


def test_a_cost_is_paid_on_any_gauge_or_the_power_is_refused(game):
    gauges = list(find_game(game).rules_type().gauges())
    keys = ["", *gauges[1:]]
    arena = armed(
        game, *(BOLT | {"name": x, "cost": {x: 1}} for x in gauges), BOLT | {"cost": {gauges[0]: 999}}
    )
    for gauge, key in zip(gauges, keys, strict=True):
        if left := arena.fighter(arena.hero).left(key):
            card = arena.use(arena.hero, gauge, arena.foe)
            assert arena.fighter(arena.hero).left(key) == left - 1, gauge
            arena.gm.send("undo", entry=card["id"])
    with refused(arena, "power-too-dear"):
        arena.use(arena.hero, "Trait", arena.foe)


def test_uses_come_back_with_a_fight_or_with_a_day(game):
    cry = {"name": "Cri", "targets": "self", "condition": "Marqué", "uses": 2}
    arena = armed(game, cry, cry | {"name": "Vœu", "uses": 1, "per": "day"})

    def spend(*names):
        for name in names:
            arena.use(arena.hero, name)
        for name, per in (("Cri", "fight"), ("Vœu", "day")):
            with refused(arena, f"power-spent-{per}"):
                arena.use(arena.hero, name)

    spend("Cri", "Cri", "Vœu")
    arena.fight()
    arena.gm.send("end_fight")
    spend("Cri", "Cri")
    arena.wait(DAY)
    spend("Cri", "Cri", "Vœu")


def test_a_check_gives_its_margin_or_the_backlash(game):
    arena = Arena(game)
    spell = {
        "name": "Sort",
        "check": common_check(arena),
        "condition": "Marqué",
        "lasts": "@margin + 1 heures",
        "on_failure": {"damage": 1, "condition": "Marqué", "lasts": "2 jours"},
    }
    write_rules(arena, [MARK], [spell])
    arena.give(arena.hero, "Sort")
    card = arena.use(arena.hero, "Sort", arena.foe)
    for outcome in ("success", "failure"):
        amended = arena.settle(arena.gm.send("amend", entry=card["id"], outcome=outcome))
        ends = [[x.until for x in arena.world[id].effects] for id in (arena.hero, arena.foe)]
        if outcome == "success":
            assert (ends, arena.lost(arena.hero)) == ([[], [(rolls(amended)[0]["margin"] + 1) * HOUR]], 0)
        else:
            assert (ends, arena.lost(arena.hero)) == ([[2 * DAY], []], 1)
        card = amended


@pytest.mark.parametrize(("resisted", "left"), [("", 0), (1, 1)])
def test_resisting_cancels_a_power_or_lessens_its_damage(game, resisted, left):
    arena = Arena(game)
    flame = BOLT | {
        "damage": 2,
        "resist": common_check(arena),
        "resisted": resisted,
        "condition": "Marqué",
    }
    write_rules(arena, [MARK], [flame])
    arena.give(arena.hero, "Trait")
    card = arena.use(arena.hero, "Trait", arena.foe)
    for outcome, after in (("success", (left, [])), ("failure", (2, ["Marqué"]))):
        card = arena.settle(arena.gm.send("amend", entry=card["id"], outcome=outcome))
        assert (arena.lost(arena.foe), arena.borne(arena.foe)) == after


def test_healing_draining_and_curing(game):
    cure = {"name": "Baume", "healing": 9, "ends": "Marqué"}
    arena = armed(game, BOLT | {"drains": True}, cure)
    arena.act(arena.hero, "hurt", {"amount": 2})
    arena.put(arena.foe, "Marqué")
    arena.use(arena.hero, "Trait", arena.foe)
    assert arena.lost(arena.hero, arena.foe) == [1, 1]
    arena.use(arena.hero, "Baume", arena.foe)
    assert (arena.lost(arena.foe), arena.borne(arena.foe)) == (0, [])


def test_a_hit_sets_off_its_power_and_the_victims(game):
    bite = {"name": "Morsure", "trigger": "hit", "condition": "Marqué", "lasts": "@damage jours"}
    arena = Arena(game, [MARK, SURE, HELPLESS], [bite, BOLT | {"trigger": "hurt"}])
    arena.give(arena.hero, "Morsure")
    arena.give(arena.foe, "Trait")
    arena.put(arena.hero, "Infaillible")
    arena.put(arena.foe, "Offert")
    arena.fight()
    arena.strike(arena.hero, until=lambda card: "Marqué" in arena.borne(arena.foe))
    assert arena.world[arena.foe].effects[-1].until >= DAY
    assert arena.lost(arena.hero) == 1


def test_a_resisted_drain_gives_nothing(game):
    arena = Arena(game, [SURE, HELPLESS | {"checks": 99}])
    write_rules(
        arena,
        powers=[{"name": "Soif", "trigger": "hit", "drains": True, "resist": common_check(arena)}],
    )
    arena.give(arena.hero, "Soif")
    arena.act(arena.hero, "hurt", {"amount": 1})
    arena.put(arena.hero, "Infaillible")
    arena.put(arena.foe, "Offert")
    arena.fight()
    card = arena.strike(arena.hero, until="power-fires-on")
    assert arena.lost(arena.hero) == int("power-resisted" in notes(card))


def test_powers_that_set_each_other_off_fire_once_each(game):
    arena = armed(game, BOLT, BOLT | {"name": "Épines", "trigger": "hurt"})
    arena.give(arena.foe, "Épines")
    arena.use(arena.hero, "Trait", arena.foe)
    assert arena.lost(arena.hero, arena.foe) == [1, 2]


def test_a_fall_reminds_the_gm_alone_and_only_once(game):
    arena = Arena(game, powers=[{"name": "Retour", "trigger": "down", "text": "Il se relève à minuit."}])
    arena.give(arena.foe, "Retour")
    zoe = arena.join("Zoé", arena.hero)
    assert "power-reminder" not in notes(arena.act(arena.foe, "hurt", {"amount": 1}))
    assert "power-reminder" in notes(arena.act(arena.foe, "hurt", {"amount": 99}))
    assert "power-reminder" not in notes(arena.act(arena.foe, "hurt", {"amount": 1}))
    assert "minuit" not in str(zoe.log())


def test_an_aura_works_each_round_on_those_in_the_fight(game):
    arena = armed(game, BOLT | {"trigger": "round", "targets": "foes", "uses": 2})
    arena.fight()
    for _ in range(3):
        arena.finish_round()
    assert arena.lost(*everyone(arena)) == [0, 0, 2, 0]


def test_the_hidden_reach_nobody_by_themselves(game):
    blast = BOLT | {"targets": "foes"}
    triggers = ("round", "hurt", "down")
    arena = Arena(game, powers=[blast | {"name": x, "trigger": x} for x in triggers])
    arena.give(arena.other, *triggers)
    arena.gm.edit(arena.other, {"profile.hidden": True})
    arena.fight([arena.hero], [arena.foe, arena.other])
    arena.act(arena.other, "hurt", {"amount": 99})
    assert arena.lost(arena.hero) == 0
