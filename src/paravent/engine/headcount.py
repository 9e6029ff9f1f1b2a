"""Reads a list of fighters as a GM would type it: `3 loups, 1 ours`, or `loup*3,ours`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from paravent.engine.forms import Values, unknown_name
from paravent.engine.game import Game
from paravent.engine.schema import Line, between
from paravent.engine.words import t
from paravent.language import LANGUAGES, InvalidInputError, fold

MOST_OF_A_KIND = 100

_SEPARATOR = re.compile(r"[,;+\n]|\s(?:et|and|&)\s", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,9})(?:\s*[*×]|x\s|\sx\s)?\s*(?P<name>\D.*)")
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?:\s*[*×]|\sx)\s*(?P<count>\d{1,9})")
_SPELLED = (
    "un une a an one",
    "deux two",
    "trois three",
    "quatre four",
    "cinq five",
    "six",
    "sept seven",
    "huit eight",
    "neuf nine",
    "dix ten",
)
_NUMBERS = {word: number for number, words in enumerate(_SPELLED, 1) for word in words.split()}
_PLURAL_ENDINGS = {"aux": "al", "ves": "f", "men": "man", "ies": "ie", "y": "ie", "s": "", "x": ""}


@dataclass(frozen=True)
class Group:
    model: Line
    count: Annotated[int, between(1, MOST_OF_A_KIND)] = 1


def counted_names(typed: str) -> list[tuple[str, int]]:
    parts = [part.strip() for part in _SEPARATOR.split(typed) if part.strip()]
    if not parts:
        raise InvalidInputError(t("nobody-listed"))
    return list(map(_counted, parts))


def _counted(part: str) -> tuple[str, int]:
    first, _, rest = part.partition(" ")
    if match := _COUNT_LAST.fullmatch(part) or _COUNT_FIRST.fullmatch(part):
        name, count = match["name"], int(match["count"])
    else:
        name, count = (rest, _NUMBERS[fold(first)]) if rest and fold(first) in _NUMBERS else (part, 1)
    if not 1 <= count <= MOST_OF_A_KIND:
        raise InvalidInputError(t("bad-headcount", given=part[:80], most=MOST_OF_A_KIND))
    return name.strip(), count


def find_model(game: Game, models: Mapping[str, Values], typed: str) -> str:
    """The id of the sheet that `typed` names: by id, by name in either language, or by how it starts."""
    if typed in models:
        return typed
    names = {
        id: {_singular(id), *(_singular(game.messages.term(model["name"]).render(x)) for x in LANGUAGES)}
        for id, model in models.items()
    }
    wanted = _singular(typed)
    exact = [id for id in names if wanted in names[id]]
    close = exact[-1:] or [id for id in names if any(f" {wanted}" in f" {name}" for name in names[id])]
    if len(close) == 1 and wanted:
        return close[0]
    if close and wanted:
        candidates = tuple(game.messages.term(models[id]["name"]) for id in close)
        raise InvalidInputError(t("ambiguous-name", name=typed[:80], candidates=candidates))
    raise InvalidInputError(unknown_name(typed, list(models)))


def _singular(name: str) -> str:
    def stem(word: str) -> str:
        ending = next((ending for ending in _PLURAL_ENDINGS if word.endswith(ending)), "")
        return word.removesuffix(ending) + _PLURAL_ENDINGS.get(ending, "") if len(word) > 2 else word

    return " ".join(map(stem, re.findall(r"\w+", fold(name))))


def read_groups(game: Game, models: Mapping[str, Values], typed: str) -> tuple[Group, ...]:
    return tuple(Group(find_model(game, models, name), count) for name, count in counted_names(typed))
