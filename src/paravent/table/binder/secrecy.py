"""Which parts of a page are the GM's alone. Wherever two readings are possible, more is hidden."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

Span = tuple[int, int]

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?:(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|\Z)|[\w -]+:(?s:.*))")
# One that is still open, as it is while it is being typed, runs to the end.
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
CALLOUT = re.compile(r"\[!\s*(?:secr[eè]ts?|mj|gm)\b[^\]\n]{0,80}\][+-]?", re.IGNORECASE)
_QUOTING = re.compile(r"[\s>]*")
_ENDS_A_PARAGRAPH = re.compile(r"#{1,6}\s")


class Passage(NamedTuple):
    text: str
    is_secret: bool


def passages(text: str) -> list[Passage]:
    """The whole of `text`, in order."""
    hidden = bytearray(len(text))
    for start, end in _secret_spans(text):
        hidden[start:end] = b"\1" * (end - start)
    found, start = [], 0
    for is_secret, run in groupby(hidden):
        end = start + len(bytes(run))
        found.append(Passage(text[start:end], bool(is_secret)))
        start = end
    return found


def open_part(text: str) -> str:
    """Not even its blank lines tell that something was left out."""
    shown = "".join(each.text for each in passages(text) if not each.is_secret)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^[ \t]+$", "", shown)).strip()


def _secret_spans(text: str) -> list[Span]:
    """One kind of mark may lie within the other, so each is also looked for without the other."""
    front = [match.span()] if (match := _FRONT_MATTER.match(text)) else []
    comments, callouts = [*_comments(text)], [*_callouts(text)]
    beyond = [*_comments(_blanked(text, [*front, *callouts])), *_callouts(_blanked(text, comments))]
    return [*front, *comments, *callouts, *beyond]


def _blanked(text: str, spans: list[Span]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "." * (end - start)
    return "".join(characters)


def _comments(text: str) -> Iterator[Span]:
    return (match.span() for match in _COMMENT.finditer(text))


def _callouts(text: str) -> Iterator[Span]:
    """From the line of the mark to the end of its quotation, with the lines that lack their `>`."""
    start, depth, offset = None, 0, 0
    for line in text.split("\n"):
        quoting = match[0] if (match := _QUOTING.match(line)) else ""
        level, words = quoting.count(">"), line[len(quoting) :]
        is_outside = level < depth or not level
        if start is not None and is_outside and (not words or _ENDS_A_PARAGRAPH.match(words)):
            yield start, offset
            start = None
        if start is None and (mark := CALLOUT.search(line)):
            start, depth = offset, line.count(">", 0, mark.start())
        offset += len(line) + 1
    if start is not None:
        yield start, len(text)
