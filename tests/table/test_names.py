"""A name is a label: renaming a row, or taking it off its list, changes nobody's numbers."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from paravent.engine.naming import named_lists
from paravent.engine.registry import all_games, find_game
from paravent.files.spreadsheets import write_equipment
from paravent.forecast.matchup import Matchup
from paravent.forecast.sampling import sample
from paravent.language import ParaventError
from paravent.language.catalogue import write
from tests.table.evening import Evening

LISTS = [(game.id, table) for game in all_games() for table in named_lists(game.rules_type)]


def with_every_foe(evening):
    for model in evening.table.game.foes:
        evening.gm.send("add_character", ready_made=model, name=f"Renfort {model}")
    return evening


def numbers(evening):
    """Favourites, stat blocks, scores, the first moves of a fight, and how a few seeded fights end."""
    game, gm, found = evening.table.game, evening.gm, {}
    world, names = evening.table.state.world, {x["id"]: x["name"] for x in gm.view()["characters"]}
    for id, name in names.items():
        block = write([stat.value for stat in game.stat_block(world.rules, world[id])], "fr")
        found[name, "stat block"] = Counter(re.findall(r"[+−]?\d+", block))
        found[name, "scores"] = Counter(x.value for x in game.scores(world.rules, world[id].sheet) if x.value)
        found[name, "favourites"] = Counter(offer.chance for offer in gm.sight().favourites(id))
    sides = [[replace(world[id], id=names[id]) for id in evening.ids(role)] for role in ("player", "foe")]
    for foe in sides[1]:
        tally = sample(Matchup.between(game, world.rules, [sides[0], [foe]]), seed=1, batch=0, fights=4)
        found[foe.id, "fights"] = dict(tally.fates), dict(tally.rounds)
    return found


@pytest.fixture(scope="module")
def usual_numbers():
    return {game.id: numbers(with_every_foe(Evening(game.id))) for game in all_games()}


def rows_of(evening, table):
    return evening.gm.view()["rules"][table]


@pytest.mark.parametrize(("game", "table"), LISTS)
def test_renaming_every_row_of_a_list_changes_no_number(usual_numbers, game, table):
    evening = Evening(game)
    start, names = evening.table.state.document, [row["name"] for row in rows_of(evening, table)]
    evening.gm.send("set_rules", changes={f"{table}.{n}.name": f"Autre {x}" for n, x in enumerate(names)})
    assert [row["name"] for row in rows_of(evening, table)] == [f"Autre {name}" for name in names]
    evening.gm.send("undo")
    assert evening.table.state.document == start
    evening.gm.send("redo")
    assert numbers(with_every_foe(evening)) == usual_numbers[game]


@pytest.mark.parametrize(("game", "table"), [each for each in LISTS if each[1] != "wealth_levels"])
def test_taking_rows_off_a_list_changes_no_number(usual_numbers, game, table):
    evening = Evening(game)
    rows = rows_of(evening, table)
    # Some lists need a few rows, so a row of the table's own may have to stand in.
    stand_ins = [row | {"name": f"Remplaçant {number}"} for number, row in enumerate(rows)]
    for count in range(len(rows) + 1):
        with suppress(ParaventError):
            card = evening.gm.send("set_rules", changes={table: stand_ins[:count]})
            break
    assert any(line["message"] == "row-retired" for line in card["lines"]) == bool(rows)
    exported = write_equipment(find_game(game), evening.table.state.world.rules, table, "fr")
    assert len(exported.splitlines()) == 1 + count
    assert numbers(with_every_foe(evening)) == usual_numbers[game]
