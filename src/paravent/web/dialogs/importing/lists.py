"""The preview of a file of lists, where its columns are corrected and its rows mended or left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from paravent.engine.powers.drafting import power_lists
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.naming import ready_made
from paravent.files import spreadsheets
from paravent.files.grids import MOST_ROWS, MOST_TABLES
from paravent.files.lists.changes import Change, changes_in
from paravent.files.lists.choices import Choices
from paravent.files.lists.columns import Column
from paravent.files.lists.review import Entry, Part, review
from paravent.files.lists.vocabulary import CREATURES, vocabularies
from paravent.language import ParaventError, Text, fold
from paravent.table.commands.shapes import Reference
from paravent.table.sight import Sight
from paravent.web.dialogs.draft import Contents, Draft

_PAGE = 40
_Status = Literal["left-out", "faulty", "new", "changed", "same"]


@dataclass(frozen=True)
class _Row:
    entry: Entry
    status: _Status
    changes: list[Change]
    sentence: Text | None
    """What a power or a condition does."""
    to_type: list[tuple[Column, str]]


@dataclass(frozen=True)
class _Part:
    part: Part
    meanings: dict[str, Text]
    rows: list[_Row]
    unshown: int


class ListsDraft(Draft):
    table: Reference | None = None
    """What the file lists. By default, what its headings suggest."""
    parts: Annotated[dict[int, Choices], Field(max_length=MOST_TABLES)] = Field(default_factory=dict)
    view: Literal["all", "flagged"] | None = None
    shown: dict[int, Annotated[int, Field(ge=0, le=MOST_ROWS + _PAGE)]] = Field(default_factory=dict)
    """How many rows of each part."""
    opened: tuple[int, int] | None = None
    """The part and the line whose cells are all open to typing."""

    def preview(self, sight: Sight, content: bytes | str, title: str) -> Contents:
        game, rules = sight.table.game, sight.world.rules
        creatures = [*ready_made(game, rules, game.foes).values(), *map(vars, sight.gm.bestiary.values())]
        sections = spreadsheets.read_sections(game, rules, content, title)
        table = self.table and spreadsheets.find_table(game, self.table)
        choices = spreadsheets.choosing(sections, table) | self.parts
        found = review(game, rules, sections, creatures, choices, sight.language)
        statuses = [{x.line: status for x, status in _statuses(rules, part)} for part in found.parts]
        every_status = [status for each in statuses for status in each.values()]
        flagged = sum(self._is_flagged(n, x) for n, part in enumerate(found.parts) for x in part.entries)
        is_long = any(len(part.entries) > _PAGE for part in found.parts)
        view = self.view or (
            "flagged" if is_long and ("faulty" in every_status or self._has_mends) else "all"
        )
        outcome = (
            {"command": None} if found.problems else _outcome(sight, spreadsheets.Imported(found.rows()))
        )
        if not {"new", "changed"} & {*every_status}:
            outcome["command"] = None
        return outcome | {
            "parts": [
                self._part(sight, number, part, statuses[number], view, outcome.get("rules"))
                for number, part in enumerate(found.parts)
            ],
            "counts": {status: every_status.count(status) for status in dict.fromkeys(every_status)},
            "flagged": flagged,
            "view": view,
            "is_faulty": bool(found.problems),
            "leaving_out": {
                f"parts.{number}.rows.{line}.is_left_out": True
                for number, each in enumerate(statuses)
                for line, status in each.items()
                if status == "faulty"
            },
            "page_size": _PAGE,
        }

    @property
    def _has_mends(self) -> bool:
        return any(part.rows for part in self.parts.values())

    def _mended(self, number: int, entry: Entry) -> Mapping[int, str]:
        rows = self.parts[number].rows if number in self.parts else {}
        return rows[entry.line].cells if entry.line in rows else {}

    def _is_flagged(self, number: int, entry: Entry) -> bool:
        """A row stays in view once it is mended."""
        is_touched = number in self.parts and entry.line in self.parts[number].rows
        return bool(is_touched or entry.reading.faults or entry.reading.doubts)

    def _part(
        self, sight: Sight, number: int, part: Part, statuses: Mapping[int, _Status], view: str, rules: Any
    ) -> _Part:
        if not part.table:
            return _Part(part, {}, [], 0)
        game, words = sight.table.game, vocabularies(sight.table.game)[part.table]
        meanings = dict.fromkeys((*words.meanings, *(column.meaning for column in part.columns)))
        entries = [x for x in part.entries if view == "all" or self._is_flagged(number, x)]
        rows = []
        for entry in entries[: self.shown.get(number, _PAGE)]:
            is_sound = statuses[entry.line] in ("new", "changed")
            changes = (
                changes_in(game, rules or sight.world.rules, part.table, entry, sight.language)
                if is_sound
                else []
            )
            is_told = is_sound and rules and part.table in power_lists(game)
            sentence = sentence_of(game, rules, entry.reading.record) if is_told else None
            rows.append(_Row(entry, statuses[entry.line], changes, sentence, self._to_type(number, entry)))
        return _Part(part, {x: words.label(x) for x in meanings}, rows, len(entries) - len(rows))

    def _to_type(self, number: int, entry: Entry) -> list[tuple[Column, str]]:
        at_fault = {fault.column and fault.column.index for fault in entry.reading.faults}
        if self.opened == (number, entry.line) or None in at_fault:
            return entry.cells
        return [pair for pair in entry.cells if pair[0].index in {*at_fault, *self._mended(number, entry)}]


def _statuses(rules: Any, part: Part) -> Sequence[tuple[Entry, _Status]]:
    is_a_rule = part.table and part.table != CREATURES
    on_the_list = {fold(row.name) for row in offered(rules, part.table or "")} if is_a_rule else None

    def status(entry: Entry) -> _Status:
        if entry.is_left_out or entry.reading.faults:
            return "left-out" if entry.is_left_out else "faulty"
        if not entry.before or (on_the_list is not None and fold(entry.reading.name) not in on_the_list):
            return "new"
        return "same" if entry.before == entry.reading.record else "changed"

    return [(entry, status(entry)) for entry in part.entries]


def _outcome(sight: Sight, imported: spreadsheets.Imported) -> Contents:
    """The command, or why the table would refuse the lists as a whole."""
    foes: Contents = {"add": [{"name": name, "sheet": sheet} for name, sheet in imported.creatures.items()]}
    if not imported.has_rules:
        return {"command": {"type": "set_bestiary", **foes}}
    rules = imported.command(sight.world.rules)
    try:
        revision = sight.gm.preview_rules(rules)
    except ParaventError as error:
        return {"command": None, "refusal": error.text}
    command = {"type": "set_rules", "changes": rules.changes, "based_on": rules.based_on}
    command |= {"type": "import_lists", **foes} if imported.creatures else {}
    return {"command": command, "consequences": revision.consequences, "rules": revision.rules}
