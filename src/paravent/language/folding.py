"""Compare names the way people type them: without regard to case, accents or apostrophes."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import dropwhile, zip_longest

from paravent.language.normalizing import normalized

_TYPOGRAPHIC = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "‘": "'", "ʼ": "'", "‐": "-", "–": "-"})
# Accents, once split from their letter, and invisible formatting marks.
_IGNORED_CATEGORIES = ("Mn", "Cf")
_LONGEST_NAME = 80
# Shorter words that differ by one letter are too often both meant.
_SHORTEST_SLIP = 5


def fold(text: str) -> str:
    """The key under which `text` is compared, searched and sorted."""
    return _remembered(text) if len(text) <= _LONGEST_NAME else _folded(text)


def _folded(text: str) -> str:
    decomposed = normalized("NFKD", text).casefold().translate(_TYPOGRAPHIC)
    letters = "".join(char for char in decomposed if unicodedata.category(char) not in _IGNORED_CATEGORIES)
    return " ".join(letters.split())


_remembered = lru_cache(maxsize=8192)(_folded)


def slug(text: str) -> str:
    """`text` as an ASCII identifier: `Cœur d’acier` gives `coeur-d-acier`."""
    return re.sub(r"[^a-z0-9]+", "-", fold(text)).strip("-")


def nearest(typed: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `typed` is most likely a slip for, if any is close."""
    from difflib import get_close_matches

    by_key = {fold(candidate): candidate for candidate in candidates}
    matches = get_close_matches(fold(typed), by_key, n=1)
    return by_key[matches[0]] if matches else None


def slip_for(typed: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `typed` misses by one letter: added, dropped, changed, or swapped with the next."""
    key = fold(typed)
    return next((each for each in candidates if _one_letter_apart(key, fold(each))), None)


def _one_letter_apart(one: str, other: str) -> bool:
    if one == other or abs(len(one) - len(other)) > 1 or max(len(one), len(other)) < _SHORTEST_SLIP:
        return False
    one, other = _from_first_difference(one, other)
    one, other = _from_first_difference(one[::-1], other[::-1])
    is_swap = len(one) == 2 and one == other[::-1]
    return (is_swap or max(len(one), len(other)) == 1) and not any(map(str.isdigit, one + other))


def _from_first_difference(one: str, other: str) -> tuple[str, str]:
    rest = list(dropwhile(lambda pair: pair[0] == pair[1], zip_longest(one, other, fillvalue="")))
    return "".join(mine for mine, _ in rest), "".join(theirs for _, theirs in rest)
