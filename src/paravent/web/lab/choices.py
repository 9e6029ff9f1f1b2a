"""What changes a check's chances: its score and target, and each choice that could be made."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlencode

from paravent.engine import Field, Flag, Game, Number
from paravent.engine.actions.forms import read_form
from paravent.language import InvalidInputError, Signed, Text
from paravent.table.differences.labels import field_label, value_label
from paravent.web.lab.address import OPTION, Series, spelt, study_of
from paravent.web.lab.spreads import Chances, check_of
from paravent.web.lab.words import t


@dataclass(frozen=True)
class Choice:
    label: Text
    change: str
    """As it is written in an address."""
    is_house_rule: bool
    chances: Chances
    gain: float


@dataclass(frozen=True)
class Grid:
    score: Field
    target: Field
    other_scores: Sequence[Field]
    """All those that could make the rows, this one included."""
    columns: Sequence[int]
    rows: dict[int, list[float | None]]
    """`None` where the game or the lab refuses the check."""
    here: tuple[int, int]


def option_label(game: Game, name: str, value: str) -> Text:
    return t("setting", name=field_label(game, name), value=option_value(game, value))


def option_value(game: Game, value: str) -> Text:
    return t(f"option-{value}") if value in ("true", "false") else value_label(game, value)


def _chances(series: Series) -> Chances | None:
    with suppress(InvalidInputError):
        return Chances.of(check_of(series))
    return None


def choices(game: Game, series: Series, now: Chances) -> list[Choice]:
    """The best first, with the house rules after what a player can choose."""
    found = [
        Choice(label, urlencode({name: value}), name.startswith(OPTION), then, then.success - now.success)
        for label, name, value in _changes(game, series)
        if (then := _chances(series.changed({name: value}))) and (then != now or name.startswith(OPTION))
    ]
    return sorted(found, key=lambda choice: (choice.is_house_rule, -choice.gain))


def _changes(game: Game, series: Series) -> Iterator[tuple[Text, str, str]]:
    form, study = game.bare_checks.form, study_of(game)
    values = read_form(form, series.values)
    for boost in study.boosts:
        yield boost.label, boost.field, spelt(values[boost.field] + boost.points)
    for field in form:
        now = values[field.name]
        if isinstance(field, Flag):
            yield t("without", name=field.label) if now else field.label, field.name, spelt(not now)
        elif isinstance(field, Number) and now is not None:
            step = 1 if now < field.high else -1
            yield t("one-point", name=field.label, step=Signed(step)), field.name, spelt(now + step)
    for name, alternatives in study.options.items():
        for value in map(spelt, alternatives):
            if value != series.shown(OPTION + name):
                yield option_label(game, name, value), OPTION + name, value


def grid(game: Game, series: Series, wanted_score: str | None) -> Grid:
    form, study = game.bare_checks.form, study_of(game)
    fields, values = {field.name: field for field in form}, read_form(form, series.values)
    scores = [name for name in study.scores if values[name] is not None]
    score, (target, usual_targets) = wanted_score if wanted_score in scores else scores[0], study.target
    columns = sorted({*usual_targets, values[target]}, reverse=usual_targets[0] > usual_targets[-1])
    rows = {
        row: [_success(series.changed({score: row, target: column})) for column in columns]
        for row in sorted({*study.scores[score], values[score]})
    }
    others = [fields[name] for name in scores]
    return Grid(fields[score], fields[target], others, columns, rows, (values[score], values[target]))


def _success(series: Series) -> float | None:
    with suppress(InvalidInputError):
        return float(check_of(series).chance())
    return None
