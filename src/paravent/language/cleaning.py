"""Typed text, without the characters that could move a cursor, turn a sentence around or forge a line."""

import unicodedata

from paravent.language.folding import fold

_UNSEEN_CATEGORIES = ("Cc", "Cf", "Cs")
_EMOJI_JOINER = "\u200d"


def clean_line(text: str) -> str:
    """Empty if nothing in it can be seen."""
    line = " ".join(map(_visible, text.split()))
    return " ".join(line.split()) if fold(line) else ""


def clean_paragraphs(text: str) -> str:
    """Its lines and spaces stay as they were typed."""
    return "\n".join(map(_visible, text.splitlines()))


def _visible(text: str) -> str:
    return "".join(
        char
        for char in text
        if char in ("\t", _EMOJI_JOINER) or unicodedata.category(char) not in _UNSEEN_CATEGORIES
    )
