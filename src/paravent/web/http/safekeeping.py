"""Keeps play safe from a stop that gives no notice, as when Windows closes the console."""

import asyncio
import logging

from paravent.table.club import Club
from paravent.table.errors import StorageError
from paravent.table.storage.backups import PLAY_INTERVAL, Occasion

# In seconds without a write: until the database file alone has it all, and until a backup has it too.
LULL, PAUSE = 2, 60


async def back_up_during_play(club: Club) -> None:
    seen = checkpointed = backed_up = _progress(club)
    quiet = at_risk = 0
    while club.backups:
        await asyncio.sleep(LULL)
        before, seen = seen, _progress(club)
        quiet = quiet + LULL if seen == before else 0
        at_risk = at_risk + LULL if seen != backed_up else 0
        if quiet and seen != checkpointed and club.checkpoint():
            checkpointed = seen
        if at_risk and (quiet >= PAUSE or at_risk >= PLAY_INTERVAL):
            quiet = at_risk = 0
            try:
                await asyncio.to_thread(club.back_up, Occasion.PLAY)
                backed_up = seen
            except StorageError as error:
                logging.getLogger(__name__).warning(error.message("fr"))


def _progress(club: Club) -> tuple[str, int]:
    return club.edition, club.writes
