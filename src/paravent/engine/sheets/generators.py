"""Characters made on the spot for the GM, and sheets carried over from another game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from paravent.engine.actions.forms import Form, Values
from paravent.language import Text


@dataclass(frozen=True)
class Generated:
    name: Text
    sheet: Any


@dataclass(frozen=True)
class Generator:
    id: str
    label: Text
    form: Callable[[Any, Values], Form]
    """Takes the house rules and the values so far. Every field has a default."""
    make: Callable[..., Sequence[Generated]]
    """Called as `make(random, rules, **values)`. The first takes the name that the GM typed, if any."""


@dataclass(frozen=True)
class Conversion:
    source: str
    """The id of the game that the sheet comes from."""
    form: Callable[[Any, Any], Form]
    """Takes the house rules and that sheet. Every field has a default."""
    convert: Callable[..., Any]
    """Called as `convert(rules, sheet, **values)`."""
