"""Commands whose work grows with what they touch, and whose time must grow no faster."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from benchmarks.rows import Row, duration
from benchmarks.tables import full_table, refused, send
from paravent.engine.registry import find_game
from paravent.table.club import Club
from paravent.table.seats import GM
from paravent.table.sight import Sight
from paravent.table.storage import log
from paravent.table.storage.database import connect
from paravent.table.table import Table

FEW_CHANGES, MANY_CHANGES = 1_000, 20_000
SMALL_GROUP, LARGE_GROUP = 10, 100
# Beyond strict proportion, for noise and the processor's caches.
ALLOWANCE = 2
RUNS = 3


@contextmanager
def _table() -> Iterator[Table]:
    with closing(connect(None)) as connection:
        yield full_table(Club(connection, "host"), find_game("virrouge"))[0]


def _cpu(work: Callable[[], object]) -> float:
    # Old entries are not in the log's cache, which would hold all of the smaller work.
    log._read.cache_clear()
    start = time.process_time()
    work()
    return time.process_time() - start


def _old_undo(later_changes: int) -> dict[str, float]:
    """Its refusal, the undo of them all, that undo's card on a later page, and its redo."""
    with _table() as table:
        for number in range(1 + later_changes):
            send(
                table, "edit", character=table.players[0].character, changes={"profile.name": f"Nom {number}"}
            )
        first = table.log.page(GM, 0, 1)[0].entry.id
        refusal = min(_cpu(partial(refused, "blocked", table, "undo", entry=first)) for _ in range(RUNS))
        undo = _cpu(partial(send, table, "undo", entry=first, cascade=True))
        sight = Sight(table, table.seats[GM], "fr")
        card = min(_cpu(partial(sight.entries, sight.last_seq - 1)) for _ in range(RUNS))
        redo = _cpu(partial(send, table, "redo"))
        return {"undo refused": refusal, "undo them all": undo, "draw that undo": card, "redo them all": redo}


def _group_check(size: int) -> float:
    """From the request to the last answer. The table is the same for any size: each command copies it."""

    def check(table: Table, members: list[str]) -> None:
        send(table, "request", characters=members, values={"skill": "Tir"})
        while pending := next(iter(table.pending.values()), None):
            send(table, "answer", prompt=pending.prompts[0].id)

    with _table() as table:
        before = set(table.state.profiles)
        send(table, "add_foes", foes=f"{LARGE_GROUP} pillard")
        members = [id for id in table.state.profiles if id not in before]
        for member in members:
            send(table, "edit", character=member, changes={"profile.automatic": False})
        # As many rolls for any size, or the best of the short runs would only be the quietest moment.
        groups = [members[first : first + size] for first in range(0, LARGE_GROUP, size)]
        runs = (sum(_cpu(partial(check, table, group)) for group in groups) for _ in range(RUNS))
        return min(runs) / len(groups)


def _row(work: str, large: float, small: float, growth: float) -> Row:
    most = growth * ALLOWANCE
    return Row(
        work,
        duration(large),
        duration(small),
        small / large,
        f"at most {most:g} times as long",
        large <= most * small,
    )


def rows() -> Iterator[Row]:
    few, many = _old_undo(FEW_CHANGES), _old_undo(MANY_CHANGES)
    work = f"an entry under {MANY_CHANGES:,} changes of its field, beside {FEW_CHANGES:,}"
    for step in many:
        growth = 1 if step == "undo refused" else MANY_CHANGES / FEW_CHANGES
        yield _row(f"{work}: {step}", many[step], few[step], growth)
    work = f"a group check for {LARGE_GROUP}, beside {SMALL_GROUP}"
    yield _row(work, _group_check(LARGE_GROUP), _group_check(SMALL_GROUP), LARGE_GROUP / SMALL_GROUP)
