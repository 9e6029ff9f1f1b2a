"""Reads one dice term, such as `4d6r1kh3`. Only its dice may be spelt out: `2 dés à 6 faces`."""

import re

from paravent.dice.limits import MAX_SIDES
from paravent.dice.modifiers import Clamp, Condition, Explode, Modifier, Reroll, Select
from paravent.dice.scanner import Scanner
from paravent.dice.sources import D6, D100, FUDGE, Die
from paravent.dice.syntax import Term

MODIFIER = re.compile(r"k[hl]?|d[hl]|ro?|min|max|cs|!")
_SPELT_OUT = re.compile(
    r"\s*(?:d[eéÉ]\u0301?s?|dice|die|d)\s*(?:(?:[aàÀ]\u0300?|de|of|with)\s+)?(?=[0-9])|\s+d(?=[%f](?!\w))"
)
_SIDES_WORD = re.compile(r"\s*(?:faces?|sides?)(?!\w)")
_KEEP = re.compile(r"g\s*(?=[0-9])|\s+g\s*(?=[0-9])|g")
_DOUBLE_ZERO = re.compile(r"00(?![0-9])")
_SHORT_DROP = re.compile(r"d([0-9]+)")
DICE = re.compile(
    rf"[0-9]+(?:d(?![hl])|{_KEEP.pattern})|(?:[0-9]+|(?=d))(?:{_SPELT_OUT.pattern})|d(?:[0-9%f]|(?![\w'’]))"
)
_NOT_EQUAL = re.compile(r"!=")


def read_term(scanner: Scanner) -> Term:
    """The term that starts here, where the scanner sees `DICE`."""
    start = scanner.position
    typed_count = scanner.take_number()
    count = 1 if typed_count is None else typed_count
    modifiers: list[Modifier] = []
    if scanner.take(_KEEP):
        best = _required_number(scanner, start)
        die, formula = D6, f"{count}g{best}"
        modifiers.append(Select(keeps=True, highest=True, count=best))
    else:
        spelt = scanner.take(_SPELT_OUT)
        if not spelt:
            scanner.take_character("d")
        die, name = _die(scanner, start)
        if spelt.strip() not in ("", "d"):
            scanner.take(_SIDES_WORD)
        formula = f"{count}{name}"

    success = None
    while not scanner.sees(_NOT_EQUAL):
        start = scanner.position
        if not (keyword := scanner.take(MODIFIER) or _short_drop(scanner, count)):
            break
        if success and keyword in ("cs", "min", "max"):
            raise scanner.error("after-count", start)
        if keyword == "cs":
            success = _required_condition(scanner, start)
        else:
            modifiers.append(_modifier(scanner, keyword, start, die))
            formula += str(modifiers[-1])
    if success:
        formula += f"cs{success}"
    return Term(formula, count, die, tuple(modifiers), success)


def _short_drop(scanner: Scanner, count: int) -> str:
    """`4d6d1` drops the lowest die. `2d6d8` would drop them all, so it rather lacks a `+`."""
    dropped = _SHORT_DROP.match(scanner.plain, scanner.position)
    return "dl" if dropped and 0 < int(dropped[1]) < count and scanner.take_character("d") else ""


def _die(scanner: Scanner, start: int) -> tuple[Die, str]:
    if scanner.take_character("%") or scanner.take(_DOUBLE_ZERO):
        return D100, "d%"
    if scanner.take_character("f"):
        return FUDGE, "dF"
    sides = scanner.take_number()
    if sides is None:
        raise scanner.error("missing-sides", start)
    if sides == 0:
        raise scanner.error("zero-sides", start)
    if sides > MAX_SIDES:
        raise scanner.error("sides-limit", start, limit=MAX_SIDES)
    return Die(sides), f"d{sides}"


def _modifier(scanner: Scanner, keyword: str, start: int, die: Die) -> Modifier:
    match keyword:
        case "!":
            return _explode(scanner, start, die)
        case "r" | "ro":
            reroll = Reroll(_required_condition(scanner, start), once=keyword == "ro")
            if not reroll.once and reroll.condition.matches_every_face(die):
                raise scanner.error("endless-reroll", start, die=str(die))
            return reroll
        case "min" | "max":
            return Clamp(_required_number(scanner, start, signed=True), is_minimum=keyword == "min")
        case _:
            count = scanner.take_number()
            keeps, highest = keyword.startswith("k"), not keyword.endswith("l")
            return Select(keeps, highest, 1 if count is None else count)


def _explode(scanner: Scanner, start: int, die: Die) -> Explode:
    if scanner.take_character("!"):
        raise scanner.error("double-explosion", start)
    # `1d6!-1` subtracts 1, so a bare target has no sign here.
    typed = _condition(scanner, start, signed=False)
    explode = Explode(typed or Condition("=", die.faces[-1]), implicit=typed is None)
    if explode.condition.matches_every_face(die):
        raise scanner.error("endless-explosion", start, die=str(die))
    return explode


def _condition(scanner: Scanner, start: int, *, signed: bool) -> Condition | None:
    if comparison := scanner.take_comparison():
        scanner.skip_spaces()
        return Condition(comparison, _required_number(scanner, start, signed=True))
    target = scanner.take_number(signed=signed)
    return None if target is None else Condition("=", target)


def _required_condition(scanner: Scanner, start: int) -> Condition:
    condition = _condition(scanner, start, signed=True)
    if condition is None:
        raise scanner.error("missing-condition", start)
    return condition


def _required_number(scanner: Scanner, start: int, *, signed: bool = False) -> int:
    number = scanner.take_number(signed=signed)
    if number is None:
        raise scanner.error("missing-number", start)
    return number
