"""What the user should know of a result that stands."""

from collections.abc import Sequence

from paravent.cli.output.terminal import Terminal
from paravent.language import Text


def warn(terminal: Terminal, warnings: Sequence[Text]) -> None:
    for warning in warnings:
        terminal.paragraph(warning, lead=("! ", "bold yellow"))


def warnings_key(terminal: Terminal, warnings: Sequence[Text]) -> dict[str, list[str]]:
    """For a JSON answer that has the key only where there is something to say."""
    return {"warnings": list(map(terminal.say, warnings))} if warnings else {}
