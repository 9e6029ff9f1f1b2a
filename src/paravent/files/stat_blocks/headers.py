"""The running headers and page numbers of a book, which fall anywhere in a block."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from paravent.files.stat_blocks.letters import key_of
from paravent.files.stat_blocks.pasting import PAGE_BREAK

_FOLIO = re.compile(r"(?i)(?:page|p\.) ?\d{1,4}(?: ?(?:/|sur|of) ?\d{1,4})?|[-–—] \d{1,4} [-–—]")
_NUMBER = re.compile(r"\d{1,4}")
_NUMBER_APART = re.compile(r"(?i)^(\d{1,4}) ?[-–—|•·] |(?:[-–—|•·]|\bpage) (\d{1,4})$")
_LIKE_A_HEADER = re.compile(r"[A-Z\d].*(?: [-–—|•·:] .*[^.,;]|\d)|[^a-z]*")
_LONGEST_HEADER = 100


def without_headers(text: str, title: str, has_label: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The text, and the headers that were taken out of it. `title` is the key of a word of the game's."""
    lines = re.sub(r"\n+\f[\n\f]*", "\n\f\n", re.sub(r"\n{3,}", "\n\n", text)).split("\n")
    filled = [at for at, line in enumerate(lines) if line]
    pages = _Pages([lines[at] for at in filled], has_label)
    headers, dropped = [], set(pages.furniture())
    for words, places in pages.repeats().items():
        folios = pages.folios(places)
        at_breaks = sum(PAGE_BREAK in (pages[at - 1], pages[at + 1]) for at in places) > 1
        names_the_game = title in words and _LIKE_A_HEADER.fullmatch(pages[places[0]])
        if (folios or at_breaks or names_the_game) and not has_label(pages[places[0]]):
            headers.append(pages[places[0]])
            dropped |= {*places, *folios}
    gone = {filled[at] for at in dropped}
    return "\n".join(line for at, line in enumerate(lines) if at not in gone), headers


class _Pages:
    def __init__(self, lines: list[str], has_label: Callable[[str], bool]) -> None:
        self._lines, self._has_label = lines, has_label

    def __getitem__(self, at: int) -> str:
        return self._lines[at] if 0 <= at < len(self._lines) else ""

    def repeats(self) -> dict[str, list[int]]:
        """The places of each short line, whatever its numbers."""
        places = defaultdict(list)
        for at, line in enumerate(self._lines):
            if len(line) <= _LONGEST_HEADER and (words := key_of(_NUMBER.sub("", line))):
                places[words].append(at)
        return places

    def furniture(self) -> list[int]:
        lines = enumerate(self._lines)
        return [at for at, x in lines if x == PAGE_BREAK or _FOLIO.fullmatch(x) or self._ends_a_page(at)]

    def folios(self, places: list[int]) -> list[int]:
        """The lines that count the pages, on or beside those at these places. Empty if none do."""
        sides = (0,) if _NUMBER.search(self[places[0]]) else (-1, 1)
        for side in sides if len(places) > 1 else ():
            found = [(_NUMBER.fullmatch if side else _NUMBER_APART.search)(self[at + side]) for at in places]
            numbers = [int(each[each.lastindex or 0]) for each in found if each]
            if all(found) and all(0 < after - before <= 2 for before, after in pairwise(numbers)):
                beside = [at + side for at in places]
                # Values may happen to rise too, but each would be right under its label.
                if not side or not all(self._wants_a_value(at - 1) for at in beside):
                    return beside
        return []

    def _ends_a_page(self, at: int) -> bool:
        """A lone number is a value after a label, unless another waits on the next page."""
        is_last = self[at + 1] == PAGE_BREAK and _NUMBER.fullmatch(self[at])
        return bool(is_last and (not self._wants_a_value(at - 1) or _NUMBER.match(self[at + 2])))

    def _wants_a_value(self, at: int) -> bool:
        return bool(self[at]) and not _NUMBER.search(self[at]) and self._has_label(self[at])
