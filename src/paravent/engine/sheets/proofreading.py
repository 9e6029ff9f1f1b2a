"""What is done to a sheet or to house rules when someone types them, and never when a table is opened."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from paravent.engine.actions.forms import Values
from paravent.engine.game import Game
from paravent.engine.sheets.catalogues import offered, repeated
from paravent.engine.sheets.codec import InvalidDataError
from paravent.engine.sheets.hints import Allowed, Path, parts_of, with_texts
from paravent.engine.sheets.naming import names_in, past_renames, row_label, sheet_type, with_names
from paravent.engine.sheets.schema import MOST_ROWS, Among, Distinct, Suggest
from paravent.engine.words import t
from paravent.engine.world.frozen import AnyCharacter, Id
from paravent.language import Text, clean_line, clean_paragraphs, fold, nearest, slip_for

_MOST_GUESSES = 50


@dataclass(frozen=True)
class Doubt:
    """A name that no list has."""

    name: str
    guess: str | None
    may_be_meant: bool
    """Its field takes names of one's own, and it is no slip for a listed one."""

    @property
    def text(self) -> Text:
        if self.guess:
            return t("unlisted-name-near", name=self.name, guess=self.guess)
        return t("unlisted-name", name=self.name)

    def mended(self, typed: str) -> str:
        """The field's text with the guess, which may be one name of several."""
        return clean_line(typed).replace(self.name, self.guess or self.name)


@dataclass(frozen=True)
class Proof:
    data: Any
    """With clean text, and the listed spelling of each name."""
    doubts: Mapping[str, Doubt]
    """By dotted place, as are the faults."""
    faults: Mapping[str, Text]

    @property
    def warnings(self) -> list[Text]:
        return list(dict.fromkeys(x.text for x in self.doubts.values() if not x.may_be_meant))

    def accepted(self) -> Any:
        if self.faults:
            raise InvalidDataError(self.faults)
        return self.data


def proofread(
    rules: Any, hint: Any, data: object, place: str = "", before: object = None, most: int = MOST_ROWS
) -> Proof:
    """What `before` already held is left alone, so that an old fault never blocks a new change.

    With no `rules`, names are not looked up.
    """
    old_parts = list(parts_of(hint, before))
    old_texts = {(_field(path), value) for path, _, value in old_parts if isinstance(value, str)}
    old_twins = {(_field(path), fold(x)) for path, shape, rows in old_parts for x in twins(shape, rows)}
    old_lengths = {_field(path): len(rows) for path, _, rows in old_parts if isinstance(rows, list)}
    for path, _, rows in parts_of(hint, data):
        if isinstance(rows, list | tuple) and len(rows) > max(most, old_lengths.get(_field(path), 0)):
            return Proof(data, {}, {_dotted(place, path): t("problem-too-many", limit=most)})
    doubts: dict[str, Doubt] = {}

    def read(path: Path, shape: Allowed, typed: str) -> str:
        if (_field(path), typed) in old_texts:
            return typed
        text = clean_paragraphs(typed) if "paragraphs" in shape.marks else clean_line(typed)
        if rules is None or (mark := among(shape)) is None:
            return text
        text = with_names(mark, text, lambda name: listed_name(rules, mark, name) or name)
        for name in names_in(mark, text):
            if not listed_name(rules, mark, name):
                doubts[_dotted(place, path)] = doubt_about(rules, mark, name, len(doubts) < _MOST_GUESSES)
        return text

    cleaned = with_texts(hint, data, read)
    faults = {
        _dotted(place, path): t("problem-twice", name=name)
        for path, shape, rows in parts_of(hint, cleaned)
        for name in twins(shape, rows)
        if (_field(path), fold(name)) not in old_twins
    }
    return Proof(cleaned, doubts, faults)


def typed_character(
    game: Game, rules: Any, character_id: Id, sheet: Values, vitals: Values | None = None
) -> tuple[AnyCharacter, list[Text]]:
    """The character that someone typed or imported, and a warning for each name that no list has."""
    ink = proofread(rules, sheet_type(game, sheet), sheet, "sheet")
    pencil = proofread(rules, game.vitals_type, vitals or {}, "vitals")
    character = game.character(character_id, ink.accepted(), pencil.accepted())
    return character, list(dict.fromkeys(ink.warnings + pencil.warnings))


def among(shape: Allowed) -> Among | None:
    """The names that a field expects. Mere suggestions are those of no list, and leave it open."""
    suggest = shape.mark(Suggest)
    return shape.mark(Among) or (Among((), also=suggest.names, open=True) if suggest else None)


def proposed(rules: Any, mark: Among) -> list[str]:
    return [*map(str, mark.also()), *(row.name for table in mark.tables for row in offered(rules, table))]


def listed_name(rules: Any, mark: Among, typed: str) -> str | None:
    """As this table writes it. A row that it renamed still answers to its first name."""
    found = _spellings(rules, mark).get(fold(typed))
    return found or (mark.resolve(rules, typed) if mark.resolve and typed else None)


@lru_cache(maxsize=32)
def _spellings(rules: Any, mark: Among) -> dict[str, str]:
    former = {fold(was): now for x in mark.tables for was, now in past_renames(rules).get(x, {}).items()}
    listed = [*map(str, mark.also()), *(row.name for table in mark.tables for row in getattr(rules, table))]
    return former | {fold(name): name for name in listed}


def doubt_about(rules: Any, mark: Among, name: str, with_guess: bool = True) -> Doubt:
    name, names = name[:80], proposed(rules, mark) if with_guess else []
    slip = slip_for(name, names)
    return Doubt(name, slip or nearest(name, names), may_be_meant=mark.open and not slip)


def twins(shape: Allowed, rows: object) -> Iterator[str]:
    if shape.mark(Distinct) and isinstance(rows, list | tuple):
        yield from repeated(filter(None, map(row_label, rows)))


def _field(path: Path) -> Path:
    return tuple(step for step in path if isinstance(step, str))


def _dotted(place: str, path: Path) -> str:
    return ".".join(map(str, (place, *path) if place else path))
