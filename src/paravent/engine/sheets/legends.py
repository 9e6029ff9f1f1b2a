"""What a game says of its stat blocks, so that pasted ones can be read.

A value's pattern is matched against text in lower case, without accents, where every minus is `-`. Its
named groups are handed to `read` as they were written. That gives what is said of a sheet, by dotted field;
a list adds rows. Fields that the kind of sheet lacks are passed over.
A key that starts with `_` is for `settle`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from paravent.language import LANGUAGES, Text, fold

Label = Text | str
Said = Mapping[str, Any]

DOUBT: Final = "_doubt"
"""The key of a message for the GM. The words that it is about also stay in the notes."""
WHOLE: Final = r"(?![\w%]|[.,]\d)"
"""Follows a number that is not the start of something else, such as `2d6`."""
NUMBER: Final = rf"(?P<number>[-+]? ?\d{{1,6}}){WHOLE}"
FREE_WORDS: Final = "words"
"""In place of a pattern: up to the end of the line, or the next label."""


@dataclass(frozen=True, eq=False)
class Clue:
    """A label and the value after it. With neither value nor `read`, a heading."""

    labels: Sequence[Label]
    """With none, the value names itself, as `12 PV` does."""
    value: str = ""
    read: Callable[..., Said] | None = None


@dataclass(frozen=True, eq=False)
class Roster:
    """Names that label themselves, as those of skills do. Under one of its headings, any name may."""

    headings: Sequence[Label]
    names: Sequence[str]
    read: Callable[..., Said]
    """Called as `read(name, **groups)`."""
    value: str = ""


@dataclass(frozen=True)
class Legend:
    clues: Callable[[Any], Iterable[Clue | Roster]]
    """Under these house rules. Of those that share a label, the first whose value suits is taken."""
    needed: Sequence[str] = ()
    """The fields whose absence the GM is told of. Of several between spaces, any will do."""
    settle: Callable[[Any, dict[str, Any], Said], Iterable[Text]] = lambda rules, sheet, asides: ()
    """Completes in place the plain data of a sheet that was read, and gives its doubts."""


def integer(written: str) -> int:
    return int(re.sub("[−–‐‑]", "-", written).replace(" ", ""))


def number(fields: str, *labels: Label) -> Clue:
    """`fields` holds, between spaces, the place of this number on each kind of sheet."""
    return Clue(labels, NUMBER, lambda number: dict.fromkeys(fields.split(), integer(number)))


def gauge(fields: str, short: str, *labels: Label) -> tuple[Clue, Clue]:
    """Its size, from `PV 12`, `PV 7/12` or `12 PV`."""

    def read(number: str) -> Said:
        return dict.fromkeys(fields.split(), int(number))

    size = rf"(?P<number>\d{{1,6}}){WHOLE}"
    labels_what_follows = r"\ *(?::|=|\d++(?!\ ?[a-z]{2}\b(?!\ *[:=\d])))"
    return (
        Clue((short, *labels), rf"(?:\d{{1,6}} ?/ ?)?{size}", read),
        Clue((), rf"(?<![-+(/\d])(?P<number>\d{{1,6}}) ?{fold(short)}\b(?!{labels_what_follows})", read),
    )


def free_words(field: str, *labels: Label) -> Clue:
    return Clue(labels, FREE_WORDS, lambda words: {field: words})


def roster(field: str, rows: Iterable[Any], *headings: Label, rated: str = "") -> Roster:
    """For a list of a sheet whose rows have a name and, in the field `rated`, a number."""

    def read(name: str, number: str = "") -> Said:
        return {field: [{"name": name} | ({rated: integer(number)} if rated else {})]}

    return Roster(headings, [each.name for each in rows], read, NUMBER if rated else "")


def spellings(label: Label) -> list[str]:
    return [label] if isinstance(label, str) else [label.render(language) for language in LANGUAGES]


def any_of(*labels: Label) -> str:
    """The pattern of these words, in either language."""
    words = sorted({fold(x) for label in labels for x in spellings(label)}, key=lambda x: (-len(x), x))
    return "(?:" + "|".join(r"\s+".join(map(re.escape, each.split())) for each in words) + r")\b"
