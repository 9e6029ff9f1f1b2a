"""What a character can do, as the table sees it: a rule, and the form that it is told its values through."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from paravent.engine.actions.forms import Form, Values
from paravent.engine.world.frozen import AnyCharacter, AnyWorld
from paravent.language import Text

CHECK = "check"
"""The action that every game has."""

FormMaker = Callable[[AnyWorld, AnyCharacter, Values], Form]
"""Also given what has been filled in so far, unchecked, so that one field can follow another."""


def no_form(world: AnyWorld, actor: AnyCharacter, given: Values) -> Form:
    return ()


class Timing(Enum):
    ANY = auto()
    FIGHT = auto()
    """For someone in the fight, at any moment of it."""
    TURN = auto()
    """For a fighter whose turn it is. The table checks that, so the rule need not."""


@dataclass(frozen=True)
class Action:
    id: str
    label: Text
    rule: Callable[..., AnyWorld]
    """Called as `rule(play, world, actor, **values)`, with a value for each field of the form."""
    form: FormMaker = no_form
    gm_only: bool = False
    secret: bool = False
    """Whether players see nothing of it, unless the command says otherwise or the GM reveals it."""
    timing: Timing = Timing.ANY
    collective: bool = False
    """Whether it is about several characters alike, so that its card bears nobody's name."""
    declares: bool = False
    """Whether it is an order that the end of the round carries out. A foe's is the GM's secret until then."""
    provides: bool | Callable[[Values], bool] = False
    """Whether it gives money or gear for nothing, which a table may keep for its GM."""

    def is_a_gift(self, values: Values) -> bool:
        return self.provides(values) if callable(self.provides) else self.provides


@dataclass(frozen=True)
class Offer:
    """A button. It acts in one tap, unless it `opens_form` or a value is missing."""

    action: str
    label: Text
    values: Values = field(default_factory=dict)
    detail: Text | None = None
    opens_form: bool = False
    shows_chance: bool = True
    """Not where the first check is only part of what it takes."""
    urgent: bool = False
    """Whether it also has a place beside the usual checks, as first aid does."""
