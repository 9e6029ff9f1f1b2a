"""Where the command line writes, and in which language."""

import json
import textwrap
from typing import TextIO

from rich.console import Console
from rich.text import Text as Styled

from paravent.cli.output.printable import harmless, tolerate_any_character
from paravent.language import Language, Text
from paravent.language.keys import with_keys

MARGIN = "  "
WIDEST = 100
ACCENT = "cyan"

Piece = str | Text | tuple[str | Text, str]
"""Words, or words and their style."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit with 1, which here means that a scenario failed.
        raise BrokenPipeError


class Terminal:
    """Everything printed passes through `say`, so no text is ever read as markup or as a control code."""

    def __init__(self, stream: TextIO, language: Language, *, wants_json: bool = False) -> None:
        tolerate_any_character(stream)
        self.language = language
        self.wants_json = wants_json
        self._console = _Console(file=stream)

    @property
    def width(self) -> int:
        """The columns that are left after the margin."""
        return max(min(self._console.width, WIDEST) - len(MARGIN), 20)

    def say(self, words: str | Text) -> str:
        return harmless(words if isinstance(words, str) else with_keys(words).render(self.language))

    def line(self, *pieces: Piece, margin: str = MARGIN) -> None:
        """One line, however long: what is copied from it comes out whole."""
        line = Styled(margin if pieces else "")
        for piece in pieces:
            words, style = piece if isinstance(piece, tuple) else (piece, "")
            line.append(self.say(words), style)
        line.rstrip()
        self._console.print(line, soft_wrap=True)

    def paragraph(self, words: str | Text, style: str = "", *, lead: Piece = "") -> None:
        """Wrapped text, which hangs beside `lead`."""
        indent = len(self.say(lead[0] if isinstance(lead, tuple) else lead))
        # Unlike rich, textwrap respects the no-break spaces of French punctuation.
        lines = textwrap.wrap(
            self.say(words), max(self.width - indent, 10), break_long_words=False, break_on_hyphens=False
        )
        for number, line in enumerate(lines or [""]):
            self.line(" " * indent if number else lead, (line, style))

    def heading(self, words: str | Text) -> None:
        self.line()
        self.line((words, f"bold {ACCENT}"))

    def json(self, value: object) -> None:
        print(json.dumps(value), file=self._console.file, flush=True)

    @property
    def is_interactive(self) -> bool:
        return self._console.is_terminal
