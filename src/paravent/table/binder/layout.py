"""A page in blocks, for the screen or for paper. What is drawn as secret is just what players lack."""

import re
from dataclasses import dataclass
from functools import lru_cache

from markdown_it.token import Token

from paravent.table.binder.markup import parsed
from paravent.table.binder.secrecy import CALLOUT, passages

INLINE_SECRET = "\ue000", "\ue001"
"""Private characters, around a secret that lies within a line."""

_MARKS = re.compile(r"%%|<!--|-->|\A\s*---[ \t]*\n|\n---[ \t]*\n?\Z")
_OTHER_CALLOUT = re.compile(r"(?m)^([ \t>]*>[ \t]*)\[![\w-]{1,30}\][+-]?[ \t]*(.*)$")


@dataclass(frozen=True)
class Block:
    tokens: list[Token]
    is_secret: bool


@lru_cache(maxsize=16)
def blocks(text: str) -> list[Block]:
    """Kept, since the page being run is drawn again whenever the table changes."""
    opening, closing = INLINE_SECRET
    runs: list[tuple[list[str], bool]] = [([], False)]
    for passage, is_secret in passages(text.replace(opening, "").replace(closing, "")):
        if not is_secret:
            runs[-1][0].append(passage)
        elif "\n" in passage or CALLOUT.search(passage):
            runs += [([_unmarked(passage)], True), ([], False)]
        else:
            runs[-1][0].append(f"{opening}{_MARKS.sub('', passage).strip()}{closing}")
    texts = (("".join(parts), is_secret) for parts, is_secret in runs)
    return [
        Block(parsed(_OTHER_CALLOUT.sub(_titled, each)), is_secret)
        for each, is_secret in texts
        if each.strip()
    ]


def _unmarked(secret: str) -> str:
    unquoted = re.sub(r"(?m)^[ \t]*> ?", "", secret) if CALLOUT.search(secret) else secret
    return _MARKS.sub("", CALLOUT.sub("", unquoted))


def _titled(callout: re.Match[str]) -> str:
    """Any other kind of callout is a quotation."""
    return f"{callout[1]}**{callout[2].strip()}**" if callout[2].strip() else callout[1]
