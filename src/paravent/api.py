"""The functions that scripts call. Whatever they refuse, a wrong type included, raises a `ParaventError`."""

from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from numbers import Integral
from typing import TYPE_CHECKING

from paravent.dice import (
    Dice,
    Distribution,
    EnteredDice,
    RandomDice,
    Rolled,
    distribution,
    evaluate_all,
    parse,
)
from paravent.dice.limits import MAX_DICE
from paravent.dice.words import t as dice_words
from paravent.language import InvalidInputError, Messages

if TYPE_CHECKING:
    from paravent.engine import Working
    from paravent.engine.rolls.roll import AnyCheck

t = Messages("api", __file__)


@dataclass(frozen=True)
class Checked:
    """A game's check, rolled."""

    outcome: str
    """`critical_success`, `success`, `failure` or `critical_failure`."""
    margin: int
    total: int | None
    dice: list[int] = field(hash=False)
    """Every face drawn, in order."""
    chance: Fraction
    """That of any success, before the roll."""
    working: "Working" = field(repr=False, compare=False)
    """For the command line to print. Its shape may change."""


def roll(expression: str, *, dice: Iterable[int] | None = None, seed: int | None = None) -> Rolled:
    """Roll a dice expression, or read it from the faces in `dice`."""
    parsed = parse(_string("expression", expression))
    with _source(dice, seed) as source:
        return evaluate_all(parsed, source)


def odds(expression: str) -> Distribution:
    """The exact chance of each total of a dice expression."""
    return distribution(parse(_string("expression", expression)))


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
    return check_values(game, values, options, dice, seed)


def chance(game: str, /, *, options: Mapping[str, object] | None = None, **values: object) -> Fraction:
    """The exact chance that a game's check succeeds."""
    return _built(game, values, options).chance()


def check_values(
    game: str,
    values: Mapping[str, object],
    options: Mapping[str, object] | None,
    dice: Iterable[int] | None,
    seed: int | None,
) -> Checked:
    """`check` for the command line, where a value that someone names `seed` must not become the seed."""
    from paravent.engine.rolls.roll import RecordedDice

    built = _built(game, values, options)
    with _source(dice, seed) as source:
        recorded = RecordedDice(source)
        result = built.read(recorded)
    working = built.explain(recorded.faces)
    return Checked(result.outcome.value, result.margin, result.total, recorded.flat, built.chance(), working)


def _built(game: str, values: Mapping[str, object], options: Mapping[str, object] | None) -> "AnyCheck":
    # A plain roll needs neither the engine nor the games, and starts sooner without them.
    from paravent.engine.registry import find_game

    if not isinstance(options, Mapping | None):
        raise _wrong_type("options", "a-mapping", options)
    for name, value in (*values.items(), ("options", options)):
        _require_quotable(name, value)
    found = find_game(_string("game", game))
    # The reader of options would take `True` for 1. Strings are what the command line gives.
    for name, usual in vars(found.house_rules({})).items():
        if options and type(usual) is int and not isinstance(given := options.get(name, usual), str):
            _integer(name, given)
    return found.bare_check(values, options or {})


@contextmanager
def _source(faces: Iterable[int] | None, seed: int | None) -> Iterator[Dice]:
    if faces is None:
        yield RandomDice(None if seed is None else _integer("seed", seed))
        return
    if seed is not None:
        raise InvalidInputError(dice_words("dice-and-seed"))
    entered = EnteredDice(_faces(faces))
    yield entered
    entered.finish()


def _faces(given: object) -> list[int]:
    if not isinstance(given, Iterable) or isinstance(given, str | bytes | Set | Mapping):
        raise _wrong_type("dice", "a-list-of-faces", given)
    # One more than any roll can use is enough to refuse an endless iterator.
    faces = [_integer(f"dice[{index}]", face) for index, face in enumerate(islice(given, MAX_DICE + 1))]
    _require_quotable("dice", faces)
    return faces


def _string(name: str, given: object) -> str:
    if not isinstance(given, str):
        raise _wrong_type(name, "a-string", given)
    return given


def _integer(name: str, given: object) -> int:
    if isinstance(given, bool) or not isinstance(given, Integral):
        raise _wrong_type(name, "an-integer", given)
    return int(given)


def _require_quotable(name: str, given: object) -> None:
    """Python will not write an integer of thousands of digits, even in the message that refuses it."""
    try:
        str(given)
    except ValueError:
        raise InvalidInputError(t("too-large", name=name)) from None


def _wrong_type(name: str, expected: str, given: object) -> InvalidInputError:
    return InvalidInputError(t("wrong-type", name=name, expected=t(expected), given=type(given).__name__))
