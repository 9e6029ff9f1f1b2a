"""All the figures of one lab."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from paravent.dice import parse
from paravent.engine import Flag, Game
from paravent.language import ParaventError, Text
from paravent.web.lab.address import OPTION, Lab, Series, study_of
from paravent.web.lab.choices import Choice, Grid, choices, grid, option_label
from paravent.web.lab.spreads import Chances, Spread, bins, check_of, check_spread, formula_spread
from paravent.web.lab.words import t

MEASURES = ("total", "margin")
BARS, SPREADSHEET_ROWS = 61, 5000


@dataclass
class Line:
    """One series'. Its lists follow the report's bins."""

    letter: str
    name: str | Text
    settings: tuple[str | Text, ...]
    """All that it takes to get these figures again, whatever its name leaves out."""
    problem: Text | None = None
    warnings: Sequence[Text] = ()
    chances: Chances | None = None
    mean: float | None = None
    extremes: tuple[int, int] | None = None
    bars: list[float] = field(default_factory=list)
    at_least: list[float] = field(default_factory=list)


@dataclass
class Report:
    measure: str
    lines: dict[str, Line]
    bins: Sequence[range] = ()
    focus: Line | None = None
    """The check that the choices and the grid are about."""
    choices: Sequence[Choice] = ()
    grid: Grid | None = None

    @property
    def plotted(self) -> list[Line]:
        return [line for line in self.lines.values() if line.bars]


def work_out(lab: Lab, in_full: bool) -> Report:
    """A page leaves out the rarest values of a wide spread, which a spreadsheet has `in_full`."""
    lines = {x: Line(x, _name(lab, series), _settings(series)) for x, series in lab.series.items()}
    report = Report(_measure(lab), lines)
    spreads = {x: spread for x, line in report.lines.items() if (spread := _fill(line, lab, report.measure))}
    if spreads:
        spans = [range(each.values[0], each.values[-1] + 1) for each in spreads.values()]
        if not in_full and max(map(len, spans)) > BARS // 2:
            spans = [each.usual() for each in spreads.values()]
        report.bins = bins(spans, SPREADSHEET_ROWS if in_full else BARS)
    for letter, spread in spreads.items():
        line = report.lines[letter]
        line.mean, line.extremes = spread.mean, (spread.values[0], spread.values[-1])
        line.bars = [spread.within(each) for each in report.bins]
        line.at_least = [spread.at_least(each.start) for each in report.bins]
    for line in sorted(report.lines.values(), key=lambda line: line.letter != lab.view.get("focus")):
        series = lab.series[line.letter]
        if line.chances and (game := series.game):
            report.focus, report.choices = line, choices(game, series, line.chances)
            report.grid = grid(game, series, lab.view.get("rows"))
            break
    return report


def _measure(lab: Lab) -> str:
    games = [series.game for series in lab.series.values()]
    margins_tell_more = all(games) and any(game and study_of(game).rolls_under for game in games)
    wanted = lab.view.get("measure", "")
    return wanted if wanted in MEASURES and any(games) else "margin" if margins_tell_more else "total"


def _fill(line: Line, lab: Lab, measure: str) -> Spread | None:
    series = lab.series[line.letter]
    try:
        if series.game_id is None:
            # Together, the formulas of a page may cost what one may cost elsewhere.
            formulas = {each.formula for each in lab.series.values() if each.game_id is None}
            spread = formula_spread(series.formula, 1 / len(formulas))
            expression = parse(series.formula)
            line.warnings = expression.odds_warnings
            if expression.is_comparison:
                line.chances = Chances(spread.at_least(1), 0, 0)
            return spread
        check = check_of(series)
        line.chances = Chances.of(check)
        return check_spread(check, measure)
    except ParaventError as refusal:
        line.problem = refusal.text
        return None


def _name(lab: Lab, series: Series) -> str | Text:
    """An unlabelled check goes by what sets it apart from the first of its game."""
    if series.label or not (game := series.game):
        return series.label or series.formula or t("formula")
    first = next(each for each in lab.series.values() if each.game_id == game.id)
    changed = [name for name in series.defaults if series.shown(name) != first.shown(name)]
    return (
        t("listed", parts=tuple(_setting(game, x, series.shown(x)) for x in changed))
        if changed
        else game.title
    )


def _settings(series: Series) -> tuple[str | Text, ...]:
    """A formula, or a check's game with each value that is not the default."""
    if not (game := series.game):
        return (series.formula,)
    own = (_setting(game, name, series.settings[name]) for name in series.defaults if name in series.settings)
    return game.title, *own


def _setting(game: Game, name: str, value: str) -> Text:
    if name.startswith(OPTION):
        return option_label(game, name.removeprefix(OPTION), value)
    found = next(each for each in game.bare_checks.form if each.name == name)
    if isinstance(found, Flag) and value == "true":
        return found.label
    if isinstance(found, Flag) or not value:
        return t("without", name=found.label)
    return t("setting", name=found.label, value=value.replace("-", "−"))
