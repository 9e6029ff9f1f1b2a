"""The functions that scripts call."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING

from paravent.dice.sources import Dice, EnteredDice, RandomDice
from paravent.dice.words import t
from paravent.language import InvalidInputError

if TYPE_CHECKING:
    from paravent.dice import Distribution, Rolled
    from paravent.engine import Working


@dataclass(frozen=True)
class Checked:
    """A game's check, rolled."""

    outcome: str
    """`critical_success`, `success`, `failure` or `critical_failure`."""
    margin: int
    total: int | None
    dice: list[int]
    """Every face drawn, in order."""
    chance: Fraction
    """That of any success, before the roll."""
    _working: "Working" = field(repr=False, compare=False)


def roll(expression: str, *, dice: Iterable[int] | None = None, seed: int | None = None) -> "Rolled":
    """Roll a dice expression, or read it from the faces in `dice`."""
    from paravent.dice import evaluate, parse

    parsed = parse(expression)
    with _source(dice, seed) as source:
        return evaluate(parsed, source)


def odds(expression: str) -> "Distribution":
    """The exact chance of each total of a dice expression."""
    from paravent.dice import distribution, parse

    return distribution(parse(expression))


def check(
    game: str,
    /,
    *,
    dice: Iterable[int] | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    **values: object,
) -> Checked:
    """Roll a game's check from plain numbers, or read it from the faces in `dice`."""
    return check_values(game, values, options or {}, dice, seed)


def check_values(
    game: str,
    values: Mapping[str, object],
    options: Mapping[str, object],
    dice: Iterable[int] | None,
    seed: int | None,
) -> Checked:
    from paravent.engine.registry import find_game
    from paravent.engine.rolls import RecordedDice

    built = find_game(game).bare_check(values, options)
    with _source(dice, seed) as source:
        recorded = RecordedDice(source)
        result = built.read(recorded)
    working = built.explain(recorded.faces)
    return Checked(result.outcome.value, result.margin, result.total, recorded.flat, built.chance(), working)


def chance(game: str, /, *, options: Mapping[str, object] | None = None, **values: object) -> Fraction:
    """The exact chance that a game's check succeeds."""
    from paravent.engine.registry import find_game

    return find_game(game).bare_check(values, options or {}).chance()


@contextmanager
def _source(faces: Iterable[int] | None, seed: int | None) -> Iterator[Dice]:
    if faces is None:
        yield RandomDice(seed)
        return
    if seed is not None:
        raise InvalidInputError(t("dice-and-seed"))
    entered = EnteredDice(faces)
    yield entered
    entered.finish()
