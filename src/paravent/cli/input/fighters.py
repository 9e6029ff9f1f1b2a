"""Reads the sides of a fight, and the rules that it is fought under."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from paravent.cli.input.disk import Disk, naming
from paravent.cli.input.parsing import UsageError
from paravent.cli.input.values import read_options
from paravent.cli.words import t
from paravent.engine import Game, Id, Tactics, Values
from paravent.engine.actions.forms import unknown_name
from paravent.engine.fight.headcount import Roster
from paravent.engine.world.frozen import AnyCharacter
from paravent.files.characters import from_model, read_character
from paravent.files.defaults import differences
from paravent.files.documents import require_game
from paravent.forecast.matchup import Matchup, require_size
from paravent.language import Text, fold


@dataclass(frozen=True)
class Group:
    name: str | Text
    character: AnyCharacter
    count: int


Side = Sequence[Group]


def read_house_rules(game: Game, file: str | None, options: Sequence[str]) -> Any:
    return game.house_rules(
        {**differences(Disk().rules(game, file), game.rules_type()), **read_options(options)}
    )


def read_side(game: Game, rules: Any, models: Mapping[str, Values], typed: str) -> Side:
    roster = Roster(game, models)
    return [_group(game, rules, models, roster, name, count) for name, count in _counted(roster, typed)]


def _counted(roster: Roster, typed: str) -> Iterator[tuple[str, int]]:
    """A file's name may look like a list, as `2 gardes.toml` does."""
    parts = [typed] if Path(typed).is_file() else [part.strip() for part in typed.split(",")]
    for part in list(filter(None, parts)) or [""]:
        yield from [(part, 1)] if Path(part).is_file() else roster.counted(part)


def _group(
    game: Game, rules: Any, models: Mapping[str, Values], roster: Roster, name: str, count: int
) -> Group:
    if name not in models and (name.lower().endswith(".toml") or Path(name).is_file()):
        document = Disk().document(name)
        with naming(name):
            require_game(document.game, game)
            found = read_character(document, rules)
        return Group(found.name, found.character, count)
    found = from_model(game, models[roster.find(name)], "foe")
    return Group(game.messages.term(found.name), found.character, count)


def read_tactics(typed: Sequence[str], sides: int) -> list[Tactics]:
    """One for all the sides, or one for each."""
    names = [fold(name) for each in typed for name in each.split(",")] or [Tactics.SENSIBLE]
    for name in names:
        if name not in tuple(Tactics):
            raise UsageError(unknown_name(name, [each.value for each in Tactics]))
    if len(names) not in (1, sides):
        raise UsageError(t("tactics-count", given=len(names), sides=sides))
    return list(map(Tactics, names * (sides // len(names))))


def members(side: Side, number: int) -> Iterator[tuple[Id, str | Text, AnyCharacter]]:
    """Each fighter's id, name and character."""
    for place, group in enumerate(side):
        for copy in range(1, group.count + 1):
            name = t("numbered", name=group.name, number=copy) if group.count > 1 else group.name
            yield f"{number}-{place}-{copy}", name, group.character


def matchup_of(game: Game, rules: Any, sides: Sequence[Side], tactics: Sequence[Tactics]) -> Matchup:
    require_size(sum(group.count for side in sides for group in side))
    cast = [
        [replace(character, id=id) for id, _, character in members(side, number)]
        for number, side in enumerate(sides)
    ]
    return Matchup.between(game, rules, cast, tactics)


def roll_call(side: Side) -> tuple[str | Text, ...]:
    return tuple(t("times", name=x.name, count=x.count) if x.count > 1 else x.name for x in side)
