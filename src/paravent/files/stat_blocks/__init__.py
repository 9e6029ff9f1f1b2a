"""Stat blocks, read from pasted text.

`pasting`, `headers`, `printed` and `columns` undo the page. `scanning` finds labelled values with the game's
`vocabulary`, `parting` shares them among creatures, `filling` makes the sheets, `leftovers` keeps the rest,
and `checking` says what to check.
"""

from paravent.files.stat_blocks.checking import Foe
from paravent.files.stat_blocks.reading import (
    MOST_CHARACTERS,
    MOST_CREATURES,
    Reading,
    example,
    read_stat_blocks,
)

__all__ = ["MOST_CHARACTERS", "MOST_CREATURES", "Foe", "Reading", "example", "read_stat_blocks"]
