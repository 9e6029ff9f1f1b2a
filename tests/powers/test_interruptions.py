"""A power at the table: real dice, second thoughts, a restart, and rolls that players do not see."""

from paravent.table.club import Club
from paravent.table.storage.database import connect
from tests.powers.arena import HOUR, Arena, in_every_game
from tests.table.evening import notes

pytestmark = in_every_game

MARK = {"name": "Marqué"}
HEX = {
    "name": "Maléfice",
    "damage": "1d2",
    "pierces": True,
    "condition": "Marqué",
    "lasts": "1d4 h",
    "uses": 1,
}


def hexing(game, club=None, mark=MARK, **keys):
    arena = Arena(game, [mark], [HEX | keys], club)
    arena.give(arena.hero, "Maléfice")
    if "localised" in arena.table.state.document["rules"]:
        arena.gm.send("set_rules", changes={"localised": False})
    return arena


def cast(chair, arena, **fields):
    values = {"power": "Maléfice", "targets": [arena.foe]}
    return chair.send("act", action="power", character=arena.hero, values=values, **fields)


def outcome(arena):
    ends = [each.until for each in arena.world[arena.foe].effects]
    return arena.lost(arena.foe), ends, [each.count for each in arena.world[arena.hero].uses]


UNTOUCHED = 0, [], []


def test_real_dice_outlive_a_restart_and_the_result_can_be_undone_and_redone(game, tmp_path):
    arena = hexing(game, Club(connect(tmp_path / "tables.sqlite3"), "host key"))
    cast(arena.gm, arena, real_dice=True)
    arena.gm.answer(faces=[2])
    assert outcome(arena) == UNTOUCHED
    arena.club._connection.close()
    arena.club = Club(connect(tmp_path / "tables.sqlite3"), "host key")
    arena.gm.answer(faces=[3])
    assert outcome(arena) == (2, [3 * HOUR], [1])
    arena.gm.send("undo")
    assert outcome(arena) == UNTOUCHED
    arena.gm.send("redo")
    assert outcome(arena) == (2, [3 * HOUR], [1])
    arena.club._connection.close()


def test_an_undo_or_the_loss_of_its_target_withdraws_a_power_that_waits(game):
    arena = hexing(game)
    cast(arena.gm, arena, real_dice=True)
    arena.gm.send("undo")
    assert (arena.gm.prompts(), outcome(arena)) == ([], UNTOUCHED)
    for who, changes in ((arena.foe, {"profile.removed": True}), (arena.hero, {"sheet.powers": []})):
        cast(arena.gm, arena, real_dice=True)
        arena.gm.edit(who, changes)
        assert arena.gm.prompts() == []
        arena.gm.edit(arena.foe, {"profile.removed": False}) if who == arena.foe else None


def test_a_blind_power_is_paid_at_once_and_works_when_it_is_revealed(game):
    arena = hexing(game)
    zoe = arena.join("Zoé", arena.hero)
    card = cast(zoe, arena, visibility="blind", falls="d2: 2; d4: 3")
    assert outcome(arena) == (0, [], [1])
    assert "effect-added" not in notes(zoe.log()[-1])
    arena.gm.send("reveal", entry=card["id"])
    assert outcome(arena) == (2, [3 * HOUR], [1])


def test_a_secret_condition_takes_hold_with_no_roll_that_a_player_could_see(game):
    arena = hexing(game, mark=MARK | {"secret": True}, damage="")
    zoe = arena.join("Zoé", arena.hero)
    card = cast(zoe, arena, real_dice=True, falls="d4: 3")
    assert (card["prompts"], [line["kind"] for line in card["lines"]]) == ([], ["note"])
    assert outcome(arena) == (0, [3 * HOUR], [1])
    assert "Marqué" not in str([zoe.log(), zoe.view()["characters"]])
