"""A forecast's chances, in words and in tables."""

from collections.abc import Sequence
from fractions import Fraction

from paravent.cli.input.fighters import Side, members, roll_call
from paravent.cli.output.numbers import two_places
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.engine import Id, Tactics, common
from paravent.forecast import words
from paravent.forecast.estimate import Chance
from paravent.forecast.ignoring import ignored, in_lines
from paravent.forecast.matchup import Matchup
from paravent.language import Language, Text


def interval(chance: Chance) -> list[float]:
    return [chance.low, chance.high]


def figure(number: float, language: Language) -> str:
    return two_places(Fraction(number), language)


def written(chance: Chance, language: Language) -> Text:
    """To a tenth of a point, with its margin if it was sampled."""
    shown = min(max(chance.value, 0.001), 0.999) if 0 < chance.value < 1 - 1e-9 else round(chance.value)
    bound = "< " if shown - chance.value > 1e-9 else "> " if chance.value - shown > 1e-9 else ""
    value, margin = (
        f"{100 * x:.1f}".replace(".", "," if language == "fr" else ".") for x in (shown, chance.margin)
    )
    return t("sampled-chance" if chance.margin else "exact-chance", value=bound + value, margin=margin)


def state_side(terminal: Terminal, number: int, side: Side, tactics: Tactics) -> None:
    terminal.line()
    terminal.paragraph(t("side", number=number + 1, fighters=roll_call(side)), "bold")
    terminal.paragraph(t("side-tactics", tactics=common(f"tactics-{tactics}")), "dim")


def _names(sides: Sequence[Side]) -> dict[Id, str | Text]:
    return {id: name for number, side in enumerate(sides) for id, name, _ in members(side, number)}


def ignored_as_json(terminal: Terminal, matchup: Matchup, sides: Sequence[Side]) -> list[dict[str, str]]:
    names = _names(sides)
    return [
        {"fighter": terminal.say(names[x.fighter]), "what": terminal.say(x.what)} for x in ignored(matchup)
    ]


def state_ignored(terminal: Terminal, matchup: Matchup, sides: Sequence[Side]) -> None:
    if lines := in_lines(matchup, _names(sides)):
        terminal.paragraph(words.t("ignored"), "bold")
        for line in lines:
            terminal.paragraph(line)
        terminal.line()


def draw_table(terminal: Terminal, rows: Sequence[Sequence[str | Text]]) -> None:
    """The first row is the header, and the first column names the others."""
    table = [list(map(terminal.say, row)) for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    for number, (name, *cells) in enumerate(table):
        line = name.ljust(first) + "".join(x.rjust(n + 3) for x, n in zip(cells, widths, strict=True))
        terminal.line((line, "" if number else "dim"))
