"""The lab's own process. In a thread, its sums would hold the interpreter's lock against the tables."""

import asyncio
from concurrent.futures import BrokenExecutor

from paravent.forecast.workers import Workers
from paravent.language import ParaventError
from paravent.web.lab.address import Lab
from paravent.web.lab.report import Report, work_out
from paravent.web.lab.words import t

MOST_WAITING = 8


class BusyError(ParaventError):
    """The lab needs no token, so its queue has an end."""


class LabWorker(Workers):
    def __init__(self) -> None:
        super().__init__(1)
        self._waiting = 0

    async def report(self, lab: Lab, in_full: bool = False) -> Report:
        if self._waiting >= MOST_WAITING:
            raise BusyError(t("busy"))
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._started().submit(work_out, lab, in_full))
        except BrokenExecutor:
            self.close()
            raise BusyError(t("busy")) from None
        finally:
            self._waiting -= 1
