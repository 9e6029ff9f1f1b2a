"""The lists that a game has, and all that a column of each may mean."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from paravent.engine import Among, Distinct, Game, Implication, Notation
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.naming import named_lists
from paravent.engine.sheets.proofreading import proposed
from paravent.engine.sheets.schema import Name
from paravent.files.cells import leading_fields
from paravent.files.names import Names, field_names, key_of, label_of, paths, spellings
from paravent.files.words import t
from paravent.language import LANGUAGES, InvalidInputError, Text, slip_for
from paravent.language.catalogue import exists

CREATURES = "creatures"
NAME = "name"
DESCRIPTION = "(description)"
"""The cell is the row's description, whatever the field is called."""
KEPT = "(kept)"
"""The cell joins the description, after its heading."""
SKIPPED = "(skipped)"
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_IN_A_UNIT = re.compile(r"\s(?:en|in)\s(\S+)\s*$")
_OF_A_THING = re.compile(r"(?:nom (?:de la|de l|du|des|de|d)|name of the) (.+)|(.+) name")


@dataclass(frozen=True)
class Named:
    """The column that creatures have beside their sheet's."""

    name: Name


def tables(game: Game) -> dict[str, tuple[Any, ...]]:
    """What a spreadsheet can hold, each with the dataclasses that give its columns."""
    named: dict[str, tuple[Any, ...]] = {x: (row,) for x, row in named_lists(game.rules_type).items()}
    return named | {CREATURES: (Named, *game.sheet_types)}


def table_labels(game: Game) -> dict[str, Text]:
    return {table: label_of(game, table) for table in tables(game)}


def find_table(game: Game, typed: str) -> str:
    names = Names.of({table: spellings(table, label) for table, label in table_labels(game).items()})
    if (table := names.get(typed)) is None:
        raise InvalidInputError(names.unknown(typed))
    return str(table)


def description_field(shape: Any) -> str | None:
    return next((x for x, hint in field_hints(shape).items() if "paragraphs" in allowed(hint).marks), None)


def singular(words: str) -> str:
    """The same for `Dégâts` and `dégât`."""
    return re.sub(r"(?<=\w\w)[sx]\b", "", key_of(words))


@cache
def listed_words(game: Game, message: str) -> tuple[str, ...]:
    """Those between the commas of a message, the game's first, in every language."""
    texts = (text for text in (game.messages(message), t(message)) if exists(text))
    return tuple(word.strip() for text in texts for x in LANGUAGES for word in text.render(x).split(","))


def unit_in(heading: str) -> tuple[str, str]:
    """`Prix ($)` and `Portée en km`, as a heading and its unit."""
    unit = _BRACKETS.search(heading) or _IN_A_UNIT.search(heading)
    return (
        (heading.replace(unit[0], " "), re.sub(r"^(?:en|in) ", "", unit[1].strip()))
        if unit
        else (heading, "")
    )


class Vocabulary:
    """A meaning is a dotted field, a notation's name, or one of the three above."""

    def __init__(self, game: Game, table: str) -> None:
        self.game, self.table, self.shapes = game, table, tables(game)[table]
        self.hints = {".".join(path): hint for shape in self.shapes for path, hint in paths(shape)}
        own = [x for x in game.columns if any(issubclass(shape, x.shape) for shape in self.shapes)]
        self.notations = {x.name: x for x in reversed(own) if isinstance(x, Notation)}
        self.implications = [x for x in own if isinstance(x, Implication)]
        self._descriptions = set(filter(None, map(description_field, self.shapes)))
        self._fields = field_names(game, *self.shapes)
        self._list_names = set(map(singular, (table, *self._titles(table), *self._headings(NAME))))
        self._others: dict[str, str] = {}
        for meaning in self.meanings:
            for heading in self._headings(meaning.strip("()").rpartition(".")[2]):
                self._others.setdefault(singular(heading), meaning)
        for meaning in (x for x in self.meanings if x in self.hints):
            for heading in self._titles(meaning.rpartition(".")[2]):
                self._others.setdefault(singular(unit_in(heading)[0]), meaning)

    @property
    def meanings(self) -> list[str]:
        """Those that a GM may give a column."""
        leaves = (x for x, hint in self.hints.items() if not allowed(hint).group or x in self.notations)
        fields = [x for x in leaves if x not in self._descriptions and x != NAME]
        columns = [x for x in self.notations if x not in self.hints]
        return [NAME, *columns, *fields, *([DESCRIPTION, KEPT] if self._descriptions else []), SKIPPED]

    def label(self, meaning: str) -> Text:
        if meaning.startswith("("):
            return t(f"meaning-{meaning.strip('()')}")
        field, _, item = meaning.partition(":")
        if field not in self.hints:
            own = self.game.messages(f"list-column-{field}")
            return own if exists(own) else label_of(self.game, field)
        *outer, inner = (label_of(self.game, step) for step in field.split("."))
        if item:
            return t("column-within", outer=inner, inner=self.game.messages.term(item))
        return t("column-within", outer=outer[-1], inner=inner) if outer else inner

    def exact(self, heading: str) -> str | None:
        """By a field's own key or label."""
        dotted = ".".join(self._fields.get(heading) or ())
        return DESCRIPTION if dotted in self._descriptions else dotted or None

    def usual(self, heading: str) -> str | None:
        """By any heading that books give it, with or without a unit."""
        bare = unit_in(heading)[0]
        return self.exact(heading) or self._other(heading) or self.exact(bare) or self._other(bare)

    def slip(self, heading: str) -> str | None:
        meant = slip_for(singular(unit_in(heading)[0]), self._others)
        return self._others[meant] if meant else None

    def names_rows(self, heading: str) -> bool:
        """As `Arme` does over a column of weapons, or `Nom de l'arme`."""
        key = key_of(unit_in(heading)[0])
        thing = _OF_A_THING.fullmatch(key)
        return (
            self.exact(heading) == NAME
            or singular(thing[1] or thing[2] if thing else key) in self._list_names
        )

    def is_own_word(self, heading: str) -> bool:
        """One that names the rows of this list, and not those of any list."""
        is_shared = singular(heading) in map(singular, listed_words(self.game, "also-called-name"))
        return self.names_rows(heading) and self.exact(heading) != NAME and not is_shared

    def is_about(self, heading: str, column: str) -> bool:
        return singular(unit_in(heading)[0]) in map(singular, self._headings(column))

    def scored_rows(self, rules: Any) -> dict[str, str]:
        """A bestiary may have a column for each skill: by its heading, a meaning like `skills:Bagarre`."""
        return {
            singular(name): f"{field}:{name}"
            for field, mark in reversed(list(self._scored_lists()))
            for name in proposed(rules, mark)
        }

    def _scored_lists(self) -> Iterator[tuple[str, Among]]:
        for field, hint in self.hints.items():
            row = allowed(hint).row and allowed(allowed(hint).row).group
            first, number = leading_fields(row) if row else ("", None)
            mark = allowed(field_hints(row)[first]).mark(Among) if number else None
            if mark and (mark.open or allowed(hint).mark(Distinct)):
                yield field, mark

    def _other(self, heading: str) -> str | None:
        return self._others.get(singular(heading))

    def _titles(self, name: str) -> list[str]:
        return spellings(name, label_of(self.game, name))

    def _headings(self, name: str) -> tuple[str, ...]:
        messages = (f"also-called-{self.table}-{name}", f"also-called-{name}")
        return tuple(word for message in messages for word in listed_words(self.game, message))


@cache
def vocabularies(game: Game) -> Mapping[str, Vocabulary]:
    return {table: Vocabulary(game, table) for table in tables(game)}
