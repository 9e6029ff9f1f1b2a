"""Equipment, powers and creatures, to and from CSV, workbooks and Markdown. The work is done in `lists`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from paravent.engine import Game, Values
from paravent.engine.sheets.codec import encode
from paravent.files.documents import LARGEST_FILE
from paravent.files.grids import read_csv, write_grid
from paravent.files.lists import markdown, workbooks
from paravent.files.lists.choices import Choices
from paravent.files.lists.review import review
from paravent.files.lists.sections import Headings, Section, sections_in
from paravent.files.lists.vocabulary import CREATURES, find_table, table_labels, tables
from paravent.files.lists.writing import Cells, creatures_grid, equipment_grid
from paravent.files.names import label_of
from paravent.files.reader import MOST_PROBLEMS
from paravent.files.words import t
from paravent.language import InvalidInputError, Language, Text
from paravent.language.files import BadFileError, decode_text, plain_text, require_size
from paravent.table.commands.house.house_rules import SetRulesCommand, without_a_table
from paravent.table.commands.house.lists import as_listed

__all__ = [
    "CREATURES",
    "Imported",
    "choosing",
    "find_table",
    "read_sections",
    "read_spreadsheet",
    "table_labels",
    "tables",
    "write_creatures",
    "write_equipment",
    "write_workbook",
]


@dataclass(frozen=True)
class Imported:
    lists: Mapping[str, Mapping[str, Values]]
    """By list and by name: rows of the house rules, or creatures' sheets."""
    doubts: tuple[Text, ...] = ()

    @property
    def rows(self) -> dict[str, Values]:
        return {name: row for rows in self.lists.values() for name, row in rows.items()}

    @property
    def creatures(self) -> Mapping[str, Values]:
        return self.lists.get(CREATURES, {})

    @property
    def has_rules(self) -> bool:
        return bool(self.lists.keys() - {CREATURES})

    def command(self, rules: Any) -> SetRulesCommand:
        """Each row takes the place of that of its name, or else comes last."""
        listed = {x: rows for x, rows in as_listed(encode(rules)).items() if x in self.lists}
        changes = {
            x: list(({row["name"]: row for row in listed[x]} | dict(self.lists[x])).values()) for x in listed
        }
        return SetRulesCommand.unsent(changes=changes, based_on=listed)

    def added_to(self, game: Game, rules: Any) -> Any:
        return without_a_table(game, rules, self.command(rules))


def read_sections(game: Game, rules: Any, content: bytes | str, title: str = "") -> list[Section]:
    """The tables in a file, whose contents tell its format, or in pasted text. `title` is the file's name."""
    headings = Headings(game)
    require_size(len(content), LARGEST_FILE)
    if isinstance(content, bytes) and workbooks.is_a_workbook(content):
        grids = workbooks.read_workbook(content)
    else:
        text = decode_text(content, LARGEST_FILE) if isinstance(content, bytes) else plain_text(content)
        grids = (
            markdown.read_markdown(text)
            if markdown.has_a_table(text)
            else read_csv(text, headings.is_heading),
        )
    if not (sections := sections_in(game, rules, grids, headings, title)):
        raise InvalidInputError(t("no-header"))
    return sections


def choosing(sections: Iterable[Section], table: str | None) -> dict[int, Choices]:
    """What saying that a file holds `table` comes to. Of several lists, it picks that one."""
    if not table:
        return {}
    suits = [table in section.likeliest and not section.is_hidden for section in sections]
    return {index: Choices(table=table if x or not any(suits) else "") for index, x in enumerate(suits)}


def read_spreadsheet(
    game: Game,
    rules: Any,
    content: bytes | str,
    table: str | None = None,
    creatures: Iterable[Values] = (),
    title: str = "",
    language: Language = "fr",
) -> Imported:
    """All of it, or all its problems. Unless `table` is given, the headings tell which lists it holds."""
    sections = read_sections(game, rules, content, title)
    found = review(game, rules, sections, creatures, choosing(sections, table), language)
    if problems := found.problems:
        raise BadFileError(problems[:MOST_PROBLEMS])
    if not (rows := found.rows()):
        raise BadFileError([*found.doubts, t("no-rows")][-MOST_PROBLEMS:])
    return Imported(rows, tuple(found.doubts))


def write_equipment(game: Game, rules: Any, table: str, language: Language) -> bytes:
    return write_grid(equipment_grid(game, rules, table, language), language)


def write_creatures(game: Game, models: Iterable[Values], language: Language) -> bytes:
    return write_grid(creatures_grid(game, models, language), language)


def write_workbook(
    game: Game, rules: Any, table: str | None, models: Iterable[Values], language: Language
) -> bytes:
    """With no `table`, a sheet for each list of the house rules."""
    sheets: dict[str, Cells] = {}
    for each in [table] if table else [x for x in tables(game) if x != CREATURES]:
        label = label_of(game, each).render(language)
        name = label if len(label) <= workbooks.LONGEST_SHEET_NAME else each
        is_creatures = each == CREATURES
        sheets[name] = (
            creatures_grid(game, models, language)
            if is_creatures
            else equipment_grid(game, rules, each, language)
        )
    return workbooks.write_workbook(sheets)
