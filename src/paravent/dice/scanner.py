"""Cuts typed text into tokens.

The parser says which token it expects, since what a letter means depends on where it stands: the `d` of
`2d6`, of `dl1` and of `dégâts`.
"""

import re
from string import ascii_lowercase, ascii_uppercase

from paravent.dice.errors import NotationError

_FULL_WIDTH_OFFSET = 0xFEE0
_LOOKALIKES = {
    "-": "−–—‐‑‒",
    "*": "×✕⋅∗",
    "/": "÷∕",
    " ": "\u200b\u200e\u200f\u2060\ufeff",
}
# One character for one, so that a position in the plain text is a position in the typed text.
_PLAIN = {
    **{code + _FULL_WIDTH_OFFSET: chr(code).lower() for code in range(ord("!"), ord("~") + 1)},
    **{ord(upper): lower for upper, lower in zip(ascii_uppercase, ascii_lowercase, strict=True)},
    **{ord(lookalike): plain for plain, lookalikes in _LOOKALIKES.items() for lookalike in lookalikes},
}
_SPACES = re.compile(r"\s*")
_DIGITS = re.compile(r"[0-9]+")
_SIGNED_DIGITS = re.compile(r"-?[0-9]+")
_DECIMALS = re.compile(r"[.,][0-9]+")
_COMPARISON = re.compile(r"!=|[<>=≤≥≠]+")
_COMPARISON_SPELLINGS = {"<": "<", "<=": "<=", "≤": "<=", "=": "=", ">=": ">=", "≥": ">=", ">": ">"}


class Scanner:
    def __init__(self, source: str) -> None:
        self.source = source
        self.words = source
        """As typed, without what was blanked."""
        self.plain = source.translate(_PLAIN)
        self.position = 0

    @property
    def next_character(self) -> str:
        """Empty at the end of the text."""
        return self.plain[self.position : self.position + 1]

    def sees(self, token: re.Pattern[str]) -> bool:
        return token.match(self.plain, self.position) is not None

    def take(self, token: re.Pattern[str]) -> str:
        """The token if it comes next, else an empty string."""
        found = token.match(self.plain, self.position)
        if found is None:
            return ""
        self.position = found.end()
        return found.group()

    def take_character(self, character: str) -> bool:
        found = self.plain.startswith(character, self.position)
        self.position += found
        return found

    def blank(self, start: int, length: int) -> None:
        self.words, self.plain = (
            x[:start] + " " * length + x[start + length :] for x in (self.words, self.plain)
        )

    def skip_spaces(self) -> None:
        self.take(_SPACES)

    def take_number(self, *, signed: bool = False) -> int | None:
        start = self.position
        digits = self.take(_SIGNED_DIGITS if signed else _DIGITS)
        if not digits:
            return None
        if self.take(_DECIMALS):
            raise self.error("not-whole", start)
        return int(digits)

    def take_comparison(self) -> str | None:
        start = self.position
        typed = self.take(_COMPARISON)
        if not typed:
            return None
        if typed in ("!=", "≠", "<>"):
            raise self.error("not-equal", start)
        if typed not in _COMPARISON_SPELLINGS:
            raise self.error("unknown-comparison", start)
        return _COMPARISON_SPELLINGS[typed]

    def error(self, cause: str, start: int, **values: object) -> NotationError:
        """A refusal of what was read since `start`, or else of the character there."""
        length = len(self.plain[start : max(self.position, start + 1)].rstrip())
        return NotationError(cause, self.source, start, length, **values)
