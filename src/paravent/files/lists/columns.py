"""What each column of a section means."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from paravent.files.lists.sections import Section
from paravent.files.lists.vocabulary import DESCRIPTION, KEPT, NAME, SKIPPED, Vocabulary, singular
from paravent.files.names import LONGEST_QUOTE
from paravent.files.words import t
from paravent.language import Text, clean_line, fold

_REPEATABLE = (DESCRIPTION, KEPT, SKIPPED)


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    meaning: str
    sample: str
    is_stray: bool = False
    """It lies past the last heading, where a delimiter within a cell pushes the rest of its row."""
    doubt: Text | None = None
    fault: Text | None = None

    @property
    def label(self) -> str | Text:
        """As the user sees it."""
        return self.heading or t("column-number", number=self.index + 1)


def columns_of(words: Vocabulary, rules: Any, section: Section, chosen: Mapping[int, str]) -> list[Column]:
    """`chosen` is what the GM said of some of them, and prevails."""
    columns = _unread(section)
    scored = words.scored_rows(rules)
    offered = {*words.meanings, *scored.values()}
    read = {
        x.index: replace(x, meaning=chosen[x.index], is_stray=False)
        for x in columns
        if chosen.get(x.index) in offered
    }

    def claim(column: Column, meaning: str | None, is_a_guess: bool = False) -> None:
        holder = next((x for x in read.values() if x.meaning == meaning and meaning not in _REPEATABLE), None)
        is_a_twin = holder and fold(holder.heading) == fold(column.heading) and holder.index not in chosen
        if meaning and column.index not in read and (not holder or is_a_twin):
            doubt = t("column-read-as", heading=column.label, meaning=words.label(meaning))
            read[column.index] = replace(column, meaning=meaning, doubt=doubt if is_a_guess else None)

    for column in columns:
        claim(column, NAME if words.exact(column.heading) == NAME else None)
    for column in columns:
        claim(column, NAME if words.names_rows(column.heading) else None)
    for find in (words.exact, words.usual, lambda heading: scored.get(singular(heading))):
        for column in columns:
            claim(column, find(column.heading))
    for column in columns:
        claim(column, None if words.usual(column.heading) else words.slip(column.heading), is_a_guess=True)
    for column in [x for x in columns if x.index not in read and x.sample[:1].isalpha()][:1]:
        claim(column, None if column.is_stray and section.header.cells else NAME, is_a_guess=True)
    return _with_twins_refused([read.get(x.index) or _unknown(words, x) for x in columns])


def _unread(section: Section) -> list[Column]:
    """Those that have a heading or a cell."""
    headings, samples = section.header.cells, dict[int, str]()
    for row in sorted(section.rows, key=lambda row: len(row.filled) == 1):
        for index, cell in enumerate(row.cells):
            if cell:
                samples.setdefault(index, clean_line(cell[:LONGEST_QUOTE]))
    named = {
        index: clean_line(heading)[: 2 * LONGEST_QUOTE] for index, heading in enumerate(headings) if heading
    }
    return [
        Column(index, named.get(index, ""), SKIPPED, samples.get(index, ""), 0 < len(headings) <= index)
        for index in sorted({*named, *samples})
    ]


def _unknown(words: Vocabulary, column: Column) -> Column:
    if column.is_stray or not column.sample:
        return column
    if KEPT in words.meanings:
        return replace(column, meaning=KEPT, doubt=t("column-kept", heading=column.label))
    return replace(column, doubt=t("column-dropped", heading=column.label))


def _with_twins_refused(columns: list[Column]) -> list[Column]:
    first: dict[str, Column] = {}
    for position, column in enumerate(columns):
        if column.meaning not in _REPEATABLE and first.setdefault(column.meaning, column) is not column:
            fault = t("column-twice", heading=column.label, other=first[column.meaning].label)
            columns[position] = replace(column, fault=fault)
    return columns
