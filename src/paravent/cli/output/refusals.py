"""Says why input was refused, and where."""

from rich.cells import cell_len

from paravent.cli.input.parsing import UsageError
from paravent.cli.output.printable import harmless
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.dice import NotationError
from paravent.language import ParaventError
from paravent.language.files import BadFileError

_LEAD = ("✗ ", "bold red")
_INDENT = "  "


def report(terminal: Terminal, error: ParaventError, command: str | None) -> None:
    if terminal.is_interactive:
        terminal.paragraph(error.text, lead=_LEAD)
    else:
        # A log is searched line by line.
        terminal.line(_LEAD, error.text)
    if isinstance(error, BadFileError):
        for problem in error.problems:
            terminal.line(_INDENT, problem)
    if isinstance(error, NotationError) and error.source.strip():
        _point_at_fault(terminal, error)
    if isinstance(error, UsageError):
        program = f"paravent {command}" if command else "paravent"
        terminal.line(_INDENT, (t("see-help", program=program), "dim"))


def _point_at_fault(terminal: Terminal, error: NotationError) -> None:
    """The formula, cut so that it never wraps, with carets under the fault."""
    start, end = error.position, error.position + error.length
    room = terminal.width - len(_INDENT)
    fault = _head(harmless(error.source[start:end]), room // 3)
    after = _head(harmless(error.source[end:]), room // 4)
    before = _head(harmless(error.source[:start])[::-1], room - cell_len(fault + after) - 1)[::-1]
    terminal.line(_INDENT, before, (fault, "bold red"), after)
    terminal.line(_INDENT, " " * cell_len(before), ("^" * max(cell_len(fault), 1), "bold red"))


def _head(text: str, cells: int) -> str:
    if cell_len(text) <= cells:
        return text
    kept = text[:cells]
    while cell_len(kept) > cells - len("..."):
        kept = kept[:-1]
    return f"{kept}..."
