"""The words of a block that gave no value. They go to its notes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from paravent.engine.sheets.legends import DOUBT
from paravent.files.stat_blocks.letters import Span
from paravent.files.stat_blocks.scanning import Mention
from paravent.files.stat_blocks.vocabulary import NOTES

_MEANS_SOMETHING = re.compile(r"[^\W_]|^[+*?%]")
_CONJUNCTION = re.compile(r"(?i)\W*(?:et|and)\W*")
_WRAPPED = re.compile(
    r"(?<![.!?\n])\n(?!\n|[^\n:.,]{1,30}:|[A-ZÀ-Ý])|(?<=:)\n|(?<=[^\n]{30}[^.!?\n])\n(?=\w[^\n:]*$)", re.M
)


@dataclass(frozen=True)
class Leftover:
    words: str
    is_description: bool = False
    """It follows a label such as "Description"."""
    about: Mention | None = None
    """The value that it starts with, since alone it would mean nothing: the `5` of `5+`."""

    def unwrapped(self) -> "Leftover":
        return replace(self, words=re.sub(r"\n{3,}", "\n\n", _WRAPPED.sub(" ", self.words)))


def leftovers(
    text: str, span: Span, taken: Sequence[Mention], understood: Iterable[Span]
) -> Iterator[Leftover]:
    """A value with a doubt is among them, though it was read."""
    start, end = span
    is_free = bytearray(b"\1") * (end - start)
    for first, last in (*understood, *((each.start, each.end) for each in taken)):
        is_free[first - start : last - start] = bytes(last - first)
    ending_at, told = {each.end: each for each in taken}, set()
    for gap in re.finditer(b"\1+", is_free):
        first, last = gap.start() + start, gap.end() + start
        words, before = text[first:last], ending_at.get(first)
        if not _MEANS_SOMETHING.search(words) or _CONJUNCTION.fullmatch(words):
            continue
        if before and before.clue is NOTES:
            yield Leftover(_tidy(words), is_description=True)
        elif before and before.said is not None and _goes_on(words):
            told.add(before.start)
            yield Leftover(_tidy(text[before.start : last]), about=before)
        else:
            yield Leftover(_tidy(words))
    for each in taken:
        if DOUBT in (each.said or {}) and each.start not in told:
            yield Leftover(_tidy(text[each.start : each.end]), about=each)


def _goes_on(words: str) -> bool:
    if words.lstrip().startswith("("):
        return True
    next_word = words.lstrip(" ")[:1]
    return next_word not in "\n,;.|" and not (words[0] == " " and next_word.isupper())


def _tidy(words: str) -> str:
    return words.lstrip(" \n,;.:·|)»").rstrip(" \n,;·|(")
