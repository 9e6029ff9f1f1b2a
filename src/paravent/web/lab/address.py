"""The lab's whole state, which is its address: `a.formula=3d6&b.game=ID&b.FIELD=4&b.option.NAME=true`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl, urlencode

from paravent.engine import Game, Values
from paravent.engine.actions.forms import LONGEST_WORDS
from paravent.engine.registry import all_games
from paravent.engine.rolls.study import Study
from paravent.language import InvalidInputError
from paravent.web.lab.words import t

LETTERS = ("a", "b", "c", "d", "e", "f")
OPTION = "option."
_VIEW = ("measure", "focus", "rows")
_FIRST_FORMULA = "3d6"

RulesFor = Callable[[Game], object]
"""The house rules that a game's new series start from."""


def usual_rules(game: Game) -> object:
    return game.rules_type()


def studied_games() -> list[Game]:
    return [game for game in all_games() if game.bare_checks.study]


def study_of(game: Game) -> Study:
    if game.bare_checks.study is None:
        raise InvalidInputError(t("no-study", game=game.title))
    return game.bare_checks.study


def spelt(value: object) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Series:
    """As it was typed, right or wrong: a formula, or else a game's check."""

    label: str = ""
    formula: str = ""
    game_id: str | None = None
    settings: Mapping[str, str] = field(default_factory=dict)
    """The check's values, and its options under `OPTION`."""

    @classmethod
    def example(cls, game: Game, rules: object) -> "Series":
        """The game's ordinary check, under these house rules."""
        study = study_of(game)
        options = {OPTION + name: getattr(rules, name) for name in study.options}
        return cls(game_id=game.id).changed({**study.example, **options})

    @property
    def game(self) -> Game | None:
        return next((game for game in studied_games() if game.id == self.game_id), None)

    @property
    def values(self) -> dict[str, str]:
        return {name: value for name, value in self.settings.items() if not name.startswith(OPTION)}

    @property
    def options(self) -> dict[str, str]:
        return {name.removeprefix(OPTION): x for name, x in self.settings.items() if name.startswith(OPTION)}

    @property
    def defaults(self) -> dict[str, str]:
        if not (game := self.game):
            return {}
        checks, rules = game.bare_checks, game.rules_type()
        options = {OPTION + name: spelt(getattr(rules, name)) for name in study_of(game).options}
        return {each.name: spelt(each.default) for each in checks.form} | options

    def shown(self, name: str) -> str:
        return self.settings.get(name) or self.defaults.get(name, "")

    def changed(self, changes: Values) -> "Series":
        """Defaults are left out, which keeps addresses short."""
        settings, defaults = (
            {**self.settings, **{name: spelt(x) for name, x in changes.items()}},
            self.defaults,
        )
        return replace(
            self, settings={name: x for name, x in settings.items() if x and x != defaults.get(name)}
        )

    def pairs(self) -> Iterator[tuple[str, str]]:
        yield ("formula", self.formula) if self.game_id is None else ("game", self.game_id)
        yield from self.settings.items()
        if self.label:
            yield "label", self.label


@dataclass(frozen=True)
class Lab:
    series: Mapping[str, Series]
    """By letter."""
    view: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, *series: Series) -> "Lab":
        return cls(dict(zip(LETTERS, series, strict=False)))

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Lab":
        """What is not ours is ignored, since chats add their own parameters to a shared link."""
        typed = {
            letter: {
                name[2:]: value.strip() for name, value in query.items() if name.startswith(f"{letter}.")
            }
            for letter in LETTERS
        }
        series = {letter: _series(parts) for letter, parts in typed.items() if parts}
        return cls(series, {name: query[name] for name in _VIEW if query.get(name)})

    @property
    def query(self) -> str:
        pairs = [(f"{letter}.{name}", x) for letter, each in self.series.items() for name, x in each.pairs()]
        return urlencode([*pairs, *self.view.items()])

    @property
    def is_full(self) -> bool:
        return len(self.series) == len(LETTERS)

    def after(self, button: str, rules_for: RulesFor = usual_rules) -> "Lab":
        """Buttons say `add [GAME]`, `copy LETTER [NAME=VALUE]` or `remove LETTER`. Others only redraw."""
        match button.split(" ", 2):
            case ["add"]:
                return self._with(Series(formula=_FIRST_FORMULA))
            case ["add", game_id] if game := Series(game_id=game_id).game:
                return self._with(Series.example(game, rules_for(game)))
            case ["copy", letter, *changes] if letter in self.series:
                copy = self.series[letter].changed(dict(parse_qsl("".join(changes))))
                return self._with(replace(copy, label=""))
            case ["remove", letter] if len(self.series) > 1:
                return replace(self, series={x: each for x, each in self.series.items() if x != letter})
        return self

    def _with(self, series: Series) -> "Lab":
        if self.is_full:
            raise InvalidInputError(t("full", most=len(LETTERS)))
        free = next(letter for letter in LETTERS if letter not in self.series)
        return replace(self, series=dict(sorted({**self.series, free: series}.items())))


def _series(parts: dict[str, str]) -> Series:
    label, formula = parts.pop("label", "")[:LONGEST_WORDS], parts.pop("formula", "")
    if game_id := parts.pop("game", None):
        series = Series(label, game_id=game_id)
        for each in series.game.bare_checks.form if series.game else ():
            # `oui` and `+2` become what the page's own controls hold.
            with suppress(KeyError, InvalidInputError):
                parts[each.name] = spelt(each.read(parts[each.name]))
        return series.changed(parts)
    return Series(label, formula)
