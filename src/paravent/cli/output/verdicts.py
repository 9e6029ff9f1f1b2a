"""What checking a file found."""

from collections.abc import Sequence

from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.engine import Game
from paravent.language import Text

HAS_PROBLEMS = 1


def tell_verdict(terminal: Terminal, game: Game, title: str, problems: Sequence[Text], **more: object) -> int:
    if terminal.wants_json:
        terminal.json({"game": game.id, **more, "problems": [x.render(terminal.language) for x in problems]})
    else:
        terminal.line((title, "bold"), (" · ", "dim"), game.title)
        for problem in problems:
            terminal.paragraph(problem, lead=("✗ ", "bold red"))
        if not problems:
            terminal.line(("✓ ", "green"), t("no-problem"))
    return HAS_PROBLEMS if problems else 0
