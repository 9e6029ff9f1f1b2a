"""Work that grows with a file or a list runs in a thread, on a stand-in, while the tables play on."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar
from weakref import WeakValueDictionary

from fastapi import Request

from paravent.table.commands.context import Context
from paravent.table.commands.dispatch import BULKY, execute, step_of
from paravent.table.commands.shapes import BaseCommand
from paravent.table.errors import ConflictError
from paravent.table.sight import Sight
from paravent.table.sight.views import CardView
from paravent.table.table import Step
from paravent.table.words import t
from paravent.web.http.access import club_of

ResultT = TypeVar("ResultT")

_MOST_TRIES = 3
_turns = WeakValueDictionary[tuple[str, str], asyncio.Lock]()


async def aside(sight: Sight, work: Callable[[Sight], ResultT]) -> ResultT:
    """`work` must leave the log and the binder alone. A seat has one thread at a time."""
    async with _turns.setdefault((sight.table.id, sight.seat.id), asyncio.Lock()):
        return await asyncio.to_thread(work, replace(sight, table=sight.table.set_apart()))


async def carry_out(request: Request, sight: Sight, command: BaseCommand) -> CardView:
    """What was worked out aside counts only if the table has not changed meanwhile."""
    context = Context(sight.table, sight.seat, request.app.state.dice, sight.language)

    def work_out(apart: Sight) -> Step:
        return step_of(replace(context, table=apart.table), command)

    for _ in range(_MOST_TRIES if isinstance(command, BULKY) and sight.seat.is_gm else 0):
        basis = sight.basis
        step = asyncio.create_task(aside(sight, work_out))
        # A refusal waits for `execute`, since a command that is sent twice must get its card.
        await asyncio.gather(step, return_exceptions=True)
        if club_of(request).table(sight.table.id) is not sight.table:
            raise ConflictError(t("stale-client"))
        if sight.basis == basis:
            return sight.find_card(execute(context, command, step.result))
    return sight.find_card(execute(context, command))
