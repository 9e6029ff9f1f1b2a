"""Chances and means, written from exact fractions of any size."""

from decimal import Decimal
from fractions import Fraction

from paravent.language import Language

_SMALLEST_PERCENTAGE = Fraction(1, 10_000)
_LONGEST_FRACTION = 15


def exact(number: Fraction) -> str:
    """As `str` writes it, but past Python's limit on the digits of an integer."""
    numerator, denominator = (str(Decimal(part)) for part in number.as_integer_ratio())
    return numerator if denominator == "1" else f"{numerator}/{denominator}"


def is_worth_showing(number: Fraction) -> bool:
    """Whether the fraction says more than its decimals, and is short enough to read."""
    return number.denominator > 1 and len(exact(number)) <= _LONGEST_FRACTION


def two_places(number: Fraction, language: Language) -> str:
    hundredths = int(abs(number) * 100 + Fraction(1, 2))
    sign = "−" if number < 0 and hundredths else ""
    return f"{sign}{hundredths // 100}{',' if language == 'fr' else '.'}{hundredths % 100:02}"


def percentage(chance: Fraction, language: Language) -> str:
    """Never rounds a doubt into a certainty."""
    shown = min(max(chance, _SMALLEST_PERCENTAGE), 1 - _SMALLEST_PERCENTAGE) if 0 < chance < 1 else chance
    bound = "< " if shown > chance else "> " if shown < chance else ""
    return f"{bound}{two_places(shown * 100, language)}{' %' if language == 'fr' else '%'}"
