"""The fields of sheets and house rules, and what changed in them, in words that people read."""

from collections.abc import Iterable
from functools import reduce
from itertools import islice
from typing import Any

from paravent.engine import LAST_WORD, Game, Notation, common
from paravent.engine.play.lines import NoteLine
from paravent.engine.sheets.naming import row_label
from paravent.language import Text, clean_line
from paravent.language.catalogue import exists
from paravent.table.differences.comparing import ORIGIN, Clash, Difference, Row, Side, Trail
from paravent.table.words import t

MOST_LINES = 40
_LONGEST_VALUE = 40
_LONGEST_QUOTE = 300
_SENTENCES = frozenset(("changed", "emptied", "filled", "set", "value", "within"))
"""These `field-…` messages tell of a field and name none. Stored logs hold their keys."""


def field_label(game: Game, name: str) -> Text:
    own = game.messages(f"field-{name}")
    shared = () if name in _SENTENCES else (t(f"field-{name}"), common(f"field-{name}"))
    return next(filter(exists, (own, *shared)), own)


def value_label(game: Game, value: str, field: str = "") -> Text:
    """Where one value means two things, a game words it for a `field` with `value-FIELD-VALUE`."""
    names = (f"value-{field}-{value}", f"value-{value}") if field else (f"value-{value}",)
    candidates = [words(x) for x in names if "." not in x for words in (game.messages, t, common)]
    return next(filter(exists, candidates), common("verbatim", words=clean_line(value) or "—"))


def readable(game: Game, side: Side, field: str = "") -> object:
    """A value short enough for the log, or `None`."""
    match side:
        case (bool(flag),):
            return t("yes" if flag else "no")
        case (int(number),):
            return number
        case (str(words),) if len(words) <= _LONGEST_VALUE:
            return value_label(game, words, field)
    return None


def in_full(game: Game, side: Side, field: str = "") -> object:
    """Any value, a whole row included."""
    match side:
        case (dict(fields),):
            return tuple(
                t("field-value", field=step_label(game, name), value=in_full(game, (value,)))
                for name, value in fields.items()
                if value not in (None, "", []) and name != ORIGIN
            )
        case ([_, *_] as rows,):
            return tuple(row_label(row) or in_full(game, (row,)) for row in rows[:MOST_LINES])
        case (str(words),) if len(words) > _LONGEST_VALUE:
            return clean_line(words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…")
    return "—" if (short := readable(game, side, field)) is None else short


def trail_label(game: Game, trail: Trail) -> Text:
    *outer, inner = trail
    label = step_label(game, inner)
    return t("field-within", outer=trail_label(game, tuple(outer)), inner=label) if outer else label


def step_label(game: Game, step: str | Row) -> Text:
    if isinstance(step, str):
        is_known = "." not in step and exists(field_label(game, step))
        return field_label(game, step) if is_known else common("verbatim", words=step[:_LONGEST_VALUE])
    if not step.label:
        return t("row-number", number=step.number)
    label = value_label(game, step.label)
    label = game.messages.term(step.label) if label.name == "verbatim" else label
    return label if step.number == 1 else t("row-again", row=label, number=step.number)


def told(game: Game, difference: Difference) -> Text:
    trail, before, after = difference.trail, difference.before, difference.after
    if isinstance(trail[-1], Row) and not (before and after):
        names = {"list": trail_label(game, trail[:-1]), "row": step_label(game, trail[-1])}
        details = row_details(game, (before or after)[0])
        row = t("row-detailed", row=names["row"], details=details) if details else names["row"]
        return t("row-added" if after else "row-removed", list=names["list"], row=row)
    field = trail_label(game, trail)
    if after == ("",):
        return t("field-emptied", field=field, before=in_full(game, before))
    if before == ("",):
        return t("field-filled", field=field, after=in_full(game, after))
    if any(isinstance(value, str) and len(value) > _LONGEST_VALUE for value in (*before, *after)):
        return t("field-changed", field=field)
    name = trail[-1] if isinstance(trail[-1], str) else ""
    return t("field-set", field=field, before=in_full(game, before, name), after=in_full(game, after, name))


def row_details(game: Game, row: Any) -> Text | None:
    """What a row holds besides its name, with its damage as the book writes it."""
    if not isinstance(row, dict):
        return None
    label = row_label(row)
    rest = {name: x for name, x in row.items() if x is not label and name != ORIGIN}
    details: list[Text] = []
    for column in game.columns:
        if isinstance(column, Notation) and column.write and rest.keys() >= set(column.fields):
            written = column.write({name: rest.pop(name) for name in column.fields})
            details.append(t("field-filled", field=common(f"field-{column.name}"), after=written))
    for name, value in rest.items():
        if value is True:
            details.append(step_label(game, name))
        # Among others, a zero is a field left blank.
        elif value or (type(value) is int and len(rest) == 1):
            details.append(
                t("field-filled", field=step_label(game, name), after=in_full(game, (value,), name))
            )
    return reduce(lambda first, then: t("row-details", first=first, then=then), details) if details else None


def clash_sides(game: Game, clash: Clash) -> list[object]:
    return [in_full(game, side) if side else t("row-gone") for side in (clash.mine, clash.theirs)]


def clash_text(game: Game, clash: Clash) -> Text:
    mine, theirs = clash_sides(game, clash)
    return t("edit-clash", field=trail_label(game, clash.trail), mine=mine, theirs=theirs)


def card_lines(texts: Iterable[Text]) -> tuple[NoteLine, ...]:
    remaining = iter(texts)
    shown = list(islice(remaining, MOST_LINES))
    if more := sum(1 for _ in remaining):
        shown.append(t("more-changes", count=more))
    return tuple(NoteLine(rule=LAST_WORD, text=text) for text in shown)
