"""A game's library as one TOML file, to give to a friend."""

from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit

from paravent.engine import Game, Values, common
from paravent.engine.powers.rows import Known
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.hints import field_hints
from paravent.engine.sheets.naming import sheet_type
from paravent.engine.sheets.schema import MOST_LISTED
from paravent.files.characters import read_character, read_name
from paravent.files.documents import Document, read_document, require_game, toml_table, write_document
from paravent.files.house_rules import read_rules
from paravent.files.names import Names, spellings
from paravent.files.reader import Place, Reader
from paravent.files.words import t
from paravent.language import InvalidInputError, fold
from paravent.language.files import decode_text
from paravent.table.commands.house.house_rules import SetRulesCommand
from paravent.table.differences.labels import field_label
from paravent.table.library.stock import FOES, contents, lists_of

LARGEST_LIBRARY = 10_000_000
_TITLE = "library"


def write_library(game: Game, entries: Mapping[str, Sequence[Values]]) -> bytes:
    rows = {listed: rows for listed, rows in entries.items() if listed != FOES and rows}
    parts = [write_document(game, {}, {_TITLE: (game.rules_type, rows)})]
    for foe in entries[FOES]:
        name, sheet = (
            toml_table(Known, {"name": foe["name"]}),
            toml_table(sheet_type(game, foe["sheet"]), foe["sheet"]),
        )
        parts.append(
            f"[[{_TITLE}.{FOES}]]\n{tomlkit.dumps(name)}[{_TITLE}.{FOES}.sheet]\n{tomlkit.dumps(sheet)}"
        )
    content = "\n".join(parts).encode()
    check_library_size(len(content))
    return content


def check_library_size(size: int, refusal: type[InvalidInputError] = InvalidInputError) -> None:
    if size > LARGEST_LIBRARY:
        raise refusal(t("library-too-large", megabytes=LARGEST_LIBRARY // 1_000_000))


def read_library(content: bytes, game: Game | None = None) -> tuple[Game, Mapping[str, Sequence[Values]]]:
    """Its game, and its entries by list. A character's file gives one foe, and house rules their rows."""
    check_library_size(len(content))
    document = read_document(decode_text(content, LARGEST_LIBRARY))
    require_game(document.game, game or document.game)
    if document.get(_TITLE) is None and document.get("sheet") is not None:
        found = read_character(document, None)
        return document.game, {FOES: [{"name": found.name, "sheet": encode(found.character.sheet)}]}
    if document.get(_TITLE) is None and document.get("rules") is not None:
        return document.game, contents(document.game, read_rules(document))
    if not isinstance(document.get(_TITLE), Mapping):
        raise InvalidInputError(t("not-a-library"))
    return document.game, _entries(document)


def adding(game: Game, rules: Any, wanted: Any) -> SetRulesCommand:
    """House rules give a library their rows, and take none of its own away."""
    rows = {listed: found for listed, found in contents(game, wanted).items() if found}
    names = {listed: {fold(row["name"]) for row in found} for listed, found in rows.items()}
    replaced = {x: [encode(row) for row in offered(rules, x) if fold(row.name) in names[x]] for x in rows}
    return SetRulesCommand.unsent(changes=rows, based_on=replaced)


def _entries(document: Document) -> dict[str, list[Values]]:
    game, shapes = document.game, lists_of(document.game)
    reader = Reader(game, most_rows=MOST_LISTED, lines=document.lines_of_rows())
    lists = Names.of({listed: spellings(listed, field_label(game, listed)) for listed in shapes})
    found: dict[str, list[Values]] = {}
    for typed, rows in document.parts(reader, _TITLE)[_TITLE].items():
        place, listed = Place() / _TITLE / typed, lists.get(typed)
        if listed is None:
            reader.refuse(Place() / _TITLE, lists.unknown(typed))
        elif listed in found:
            reader.refuse(place, t("given-twice"))
        elif listed == FOES:
            found[listed] = _foes(reader, rows, place)
        else:
            found[listed] = reader.value(field_hints(game.rules_type)[listed], rows, place)
    reader.finish()
    return found


def _foes(reader: Reader, given: Any, place: Place) -> list[Values]:
    if not isinstance(given, list) or not all(isinstance(each, Mapping) for each in given):
        reader.refuse(place, t("not-a-list"))
        return []
    if len(given) > MOST_LISTED:
        reader.refuse(place, common("problem-too-many", limit=MOST_LISTED))
        return []
    foes: list[Values] = []
    for number, typed in enumerate(given, 1):
        at = reader.place_of(typed, place / number)
        parts = Document(reader.game, typed).parts(reader, "name", "sheet")
        name = read_name(reader, parts.get("name"), at / "name")
        if isinstance(parts.get("sheet"), Mapping):
            foes.append({"name": name, "sheet": reader.sheet(parts["sheet"].items(), at / "sheet")})
        else:
            reader.refuse(at, t("no-table", name="sheet"))
    return foes
