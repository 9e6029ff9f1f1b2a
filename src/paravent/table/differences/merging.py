"""Two people, or two tabs, changed the same text. Nothing that either wrote is lost."""

import re
from collections import Counter, defaultdict

_Line = tuple[str, int]
"""Its text, and how many lines before it read the same."""


def _lines(text: str) -> dict[_Line, str]:
    """Each line that is not empty, with the line breaks before it."""
    seen: Counter[str] = Counter()
    lines = {}
    for breaks, line in re.findall(r"(\n*)([^\n]+)", text.rstrip("\n")):
        lines[line, seen[line]] = breaks
        seen[line] += 1
    return lines


def merged(base: str, mine: str, theirs: str) -> str:
    """`theirs`, with what `mine` did to `base`. A line that both rewrote is there twice, theirs first.

    Lines are told apart by what they say, which takes linear time whatever the texts.
    """
    # A page cannot hold a carriage return, and must not seem to have rewritten each line that ends with one.
    base, mine, theirs = (text.replace("\r\n", "\n") for text in (base, mine, theirs))
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    old, own, other = _lines(base), _lines(mine), _lines(theirs)
    added_before: dict[_Line | None, list[_Line]] = defaultdict(list)
    following = None
    for line in reversed(own):
        if line in other:
            following = line
        elif line not in old:
            added_before[following].append(line)
    kept: list[_Line] = []
    for line in other:
        kept.extend(reversed(added_before[line]))
        if line in own or line not in old:
            kept.append(line)
    kept.extend(reversed(added_before[None]))
    breaks = own | other
    text = "".join((breaks[line] or "\n") + line[0] for line in kept)
    return text.lstrip("\n") + mine[len(mine.rstrip("\n")) :]
