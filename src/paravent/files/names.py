"""Every name that a field or a choice goes by: its key, and its label in each language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from itertools import product
from typing import Any

from paravent.engine import Game
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.files.words import t
from paravent.language import LANGUAGES, Text, fold, nearest
from paravent.language.catalogue import exists
from paravent.language.keys import option_name
from paravent.table.differences.labels import field_label, step_label, value_label

Path = tuple[str, ...]
LONGEST_QUOTE = 80


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """What is left of a name without its case, accents and punctuation. A number keeps its sign."""
    return " ".join(re.findall(r"(?:(?<!\w)[+−-](?=\d))?[^\W_]+", fold(name)))


def spellings(name: str, label: Text) -> list[str]:
    return [name, *(label.render(language) for language in LANGUAGES if exists(label, language))]


def paths(shape: Any) -> Iterator[tuple[Path, Any]]:
    """Each field of a dataclass with its hint, and those of the groups within it."""
    for name, hint in field_hints(shape).items():
        yield (name,), hint
        if group := allowed(hint).group:
            yield from (((name, *path), inner) for path, inner in paths(group))


class Names:
    """The first claim to a spelling stands."""

    def __init__(self, label: Callable[[Any], Text] | None = None) -> None:
        self._label = label
        self._meanings: dict[str, Any] = {}
        self._spellings: list[str] = []

    def add(self, spelling: str, meaning: object) -> None:
        if key_of(spelling) and key_of(spelling) not in self._meanings:
            self._meanings[key_of(spelling)] = meaning
            self._spellings.append(spelling)

    def get(self, typed: str) -> Any:
        return self._meanings.get(key_of(typed))

    def unknown(self, typed: str) -> Text:
        typed = typed[:LONGEST_QUOTE]
        if guess := nearest(typed, self._spellings):
            return t("misspelt", name=typed, guess=guess)
        keys = {self.get(each): each for each in reversed(self._spellings)}
        known = sorted({key: meaning for meaning, key in keys.items() if "." not in key}.items())
        shown = (option_name(self._label(meaning), key) if self._label else key for key, meaning in known)
        return t("unknown", name=typed, known=tuple(shown))

    @classmethod
    def of(cls, meanings: Mapping[Any, list[str]], label: Callable[[Any], Text] | None = None) -> "Names":
        """Each meaning's first spelling comes before any other's second."""
        names = cls(label)
        for meaning, (first, *_) in meanings.items():
            names.add(first, meaning)
        for meaning, others in meanings.items():
            for spelling in others:
                names.add(spelling, meaning)
        return names


class RowNames:
    """The rows of a list, by their name in either language."""

    def __init__(self, game: Game, listed: Iterable[str]) -> None:
        term = game.messages.term
        self._listed = {name: [name, *(term(name).render(x) for x in LANGUAGES)] for name in listed}
        self._names = Names.of(self._listed)

    def get(self, typed: str) -> str | None:
        found: str | None = typed if typed in self._listed else self._names.get(typed)
        return found


@cache
def field_names(game: Game, *shapes: Any) -> Names:
    """A nested field is `scores.genie`, or `genie` alone for the first field of that name."""
    every_path = sorted((path for shape in shapes for path, _ in paths(shape)), key=len)
    steps = {path: [_step_spellings(game, step) for step in path] for path in every_path}
    dotted = {path: [".".join(x) for x in product(*each)] for path, each in steps.items()}
    names = Names.of(dotted, lambda path: step_label(game, path[-1]))
    for path, each in steps.items():
        for spelling in each[-1]:
            names.add(spelling, path)
    return names


def label_of(game: Game, name: str) -> Text:
    own = field_label(game, name)
    return own if exists(own) else t(f"field-{name}")


def _step_spellings(game: Game, name: str) -> list[str]:
    return spellings(name, label_of(game, name))


@cache
def choice_names(game: Game, choices: tuple[str | int, ...]) -> Names:
    label = partial(value_label, game)
    return Names.of({x: spellings(x, label(x)) for x in choices if isinstance(x, str)}, label)
