"""Each key of a condition, and each way for one to end, in every game."""

from fractions import Fraction

import pytest

from paravent.engine.powers.repertoire import gauge_named
from tests.powers.arena import DAY, HELPLESS, HOUR, SURE, Arena, in_every_game
from tests.table.evening import notes, refused

pytestmark = in_every_game

MARK = {"name": "Marqué"}


def attack_chance(arena):
    """Once it holds a weapon."""
    arena.turn_of(arena.hero)
    return next(Fraction(x.chance) for x in arena.gm.sight().moves(arena.hero) if x.chance is not None)


def test_modifiers_weigh_as_the_gms_own_would_and_only_where_they_say(game):
    rows = [
        {"name": "Tout", "checks": -2},
        {"name": "Bras", "attacks": -2},
        {"name": "Flou", "attacked": -2},
        {"name": "Os", "attacked": -2, "only": ["introuvable"]},
    ]
    arena = Arena(game, rows)
    arena.fight()

    def chances():
        return arena.gm.sight().favourites(arena.hero)[0].chance, attack_chance(arena)

    def under(who, values):
        card = arena.act(who, "add-effect", values)
        found = chances()
        arena.gm.send("undo", entry=card["id"])
        return found

    usual, lowered = chances(), under(arena.hero, {"name": "Témoin", "value": -2})
    assert lowered[1] < usual[1]
    assert under(arena.hero, {"condition": "Tout"}) == lowered
    assert under(arena.hero, {"condition": "Bras"}) == (usual[0], lowered[1])
    assert under(arena.foe, {"condition": "Flou"}) == (usual[0], lowered[1])
    assert under(arena.hero, {"condition": "Flou"}) == usual
    assert under(arena.foe, {"condition": "Os"}) == usual


@pytest.mark.parametrize(
    ("ward", "losses"),
    [
        ({"protection": 1}, [1, 1]),
        ({"protection": 5}, [0, 0]),
        ({"protection": -1, "only": ["feu"]}, [2, 3]),
        ({"immune": True, "unless": ["FEU", "argent"]}, [0, 2]),
        ({"immune": True, "only": ["feu"]}, [2, 0]),
    ],
)
def test_protection_and_immunity_go_by_tags(game, ward, losses):
    blow = {"damage": 2, "pierces": True}
    arena = Arena(game, [MARK | ward], [blow | {"name": "Choc"}, blow | {"name": "Flamme", "tags": ["Feu"]}])
    arena.give(arena.hero, "Choc", "Flamme")
    for target, power in ((arena.foe, "Choc"), (arena.other, "Flamme")):
        arena.put(target, "Marqué")
        arena.use(arena.hero, power, target)
    assert arena.lost(arena.foe, arena.other) == losses


def test_weapons_do_nothing_to_the_immune(game):
    arena = Arena(game, [SURE, HELPLESS | {"immune": True}])
    arena.put(arena.hero, "Infaillible")
    arena.put(arena.foe, "Offert")
    arena.fight()
    arena.strike(arena.hero, until="unharmed")
    assert arena.lost(arena.foe) == 0


def test_extra_attacks_come_for_the_price_of_one(game):
    arena = Arena(game, [SURE | {"extra_attacks": 2}, HELPLESS | {"immune": True}])
    arena.put(arena.hero, "Infaillible")
    arena.put(arena.foe, "Offert")
    arena.fight()
    arena.strike(arena.hero, until=lambda card: notes(card).count("unharmed") == 3)


def test_a_turn_of_paralysis_costs_one_turn(game):
    arena = Arena(game, [MARK | {"prevents": ["acting"]}], [{"name": "Cri", "text": "Aaah"}])
    arena.give(arena.hero, "Cri")
    arena.put(arena.hero, "Marqué")
    with refused(arena, "prevented-by"):
        arena.use(arena.hero, "Cri")
    arena.gm.send("start_fight", sides=[[arena.hero], [arena.foe]])
    arena.put(arena.hero, "Marqué", 1, "turns")
    assert "prevented" in notes(arena.next())
    assert arena.gm.sight().moves(arena.hero) == []
    arena.finish_round()
    assert arena.borne(arena.hero) == []
    arena.turn_of(arena.hero)
    assert arena.world.round == 2


@pytest.mark.parametrize("every", ["", "1 tour"])
def test_damage_comes_once_for_each_round_that_it_lasts(game, every):
    arena = Arena(game, [MARK | {"damage": 1, "every": every}])
    arena.fight()
    arena.put(arena.foe, "Marqué", 2, "turns" if every else "rounds")
    for _ in range(4):
        arena.finish_round()
    assert (arena.lost(arena.foe), arena.borne(arena.foe)) == (2, [])


def test_an_innate_condition_keeps_its_pace_in_turns(game):
    innate = {"name": "Tare", "trigger": "always", "condition": "Marqué"}
    arena = Arena(game, [MARK | {"damage": 1, "every": "3 turns"}], [innate])
    arena.give(arena.foe, "Tare")
    arena.fight()
    for _ in range(3):
        arena.finish_round()
    assert arena.lost(arena.foe) == 1


