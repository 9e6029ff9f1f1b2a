"""Making a character: choices in steps, the sheet that they build, and what the rules have against it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from paravent.engine.actions.forms import Field, Form, Picks, Values, is_blank
from paravent.language import InvalidInputError, Text, fold

_DEEPEST_DEPENDENCY = 8


@dataclass(frozen=True)
class Budget:
    label: Text
    spent: int
    total: int
    rule: str

    @property
    def left(self) -> int:
        return self.total - self.spent


@dataclass(frozen=True)
class Problem:
    """In plain words, with what to do about it. The GM may accept a sheet in spite of any."""

    rule: str | None
    text: Text


@dataclass(frozen=True)
class CreationStep:
    title: Text
    fields: Form
    """Names are unique across all the steps."""
    help: Text | None = None
    budgets: tuple[Budget, ...] = ()


@dataclass(frozen=True)
class Progress:
    steps: Sequence[CreationStep]
    chosen: Values
    """What was given, as far as it is valid and still has a field."""
    sheet: Any
    mistakes: tuple[Text, ...]
    """Values that their field refuses. Nobody can accept these."""
    problems: tuple[Problem, ...]


@dataclass(frozen=True, kw_only=True)
class Creation:
    """Each function takes the house rules. `values` are always valid, but any may be absent or `None`."""

    steps: Callable[[Any, Values], Sequence[CreationStep]]
    """A field may depend on earlier values. The number of steps may not."""
    build: Callable[[Any, Values], Any]
    """A sheet from the values so far, legal or not."""
    problems: Callable[[Any, Any], Iterable[Problem]]
    """Everything that keeps a sheet from being a legal new character, however it was made."""
    surprise: Callable[[Random, Any, Values], Values]
    """All the values of a legal character, keeping those already chosen as far as the rules let it."""
    names: tuple[str, ...] = ()
    """For a character that is left to chance."""
    upgraded: Callable[[Any, Values], Values] = lambda rules, given: given
    """`given` under today's field names, where an earlier release had others."""

    def progress(self, rules: Any, given: Values) -> Progress:
        """One field can bring another, so the steps are laid out again until they settle."""
        given = self.upgraded(rules, given)
        values: Values = {}
        for _ in range(_DEEPEST_DEPENDENCY):
            steps = self.steps(rules, values)
            fields = [field for step in steps for field in step.fields]
            chosen, mistakes = _read(fields, given)
            settled = {field.name: field.default for field in fields} | chosen
            if settled == values:
                break
            values = settled
        sheet = self.build(rules, values)
        return Progress(steps, chosen, sheet, mistakes, tuple(self.problems(rules, sheet)))

    def completed(self, random: Random, rules: Any, given: Values) -> Values:
        return self.surprise(random, rules, self.progress(rules, given).chosen)


NO_CREATION = Creation(
    steps=lambda rules, values: (),
    build=lambda rules, values: None,
    problems=lambda rules, sheet: (),
    surprise=lambda random, rules, values: {},
)
"""For a game whose sheets are only ever copied in."""


def _read(fields: Sequence[Field], given: Values) -> tuple[dict[str, Any], tuple[Text, ...]]:
    chosen, mistakes = {}, []
    for field in fields:
        try:
            if not is_blank(given.get(field.name)):
                chosen[field.name] = field.read(given[field.name])
        except InvalidInputError as error:
            mistakes.append(error.text)
            if isinstance(field, Picks) and isinstance(given[field.name], list | tuple):
                # A row that the GM has since removed does not take the other ticks with it.
                listed = {fold(str(option.value)) for option in field.options}
                chosen[field.name] = field.read([x for x in given[field.name] if fold(str(x)) in listed])
    return chosen, tuple(mistakes)


def share_out(random: Random, points: int, ranges: dict[str, range], chosen: Values) -> dict[str, int]:
    """Scores within their ranges that add up to `points` if any can, moving the `chosen` ones last."""
    scores = {name: min(max(chosen.get(name, span[0]), span[0]), span[-1]) for name, span in ranges.items()}
    while gap := points - sum(scores.values()):
        step = 1 if gap > 0 else -1
        movable = [name for name in scores if scores[name] + step in ranges[name]]
        if not movable:
            break
        scores[random.choice([name for name in movable if name not in chosen] or movable)] += step
    return scores
