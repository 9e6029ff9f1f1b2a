"""`paravent odds`."""

from decimal import Decimal
from fractions import Fraction

from paravent.cli.input.parsing import Output, Word
from paravent.cli.input.values import read_formula
from paravent.cli.output.drawing import minus
from paravent.cli.output.histogram import Row, rows
from paravent.cli.output.numbers import exact, is_worth_showing, percentage, two_places
from paravent.cli.output.terminal import ACCENT, Terminal
from paravent.cli.output.warnings import warn, warnings_key
from paravent.cli.words import t
from paravent.dice import Distribution, distribution, parse
from paravent.language import Language, Text

_EIGHTHS = ("", *"▏▎▍▌▋▊▉")
_LONGEST_BAR = 48
_LONGEST_TOTAL = 15


def odds(*words: Word, terminal: Output) -> int:
    expression = parse(read_formula(words, odds))
    chances = distribution(expression)
    if terminal.wants_json:
        terminal.json(
            {
                "distribution": {str(total): exact(chance) for total, chance in chances.items()},
                "mean": exact(chances.mean),
                "remainder": exact(chances.remainder),
                "formula": expression.formula,
                "is_comparison": expression.is_comparison,
                **warnings_key(terminal, expression.odds_warnings),
            }
        )
        return 0
    terminal.heading(f"{expression} · {expression.label}" if expression.label else str(expression))
    _draw(terminal, list(rows(chances)))
    terminal.line()
    terminal.paragraph(_mean(chances, terminal.language), "bold")
    if expression.is_comparison:
        terminal.paragraph(t("sum-is-compared"), "dim")
    if chances.remainder:
        terminal.paragraph(t("remainder", power=_power_of_ten(chances.remainder)), "dim")
    warn(terminal, expression.odds_warnings)
    terminal.line()
    return 0


def _draw(terminal: Terminal, histogram: list[Row]) -> None:
    language = terminal.language
    table = [[terminal.say(t(name)) for name in ("column-total", "column-chance", "column-at-least")]] + [
        [_totals(terminal, row), percentage(row.chance, language), percentage(row.at_least, language)]
        for row in histogram
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    header, *lines = ([f"{cell:>{n}}  " for cell, n in zip(cells, widths, strict=True)] for cells in table)
    room = min(max(terminal.width - len("".join(header)), 0), _LONGEST_BAR)
    highest = max(row.chance for row in histogram)
    terminal.line(("".join(header), "dim"))
    for row, (totals, chance, at_least) in zip(histogram, lines, strict=True):
        full, eighths = divmod(round(row.chance / highest * room * 8), 8)
        terminal.line((totals, "bold"), chance, (at_least, "dim"), ("█" * full + _EIGHTHS[eighths], ACCENT))


def _totals(terminal: Terminal, row: Row) -> str:
    low, high = _short(row.low), _short(row.high)
    return low if row.low == row.high else terminal.say(t("span", low=low, high=high))


def _short(total: int) -> str:
    written = minus(total)
    return written if len(written) <= _LONGEST_TOTAL else f"{written[:6]}…{written[-6:]}"


def _mean(chances: Distribution, language: Language) -> Text:
    mean = chances.mean
    decimal = two_places(mean, language).rstrip("0").rstrip(",.")
    if (mean * 100).denominator != 1 and is_worth_showing(mean):
        decimal += f" ({minus(exact(mean))})"
    return t("mean", mean=decimal)


def _power_of_ten(chance: Fraction) -> str:
    """The `n` of the smallest bound of one in 10ⁿ that `chance` is within."""
    return str(Decimal(int(1 / chance)).adjusted())
