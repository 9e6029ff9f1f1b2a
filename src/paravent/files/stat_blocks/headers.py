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
_LONGEST_LABEL = 30


def without_headers(text: str, title: str, has_label: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The text, and the headers that were taken out of it. `title` is the key of a word of the game's."""
    lines = re.sub(r"\n+\f[\n\f]*", "\n\f\n", re.sub(r"\n{3,}", "\n\n", text)).split("\n")
    filled = [at for at, line in enumerate(lines) if line]
    pages = _Pages([lines[at] for at in filled], has_label)
    headers, dropped = [], set(pages.furniture())
    for words, places in pages.repeats().items():
        folios = [found for found in map(pages.folio, places) if found]
        counts = len(folios) == len(places) > 1 and all(0 < b - a <= 2 for (a, _), (b, _) in pairwise(folios))
        at_breaks = sum(pages.is_by_a_break(at) for at in places) > 1
        names_the_game = title in words and _LIKE_A_HEADER.fullmatch(pages[places[0]])
        if (counts or at_breaks or names_the_game) and not has_label(pages[places[0]]):
            headers.append(pages[places[0]])
            dropped |= {*places, *(at for _, at in folios)}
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
        return [
            at
            for at, line in enumerate(self._lines)
            if line == PAGE_BREAK
            or _FOLIO.fullmatch(line)
            or (self.is_by_a_break(at) and self._is_a_folio(at))
        ]

    def is_by_a_break(self, at: int) -> bool:
        return PAGE_BREAK in (self[at - 1], self[at + 1])

    def folio(self, at: int) -> tuple[int, int] | None:
        """The number of the page that this line would head, and the line that holds it."""
        if apart := _NUMBER_APART.search(self[at]):
            return int(apart[1] or apart[2]), at
        return next(((int(self[x]), x) for x in (at - 1, at + 1) if self._is_a_folio(x)), None)

    def _is_a_folio(self, at: int) -> bool:
        """A lone number is a value after a label, unless another waits on the next page."""
        if not _NUMBER.fullmatch(self[at]):
            return False
        above = next((self[x] for x in range(at - 1, at - 4, -1) if self._is_content(x)), "")
        if not above or above[-1].isdigit() or not self._wants_a_value(above):
            return True
        return (
            _NUMBER.match(next((self[x] for x in range(at + 1, at + 4) if self._is_content(x)), ""))
            is not None
        )

    def _is_content(self, at: int) -> bool:
        return bool(_NUMBER.fullmatch(self[at])) or (
            self[at] not in ("", PAGE_BREAK) and self._has_label(self[at])
        )

    def _wants_a_value(self, line: str) -> bool:
        return line.endswith(":") or (
            len(line) < _LONGEST_LABEL and line[-1].isalpha() and not _NUMBER.search(line)
        )
