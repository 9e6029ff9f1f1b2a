"""Compare names the way people type them: without regard to case, accents or apostrophes."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_TYPOGRAPHIC = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "‘": "'", "ʼ": "'", "‐": "-", "–": "-"})
# Accents, once split from their letter, and invisible formatting marks.
_IGNORED_CATEGORIES = ("Mn", "Cf")
_LONGEST_NAME = 80


def fold(text: str) -> str:
    """The key under which `text` is compared, searched and sorted."""
    return _remembered(text) if len(text) <= _LONGEST_NAME else _folded(text)


def _folded(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_TYPOGRAPHIC)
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
