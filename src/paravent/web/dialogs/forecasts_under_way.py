"""The forecasts under way, one at most for each table. A page asks again and again until its own is done."""

import logging
import threading
import time
from collections.abc import Callable, Generator, Hashable
from concurrent.futures import BrokenExecutor
from contextlib import closing
from typing import Any

from paravent.forecast.workers import Workers

ABANDONED_AFTER = 5
"""Seconds without a look, after which nobody is waiting for the result."""

Sharpening = Generator[Any, None, None]


class Job:
    def __init__(self, question: Hashable, sharpening: Sharpening, workers: Workers) -> None:
        self.question = question
        self.latest: Any = None
        self.running, self.failed, self.abandoned = True, False, False
        self._looked_at = time.monotonic()
        # The thread only waits for the workers, so it leaves the event loop free.
        self._thread = threading.Thread(target=self._follow, args=(sharpening, workers), daemon=True)
        self._thread.start()

    def _follow(self, sharpening: Sharpening, workers: Workers) -> None:
        try:
            with closing(sharpening):
                for self.latest in sharpening:
                    self.abandoned = time.monotonic() - self._looked_at > ABANDONED_AFTER
                    if self.abandoned or not self.running:
                        break
        except Exception as error:
            self.failed = True
            logging.getLogger(__name__).exception("A forecast failed")
            if isinstance(error, BrokenExecutor):
                workers.close()
        finally:
            self.running = False

    def looked_at(self) -> "Job":
        self._looked_at = time.monotonic()
        return self

    def stop(self) -> None:
        self.running = False

    def join(self) -> None:
        self._thread.join()


class Forecasts:
    def __init__(self) -> None:
        self.workers = Workers()
        self._jobs: dict[str, Job] = {}

    def job(self, table_id: str, question: Hashable, start: Callable[[Workers], Sharpening]) -> Job:
        """The table's job for this question. A new question ends the job for the last."""
        job = self._jobs.get(table_id)
        if job is None or job.question != question or job.abandoned:
            if job:
                job.stop()
            job = self._jobs[table_id] = Job(question, start(self.workers), self.workers)
        return job.looked_at()

    def close(self) -> None:
        for job in self._jobs.values():
            job.stop()
        for job in self._jobs.values():
            job.join()
        self.workers.close()
