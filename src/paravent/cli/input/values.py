"""Reads what was typed after a command or a flag."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from paravent.cli.commands import Command
from paravent.cli.input.parsing import UsageError, unknown_flag
from paravent.cli.words import t
from paravent.language import InvalidInputError, fold

if TYPE_CHECKING:
    from paravent.engine import Game

_FRENCH_BOOLEANS = {"oui": "true", "vrai": "true", "non": "false", "faux": "false"}
_LONGEST_QUOTE = 80
_FACES = re.compile(r"[-−,;\d]*[,;\d]")
# How percentile dice show their highest face.
_HUNDRED = ("00", "000")


def read_formula(words: Sequence[str], command: Command) -> str:
    """A formula may start with a minus, so cyclopts leaves unknown flags among its words."""
    for word in words:
        if re.match(r"--[a-zA-Z]{2}", word):
            raise UsageError(unknown_flag(word, command))
    return " ".join(words)


def read_game(name: str | None) -> "Game":
    from paravent.engine.registry import all_games, find_game

    if name is None:
        raise UsageError(t("missing-game", known=tuple(game.id for game in all_games())))
    return find_game(name)


def read_action(typed: str | None, *known: str) -> str:
    """The word that follows a command which does several things."""
    from paravent.engine.actions.forms import unknown_name

    if typed is None:
        raise UsageError(t("missing-action", known=known))
    if typed not in known:
        raise UsageError(unknown_name(typed, known))
    return typed


def refuse_unused(*words: str | None) -> None:
    if unused := " ".join(filter(None, words)):
        raise UsageError(t("unexpected-words", words=unused[:_LONGEST_QUOTE]))


def read_integer(flag: str, typed: str | None) -> int | None:
    if typed is None:
        return None
    if (number := _integer(typed)) is None:
        raise InvalidInputError(t("not-an-integer", flag=flag, given=typed[:_LONGEST_QUOTE]))
    return number


def join_faces(words: Sequence[str]) -> list[str]:
    """Makes one word of the faces in `--dice 2 3 4` or `--dice 2, 3, 4`, which the shell has split."""
    if "--dice" not in words:
        return list(words)
    start = words.index("--dice") + 1
    faces = list(takewhile(lambda word: not word.startswith("--"), words[start:]))
    if not faces or not all(map(_FACES.fullmatch, faces)):
        return list(words)
    return [*words[:start], " ".join(faces), *words[start + len(faces) :]]


def read_faces(typed: str | None) -> list[int] | None:
    if typed is None:
        return None
    faces = []
    for position, piece in enumerate(re.split(r"\s*[,;]\s*|\s+", typed.strip()) if typed.strip() else (), 1):
        if (face := _integer(piece)) is None:
            raise InvalidInputError(t("not-a-face", position=position, given=piece[:_LONGEST_QUOTE]))
        faces.append(100 if _plain(piece) in _HUNDRED else face)
    return faces


def read_pairs(words: Iterable[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for word in words:
        name, _, value = (part.strip() for part in word.partition("="))
        if not name or not value:
            raise UsageError(t("not-a-pair", given=word[:_LONGEST_QUOTE]))
        if name in pairs:
            raise UsageError(t("repeated", name=name[:_LONGEST_QUOTE]))
        pairs[name] = value
    return pairs


def read_options(words: Iterable[str]) -> dict[str, str]:
    """A game's options take the same spellings of numbers, yes and no as its checks do."""
    return {
        name: _FRENCH_BOOLEANS.get(fold(value), _plain(value)) for name, value in read_pairs(words).items()
    }


def _integer(typed: str) -> int | None:
    return int(_plain(typed)) if re.fullmatch(r"[+-]?[0-9]{1,1000}", _plain(typed)) else None


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).replace("−", "-").strip()
