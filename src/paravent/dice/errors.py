"""Why a formula, a roll or its odds are refused."""

from paravent.dice.words import t
from paravent.language import ParaventError

_LONGEST_QUOTE = 30


def quote(piece: str) -> str:
    """A user's text, short enough for a message and harmless in a terminal."""
    shown = " ".join(piece.split())
    if len(shown) > _LONGEST_QUOTE:
        shown = f"{shown[:_LONGEST_QUOTE]}…"
    return "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in shown)


class NotationError(ParaventError):
    """Text that is not a formula. The fault is `source[position : position + length]`."""

    def __init__(self, cause: str, source: str, position: int, length: int, **values: object) -> None:
        piece = quote(source[position : position + length])
        super().__init__(t(cause, piece=piece, position=position + 1, **values))
        self.source = source
        self.position = position
        self.length = length


class RollError(ParaventError):
    """A sound formula whose dice fell so that it has no total."""


class ZeroDivisorError(ParaventError):
    """A formula with no odds, because one of its divisors can be 0."""


class TooCostlyError(ParaventError):
    """Odds that would take too long to work out, or be too long to write."""
