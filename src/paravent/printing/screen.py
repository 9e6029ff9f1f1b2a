"""The GM's screen: a game's reference tables, and what the table has changed."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from paravent.engine import Game
from paravent.engine.powers.drafting import power_lists
from paravent.engine.powers.repertoire import named
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.codec import encode
from paravent.language import Language, Text, write
from paravent.printing.press import press
from paravent.printing.words import t
from paravent.table.differences.labels import field_label, readable
from paravent.table.differences.powers import powers_told


def gm_screen_pdf(game: Game, rules: Any, language: Language) -> bytes:
    """A4 landscape. Each table says on whose authority it stands, and marks the rows that differ."""
    usual = list(game.reference(game.rules_type()))
    panels = [
        {
            "title": panel.title,
            "basis": game.rules[panel.rule].basis,
            "changed": panel not in usual,
            "header": [write(cell, language) for cell in panel.header],
            "rows": [[write(cell, language) for cell in row] for row in panel.rows],
            "marks": [panel.mark(row, game.rules) for row in panel.rows],
            "legend": panel.legend(game.rules),
        }
        for panel in game.reference(rules)
    ]
    contents: dict[str, object] = {
        "name": t("print-screen"),
        "panels": panels,
        "changes": list(_changes(game, rules)),
    }
    contents["conditions"] = [
        {"label": named(rules, row.name), "sentence": sentence_of(game, rules, row)}
        for row in (offered(rules, "conditions") if game.has_powers else ())
    ]
    return press("templates/screen.typ", game, language, contents)


def _changes(game: Game, rules: Any) -> Iterator[tuple[Text, list[Text]]]:
    usual, ours = encode(game.rules_type()), encode(rules)
    for name in (each.name for each in fields(rules)):
        if ours[name] == usual[name]:
            continue
        if name in power_lists(game):
            yield field_label(game, name), list(powers_told(game, name, game.rules_type(), rules))
        elif isinstance(ours[name], list):
            yield field_label(game, name), _changed_rows(game, usual[name], ours[name])
        else:
            now, before = _described(game, ours[name], name), _described(game, usual[name], name)
            yield field_label(game, name), [t("instead-of", now=now, before=before)]


def _changed_rows(game: Game, usual: list[Any], ours: list[Any]) -> list[Text]:
    if not all(isinstance(row, dict) and "name" in row for row in (*usual, *ours)):
        return [t("instead-of", now=_described(game, ours), before=_described(game, usual))]
    before, now = ({row["name"]: row for row in rows} for rows in (usual, ours))
    lines = [t("row-removed", name=game.messages.term(name)) for name in before if name not in now]
    for name, row in now.items():
        new = {key: value for key, value in row.items() if value != before.get(name, {"name": name}).get(key)}
        if row != before.get(name):
            message = "row-changed" if name in before else "row-added"
            lines.append(t(message, name=game.messages.term(name), details=_described(game, new)))
    return lines or [t("rows-reordered")]


def _described(game: Game, value: Any, field: str = "") -> object:
    match value:
        case dict():
            return tuple(
                t("setting", label=field_label(game, key), value=_described(game, part))
                for key, part in value.items()
            )
        case list():
            return tuple(_described(game, part) for part in value)
    short = readable(game, (value,), field)
    return short if short is not None else value or "—"