def test_a_spell_on_oneself_does_not_count_the_turn_that_casts_it(game):
    spell = {"name": "Élan", "targets": "self", "condition": "Marqué", "lasts": "1 tour"}
    arena = Arena(game, [MARK], [spell])
    arena.give(arena.hero, "Élan")
    arena.fight()
    arena.play(arena.hero, "power", {"power": "Élan"})
    assert arena.borne(arena.hero) == ["Marqué"]
    arena.play(arena.hero, "pass")
    assert arena.borne(arena.hero) == []


def test_rounds_of_poison_are_not_lost_to_the_round_that_brings_them(game):
    sting = {"name": "Dard", "condition": "Marqué", "lasts": "2 rounds"}
    arena = Arena(game, [MARK | {"damage": 1}], [sting])
    arena.give(arena.hero, "Dard")
    arena.fight()
    arena.play(arena.hero, "power", {"power": "Dard", "targets": [arena.foe]})
    assert (arena.lost(arena.foe), arena.borne(arena.foe)) == (0, ["Marqué"])
    for _ in range(3):
        arena.finish_round()
    assert (arena.lost(arena.foe), arena.borne(arena.foe)) == (2, [])


def test_the_clock_runs_on_through_a_fight_which_ends_all_that_is_counted_in_rounds(game):
    rows = [
        {"name": "Long", "lasts": "1 heure"},
        {"name": "Un", "lasts": "9 rounds", "then": "Deux"},
        {"name": "Deux", "lasts": "2 tours", "then": "Séquelle"},
        {"name": "Séquelle"},
        {"name": "Tic", "lasts": "9 rounds", "then": "Tac"},
        {"name": "Tac", "lasts": "9 rounds", "then": "Tic"},
    ]
    arena = Arena(game, rows)
    for name in ("Long", "Un", "Tic"):
        arena.put(arena.hero, name)
    arena.fight()
    arena.finish_round()
    assert arena.borne(arena.hero) == ["Long", "Un", "Tic"]
    arena.gm.send("end_fight")
    assert arena.borne(arena.hero) == ["Long", "Séquelle"]
    arena.wait(HOUR - arena.round_seconds - 1)
    assert "Long" in arena.borne(arena.hero)
    arena.wait(1)
    assert arena.borne(arena.hero) == ["Séquelle"]


def test_one_wait_goes_through_every_stage_but_a_cure_leads_to_none(game):
    rows = [
        {"name": "Couve", "lasts": "1 h", "then": "Brûle"},
        {"name": "Brûle", "lasts": "25 s", "damage": 1, "every": "10 s", "then": "Las"},
        {"name": "Las", "lasts": "1 jour"},
    ]
    arena = Arena(game, rows)
    arena.put(arena.hero, "Couve")
    arena.put(arena.friend, "Couve")
    arena.act(arena.friend, "end-effect", {"name": "Couve"})
    arena.wait(HOUR + 26)
    assert [(x.label, x.until) for x in arena.world[arena.hero].effects] == [("Las", HOUR + 25 + DAY)]
    assert arena.lost(arena.hero, arena.friend) == [2, 0]
    assert arena.borne(arena.friend) == []


def test_a_second_dose_neither_stacks_nor_puts_off_the_next_pang(game):
    arena = Arena(game, [MARK | {"damage": 1, "every": "10 minutes"}])
    arena.put(arena.hero, "Marqué")
    arena.wait(9 * 60)
    arena.put(arena.hero, "marque")
    arena.wait(60)
    assert (arena.lost(arena.hero), arena.borne(arena.hero)) == (1, ["Marqué"])


def test_healing_stops_at_full_health_and_the_card_adds_it_up(game):
    arena = Arena(game, [MARK | {"healing": 1}])
    arena.act(arena.hero, "hurt", {"amount": 2})
    arena.put(arena.hero, "Marqué")
    told = " ".join(line["text"] for line in arena.wait(7 * DAY)["lines"])
    assert arena.lost(arena.hero) == 0
    assert "agit 2 fois" in told
    assert " 2 (" in told


def test_a_week_of_ticks_in_every_round_fits_on_a_card(game):
    gauge = list(Arena(game).world.rules.gauges())[-1]
    rows = [
        {"name": "Ronge", "damage": 1},
        {"name": "Repousse", "healing": "1d3"},
        MARK | {"damage": 1, "gauge": gauge},
    ]
    arena = Arena(game, rows)
    for who, names in (
        (arena.hero, ["Ronge", "Repousse"]),
        (arena.friend, ["Ronge"]),
        (arena.foe, ["Marqué"]),
    ):
        for name in names:
            arena.put(who, name)
    card = arena.wait(7 * DAY, resting=True)
    assert len(card["lines"]) < 25
    assert arena.lost(arena.hero) == 0
    assert f"agit {7 * DAY // arena.round_seconds} fois" in str(card["lines"])
    assert not arena.fighter(arena.friend).can_fight()
    drained = gauge_named(arena.world.rules, gauge)
    assert arena.fighter(arena.foe).left(drained) < arena.fighter(arena.other).left(drained)
