"""What a character can do, as the table sees it: a rule, the form that fills it in, and its buttons."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Literal

from paravent.engine.actions.forms import Field, Form, Values
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.language import Text

CHECK = "check"
"""The action that every game has."""

Topic = Literal["health", "growth"]
FormMaker = Callable[[AnyScene, Any, Values], Form]
"""Also given what has been filled in so far, unchecked, so that one field can follow another."""


def no_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    return ()


def asking(*fields: Field) -> FormMaker:
    """A form that is the same for everyone."""
    return lambda scene, actor, given: fields


class Timing(Enum):
    ANY = auto()
    FIGHT = auto()
    """For someone in the fight, at any moment of it."""
    TURN = auto()
    """For a fighter whose turn it is. The table checks that, so the rule need not."""
    TURN_IF_FIGHTING = auto()

    def of(self, actor: Fighter) -> "Timing":
        if self is Timing.TURN_IF_FIGHTING:
            return Timing.TURN if actor.is_in_the_fight else Timing.ANY
        return self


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
    folded: bool = False
    """For a fight's action: whether it is among the rarer ones, off the main buttons."""
    priority: int = 0
    """Offers come in the order of their actions, but for those that this puts ahead or behind."""


Offering = Callable[[AnyScene, Any], bool | Text | Iterable[Offer] | None]
"""Whether an action has its usual button for this character, or that button's detail, or other buttons."""


@dataclass(frozen=True)
class Action:
    id: str
    label: Text
    rule: Callable[..., object]
    """Called as `rule(play, scene, actor, **values)`, with a value for each field of the form."""
    form: FormMaker = no_form
    offered: Offering = lambda scene, actor: False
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
    title: Text | Callable[[Any, Values], Text | None] | None = None
    """On its card, where the words of its button would not say what happened. It may follow the values."""
    subjects: str | None = None
    """The field that lists whom it is done to, where that may be others than its character."""
    topic: Topic | None = None
    """The heading that a sheet shows it under. Without one, it is folded away."""

    def title_for(self, actor: Fighter, values: Values) -> Text:
        return (self.title(actor, values) if callable(self.title) else self.title) or self.label

    def is_a_gift(self, values: Values) -> bool:
        return self.provides(values) if callable(self.provides) else self.provides

    def offers(self, scene: AnyScene, actor: Fighter) -> list[Offer]:
        offered = self.offered(scene, actor)
        if offered is True or isinstance(offered, Text):
            detail = None if offered is True else offered
            return [Offer(self.id, self.label, detail=detail, opens_form=self.form is not no_form)]
        return list(offered or ())


def under(topic: Topic, *actions: Action) -> tuple[Action, ...]:
    return tuple(replace(action, topic=topic) for action in actions)
