"""Views of a text that ignore its case, accents and line breaks, and keep its positions."""

import re
from collections.abc import Iterator
from functools import lru_cache

from paravent.language import fold

Span = tuple[int, int]

TOKEN = re.compile(r"[^\W\d_]+|\d+")
_TELLING = re.compile(r"[^\W_]|[-+](?=\d)")


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if character in "−–‐‑":
        return "-"
    folded = fold(character)
    # A superscript is a footnote's mark, not a figure.
    return folded if len(folded) == 1 and not folded.isdigit() else character.replace("Œ", "œ")


def plain(text: str) -> str:
    """What patterns are matched against: one character for one."""
    return "".join(map(_plain, text))


def key_of(label: str) -> str:
    """The same for `Colt .45` and `COLT 45`, and for a word that a PDF has spaced out."""
    return "".join(TOKEN.findall(fold(label)))


class Squeezed:
    """Finds a known sentence, wherever its lines broke."""

    def __init__(self, text: str) -> None:
        self._text = text
        kept = list(_TELLING.finditer(plain(text)))
        self._letters = "".join(each[0] for each in kept)
        self._places = [each.start() for each in kept]

    def spans(self, sentence: str) -> Iterator[Span]:
        wanted, at = "".join(_TELLING.findall(plain(sentence))), 0
        while wanted and (found := self._letters.find(wanted, at)) >= 0:
            at = found + len(wanted)
            start, end = self._places[found], self._places[at - 1] + 1
            if not (self._text[start - 1 : start].isalnum() or self._text[end : end + 1].isalnum()):
                yield start, end
