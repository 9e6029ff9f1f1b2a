"""What does not exist is refused where it is typed, and a name is only a label."""

import pytest

from paravent.engine.registry import find_game
from tests.powers import bestiary
from tests.powers.arena import Arena, in_every_game
from tests.powers.bestiary import write_rules
from tests.table.evening import notes, refused

POISON = {"name": "Empoisonné", "damage": 1, "every": "1 h"}


@pytest.mark.parametrize(
    ("table", "keys", "place", "hint"),
    [
        ("powers", {"damage": "1d6 + @forse"}, "damage", "@force"),
        ("powers", {"healing": "1d6 +"}, "healing", ""),
        ("powers", {"damage": "6 / (@force - 3)"}, "damage", ""),
        ("powers", {"gauge": "kases"}, "gauge", "cases"),
        ("powers", {"cost": {"mana": 1}}, "cost", "mana"),
        ("powers", {"condition": "Empoisoné"}, "condition", "Empoisonné"),
        ("powers", {"ends": "Empoisoné"}, "ends", "Empoisonné"),
        ("powers", {"condition": "Empoisonné", "lasts": "2 heurs"}, "lasts", "heure"),
        ("powers", {"condition": "Empoisonné", "lasts": "2"}, "lasts", ""),
        ("powers", {"on_failure": {"condition": "Empoisoné"}}, "on_failure.condition", "Empoisonné"),
        ("powers", {"check": {"preset": "dodje"}}, "check", "Esquiver"),
        ("powers", {"resist": {"preset": "dodge", "skill": "Fouile"}}, "resist", "Fouille"),
        ("powers", {"trigger": "always", "damage": 1}, "trigger", ""),
        ("conditions", {"then": "Empoisoné"}, "then", "Empoisonné"),
        ("conditions", {"checks": "1d6"}, "checks", ""),
        ("conditions", {"damage": 1, "every": "@forse jours"}, "every", "@force"),
        ("conditions", {"extra_attacks": 10}, "extra_attacks", "9"),
    ],
)
def test_a_slip_is_refused_in_its_place_with_the_nearest_name(table, keys, place, hint):
    arena, rows = Arena("imputrescibles"), {"conditions": [POISON], "powers": []}
    rows[table].append({"name": "Essai", **keys})
    with refused(arena, "invalid-data") as caught:
        write_rules(arena, **rows)
    ((dotted, problem),) = caught.value.problems.items()
    assert dotted.startswith(table)
    assert dotted.endswith(place)
    assert hint in arena.gm.sight().say(problem)


def test_a_condition_or_a_power_that_is_not_listed_is_refused_with_the_nearest():
    arena = Arena("imputrescibles", [POISON], [{"name": "Crachat", "condition": "Empoisonné"}])
    arena.give(arena.hero, "Crachat")
    for slip, listed in ((arena.put, "Empoisonné"), (arena.use, "Crachat")):
        with pytest.raises(Exception, match=listed):
            slip(arena.hero, listed[:-2] + listed[-1])
    assert "unlisted-name-near" in notes(arena.gm.edit(arena.foe, bestiary.granting("Crachta")))


def test_a_negative_score_rolls_no_dice():
    arena = Arena("simulacres", powers=[{"name": "Onde", "gauge": "ep", "damage": "(@bagarre)d6 + 1"}])
    arena.gm.edit(
        arena.hero, {"sheet.talents": [{"name": "Bagarre", "level": -2}], "sheet.metier_talents": []}
    )
    arena.give(arena.hero, "Onde")
    arena.use(arena.hero, "Onde", arena.foe, falls="")
    assert arena.world[arena.foe].vitals.ep_lost == 1


@in_every_game
@pytest.mark.parametrize("change", ["rename", "remove"])
def test_a_fight_goes_on_the_same_once_its_conditions_and_powers_are_renamed_or_removed(game, change):
    def played(is_changed):
        arena = Arena(game)
        bestiary.install(arena)
        arena.give(arena.hero, "Égide", "Ronces")
        arena.give(arena.foe, *bestiary.MONSTROUS)
        arena.fight()
        rules = arena.table.state.document["rules"]
        names = {x: [row["name"] for row in rules[x]] for x in ("conditions", "powers")}
        if is_changed and change == "rename":
            arena.gm.send("set_rules", renames={x: {n: f"{n} bis" for n in names[x]} for x in names})
        elif is_changed:
            arena.gm.send("set_rules", changes={"conditions": [], "powers": []})
        for _ in range(3):
            arena.finish_round()
            yield arena.lost(arena.hero, arena.foe)
            yield [x.removesuffix(" bis") for id in (arena.hero, arena.foe) for x in arena.borne(id)]

    assert list(played(is_changed=True)) == list(played(is_changed=False))


def test_a_renamed_skill_is_followed_by_the_checks_and_the_formulas_that_name_it():
    spell = {
        "name": "Flair",
        "check": {"first": "per", "second": "esp", "skill": "Fouille"},
        "damage": "1 + @fouille",
        "pierces": True,
    }
    arena = Arena("imputrescibles", powers=[spell, {"name": "Coup", "damage": "1 + @armes_a_feu"}])
    skills = [{"name": "Fouille", "bonus": 2}, {"name": "Armes à feu", "bonus": 3}]
    arena.gm.edit(arena.hero, {"sheet.skills": skills, **bestiary.granting("Flair", "Coup")})
    arena.gm.send("set_rules", renames={"skills": {"Fouille": "Sens du détail", "Armes à feu": "Tir"}})
    assert arena.world.rules.powers[-2].check["skill"] == "Sens du détail"
    arena.use(arena.hero, "Coup", arena.foe)
    assert arena.lost(arena.foe) == 4


@in_every_game
def test_the_starting_set_passes_its_own_proofreading(game):
    found = find_game(game)
    assert found.proofread(found.rules_type())
