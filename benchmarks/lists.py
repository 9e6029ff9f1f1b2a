"""A list from a book, from its file to the house rules: ten times the rows take about ten times as long."""

import time
from collections.abc import Callable, Iterator

from benchmarks.rows import Row, duration
from paravent.engine import Game
from paravent.engine.registry import find_game
from paravent.files.lists.workbooks import read_workbook, write_workbook
from paravent.files.spreadsheets import read_spreadsheet

# With the game's own rows, a list then holds all that it can.
FEW, MANY = 98, 980
MOST_GROWTH = 15
RUNS = 3
_Cells = list[list[str]]

LISTS = {
    "weapons": ("imputrescibles", "Arme;Dégâts;Munitions;Prix;Poids", "1D6+2;6;12 $;2 kg"),
    "creatures": ("simulacres", "Créature;Combat;PV;Dégâts;Armure;Habitat", "8;5;[D] PV;0/2;Forêt"),
    "powers": ("imputrescibles", "Pouvoir;Dégâts;Coût;Durée;Effet", "1d6;2 cases;1d3 tours;Brûle"),
}
FORMATS: dict[str, Callable[[_Cells], bytes]] = {
    "CSV": lambda rows: "\n".join(map(";".join, rows)).encode(),
    "a workbook": lambda rows: write_workbook({"Feuil1": rows}),
}


def _seconds(game: Game, content: bytes) -> float:
    read_workbook.cache_clear()
    start, rules = time.process_time(), game.rules_type()
    imported = read_spreadsheet(game, rules, content)
    if imported.has_rules:
        imported.added_to(game, rules)
    return time.process_time() - start


def rows() -> Iterator[Row]:
    for table, (game, header, values) in LISTS.items():
        lines = [header.split(";"), *([f"Modèle {number}", *values.split(";")] for number in range(MANY))]
        for name, saved in FORMATS.items():
            files = (saved(lines[: count + 1]) for count in (FEW, MANY))
            few, many = (min(_seconds(find_game(game), file) for _ in range(RUNS)) for file in files)
            work, target = f"{MANY} {table} from {name}, beside {FEW}", f"at most {MOST_GROWTH} times as long"
            yield Row(work, duration(many), duration(few), few / many, target, many <= MOST_GROWTH * few)
