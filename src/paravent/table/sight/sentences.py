"""Seats mostly read the same sentences, so each is rendered once."""

from dataclasses import dataclass, field
from functools import lru_cache

from paravent.language import Language, Text


@dataclass(frozen=True)
class _Wording:
    id: str
    values: str
    """As written by `repr`, since 1, `True` and a chance of 1 are equal but do not read alike."""
    text: Text = field(compare=False)


def sentence(veiled: Text, language: Language) -> str:
    """Takes a text that is already veiled, so that nothing passes from one seat to another."""
    if not veiled.values:
        return _plain(veiled.id, language)
    return _filled(_Wording(veiled.id, repr(veiled.values), veiled), language)


@lru_cache(maxsize=4096)
def _plain(message_id: str, language: Language) -> str:
    return Text(message_id).render(language)


@lru_cache(maxsize=4096)
def _filled(wording: _Wording, language: Language) -> str:
    return wording.text.render(language)
