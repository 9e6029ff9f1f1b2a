"""A report as CSV: its tables one under the other, with chances from 0 to 1."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple

from paravent.engine import common
from paravent.files.grids import write_grid
from paravent.language import Language, Text, write
from paravent.web.lab.report import Report
from paravent.web.lab.words import t

Cell = str | Text | float
_CHANCES = (common("success"), common("critical_success"), common("critical_failure"))


class _WithComma(float):
    """Stays a number for the CSV writer, which would quote a string and guard its minus sign."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")


def spreadsheet(report: Report, language: Language) -> bytes:
    def written(cell: Cell) -> str | float:
        if isinstance(cell, Text):
            return cell.render(language)
        return _WithComma(cell) if isinstance(cell, float) and language == "fr" else cell

    rows = (*_summary(report, language), *_spreads(report), *_choices(report), *_grid(report))
    return write_grid((list(map(written, row)) for row in rows), language)


def _summary(report: Report, language: Language) -> Iterator[Sequence[Cell]]:
    yield t("series"), t("label"), t("mean"), *_CHANCES, t("settings")
    for line in report.lines.values():
        chances = astuple(line.chances) if line.chances else [""] * len(_CHANCES)
        yield (
            line.letter.upper(),
            line.name,
            line.problem or ("" if line.mean is None else line.mean),
            *chances,
            " · ".join(write(each, language) for each in line.settings),
        )


def _spreads(report: Report) -> Iterator[Sequence[Cell]]:
    lines = report.plotted
    headings = (t(x, letter=line.letter.upper()) for line in lines for x in ("chance-of", "at-least-of"))
    yield ()
    yield t(f"measure-{report.measure}"), t("up-to"), *headings
    for index, span in enumerate(report.bins):
        if any(line.bars[index] for line in lines):
            yield span[0], span[-1], *(x for line in lines for x in (line.bars[index], line.at_least[index]))


def _choices(report: Report) -> Iterator[Sequence[Cell]]:
    if report.focus:
        yield ()
        yield t("choice-for", letter=report.focus.letter.upper()), t("gain"), *_CHANCES
        for choice in report.choices:
            yield choice.label, choice.gain, *astuple(choice.chances)


def _grid(report: Report) -> Iterator[Sequence[Cell]]:
    if grid := report.grid:
        yield ()
        yield t("corner", score=grid.score.label, target=grid.target.label), *grid.columns
        for score, row in grid.rows.items():
            chances: list[Cell] = ["" if chance is None else chance for chance in row]
            yield score, *chances
