"""Reading a pasted chapter takes time in proportion to its length."""

from collections.abc import Iterator
from time import process_time

from benchmarks.rows import Row, duration
from paravent.engine.registry import find_game
from paravent.files.stat_blocks import MOST_CREATURES, read_stat_blocks

BLOCK = (
    "Bête {} : Combat : 8 Perception : 6 PV : 5 PS : 4 Puissance G : 1 Dégâts : [C] PV Armure : 0/1 "
    "Autre : elle attend la nuit pour sortir de son terrier, et fuit devant le feu.\n"
)
MOST_GROWTH = 13


def _seconds(count: int) -> float:
    game, text = find_game("simulacres"), "".join(map(BLOCK.format, range(count)))
    start = process_time()
    read_stat_blocks(game, game.rules_type(), text, "fr")
    return process_time() - start


def rows() -> Iterator[Row]:
    _seconds(1)
    few, many = _seconds(MOST_CREATURES // 10), _seconds(MOST_CREATURES)
    yield Row(f"read {MOST_CREATURES} stat blocks", duration(many))
    yield Row(
        "the same, against a tenth of them",
        f"{many / few:.1f} times",
        target=f"under {MOST_GROWTH} times",
        holds=many / few < MOST_GROWTH,
    )
