"""`paravent play`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from paravent.cli.input.parsing import Output, UsageError
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.language import InvalidInputError, Language, ParaventError
from paravent.scenario import Report, play_file

FAILED = 1


def play(*paths: str, terminal: Output) -> int:
    if not paths or "" in paths:
        raise UsageError(t("missing-file"))
    reports = {file: _play(file) for file in dict.fromkeys(_files(paths))}
    failed = sum(bool(report.failures) for report in reports.values())
    if terminal.wants_json:
        cited = {f"{report.game}.{rule}" for report in reports.values() for rule in report.rules}
        scenarios = [_described(file, report, terminal.language) for file, report in reports.items()]
        terminal.json(
            {
                "passed": len(reports) - failed,
                "failed": failed,
                "rules": sorted(cited),
                "scenarios": scenarios,
            }
        )
    else:
        _show(terminal, reports, failed)
    return FAILED if failed else 0


def _files(paths: Sequence[str]) -> Iterator[Path]:
    for path in map(Path, paths):
        # Unlike Path.is_dir, this leaves a name that cannot be looked up for the reader to refuse.
        if not os.path.isdir(path):  # noqa: PTH112
            yield path
        elif found := sorted(filter(_is_scenario, path.rglob("*"))):
            yield from found
        else:
            raise InvalidInputError(t("in-file", file=str(path), problem=t("no-scenario")))


def _is_scenario(file: Path) -> bool:
    """macOS and editors leave hidden twins beside a file, which are not TOML."""
    return file.suffix.lower() == ".toml" and not file.name.startswith(".") and not file.is_dir()


def _play(file: Path) -> Report:
    try:
        return play_file(file)
    except ParaventError as error:
        raise InvalidInputError(t("in-file", file=str(file), problem=error.text)) from None


def _described(file: Path, report: Report, language: Language) -> dict[str, object]:
    failures = [failure.render(language) for failure in report.failures]
    return {"file": str(file), "title": report.title, "line": report.line, "failures": failures}


def _show(terminal: Terminal, reports: Mapping[Path, Report], failed: int) -> None:
    terminal.line()
    for file, report in reports.items():
        if not report.failures:
            terminal.paragraph(report.title, lead=("✓ ", "green"))
            continue
        terminal.paragraph(report.title, "bold", lead=("✗ ", "bold red"))
        terminal.line("  ", (f"{file}:{report.line}" if report.line else str(file), "dim"))
        for failure in report.failures:
            terminal.paragraph(failure, "red", lead="  ")
    terminal.line()
    summary = t("played", passed=len(reports) - failed, failed=failed)
    terminal.line((summary, "bold red" if failed else "bold green"))
    terminal.line()
