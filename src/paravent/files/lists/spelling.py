"""What a book or a spreadsheet puts in a cell beside the value: a unit, a dash for nothing, an error."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from paravent.files.lists.vocabulary import singular
from paravent.files.names import LONGEST_QUOTE
from paravent.files.words import t
from paravent.language import InvalidInputError, Text, clean_line, fold
from paravent.language.normalizing import normalized

_DASH = re.compile(r"[-‐‑‒–—―−/∅]{1,3}|N/?A|n/a|n\.a\.|[sS]\.[oO]\.|NULL|NaN")
_NOTHINGS = ("aucun", "aucune", "rien", "sans", "none", "nil", "null", "nan", "na", "n/a", "nd", "n.d.")
_NO_NUMBERS = ("neant", "gratuit", "gratuite", "free")
_ERROR = re.compile(r"#(?:[A-Z][A-Z/0_ ]{1,14}[!?]|N/A)|#{3,}|Err ?:\d{3}")
_MONTHS = "jan|fev|feb|mar|avr|apr|mai|may|juin|jun|juil|jul|aou|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d{{4}}|0\d/\d\d(?:/\d\d)?|\d\d?-(?:{_MONTHS})[a-z]*\.?"
)
_ASIDE = re.compile(r"(?P<value>[^(]++)\([^()]*+\)\.?|(?P<noted>[^*†]++)[*†]++")
_QUANTITY = re.compile(
    r"(?P<sign>[+-]?) ?(?P<before>[$€£]|US\$|USD|EUR)? ?(?P<late_sign>-?)"
    r"(?P<figures>[0-9][0-9 .,']{0,24}(?<=[0-9])|[.,][0-9]{1,2})"
    r"(?:[eE]\+?(?P<power>[0-9]{1,2}))? ?(?P<after>[^0-9]{0,30})"
)
_GROUPED = r"[0-9]{{1,3}}(?:{0}[0-9]{{3}})+"
_FIGURES = [
    re.compile(rf"(?P<whole>{whole})(?:{mark}(?P<decimals>[0-9]+))?")
    for whole, mark in (
        ("[0-9]*", "[.,]"),
        (_GROUPED.format("[ ']"), "[.,]"),
        (_GROUPED.format(","), r"\."),
        (_GROUPED.format(r"\."), ","),
    )
]
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_SCALES = {"k": 1000, "k$": 1000, "k€": 1000, "M$": 10**6, "M€": 10**6, "km": 1000}
_CENTS = ("¢", "c", "ct", "cts", "cent", "cents", "centimes")


def quoted(cell: str) -> str:
    return clean_line(cell[:LONGEST_QUOTE])


def is_a_dash(cell: str) -> bool:
    return bool(_DASH.fullmatch(cell))


def says_nothing(cell: str, is_a_number: bool = False) -> bool:
    return is_a_dash(cell) or fold(cell) in (*_NOTHINGS, *(_NO_NUMBERS if is_a_number else ()))


def require_no_error(cell: str) -> None:
    if _ERROR.fullmatch(cell):
        raise InvalidInputError(t("cell-error", given=cell))


def require_no_date(cell: str) -> None:
    if _DATE.fullmatch(fold(cell)):
        raise InvalidInputError(t("cell-is-a-date", given=quoted(cell)))


def without_aside(cell: str) -> str:
    """`2/0 (petite taille)`, or `6*` with its footnote."""
    match = _ASIDE.fullmatch(cell)
    return (match["value"] or match["noted"]).strip() if match else cell


@dataclass(frozen=True)
class Quantity:
    value: int
    doubt: Text | None = None
    """Where the cell said more than `value` does."""


def quantity(cell: str, units: Collection[str], usual_unit: str, is_money: bool) -> Quantity | None:
    """`1 200,00 $` is 1200. `units` are those that go without saying, and `usual_unit` is the heading's."""
    plain = re.sub("[−–]", "-", normalized("NFKC", without_aside(cell))).replace("’", "'").strip()
    match, given = _QUANTITY.fullmatch(plain), quoted(cell)
    if not match or match["after"].startswith("-"):
        return None
    unit, figures = match["after"].strip(" .") or match["before"] or "", match["figures"]
    if _EITHER_WAY.fullmatch(figures):
        figures = re.sub(r"\D", "", figures)
        # No currency is written with three decimals.
        if unit not in ("$", "€", "£"):
            raise InvalidInputError(t("thousands-or-decimals", given=given, whole=figures))
    if (amount := _amount(figures)) is None:
        return None
    scale = _scale(unit or usual_unit, is_money)
    amount *= (
        (scale or 1)
        * 10 ** int(match["power"] or 0)
        * (-1 if "-" in match["sign"] + match["late_sign"] else 1)
    )
    if amount.denominator != 1:
        # A price of 0 would make it free, or take it off the shelves.
        rounded = max(floor(amount + Fraction(1, 2)), 1)
        return (
            Quantity(rounded, t("rounded", given=given, value=rounded)) if is_money and amount > 0 else None
        )
    is_usual = not unit or scale or any(_same_unit(unit, each) for each in (*units, usual_unit))
    is_whole = is_usual and without_aside(cell) == cell
    return Quantity(int(amount), None if is_whole else t("aside-kept", given=given, value=int(amount)))


def _amount(figures: str) -> Fraction | None:
    match = next(filter(None, (each.fullmatch(figures) for each in _FIGURES)), None)
    return match and Fraction(f"0{re.sub('[^0-9]', '', match['whole'])}.{match['decimals'] or 0}")


def _scale(unit: str, is_money: bool) -> Fraction | int | None:
    unit = unit.replace(" ", "")
    return (
        Fraction(1, 100)
        if is_money and fold(unit) in _CENTS
        else _SCALES.get(unit) or _SCALES.get(unit.lower())
    )


def _same_unit(one: str, other: str) -> bool:
    return (singular(one) or one) == (singular(other) or other)
