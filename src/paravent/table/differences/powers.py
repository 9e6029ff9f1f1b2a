"""What changed in a list of powers or conditions, in their own sentences rather than field by field."""

from collections.abc import Iterator
from typing import Any

from paravent.engine import Game
from paravent.engine.powers.rows import Condition, Power
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.hints import field_hints
from paravent.language import Text, fold
from paravent.table.differences.comparing import Row, differences
from paravent.table.differences.labels import told, trail_label
from paravent.table.words import t


def powers_told(game: Game, table: str, old: Any, new: Any) -> Iterator[Text]:
    """From the `old` house rules to the `new`, where no row has changed its name."""
    before = {fold(row.name): row for row in getattr(old, table)}
    was_listed, is_listed = ({fold(row.name) for row in offered(rules, table)} for rules in (old, new))
    for key, row in before.items():
        if key in was_listed - is_listed:
            yield t("row-retired", row=trail_label(game, (table, Row(row.name, 1))))
    for row in getattr(new, table):
        key, trail = fold(row.name), (table, Row(row.name, 1))
        if key in is_listed and key not in was_listed:
            yield t("power-added", row=trail_label(game, trail), sentence=sentence_of(game, new, row))
        elif before.get(key, row) != row:
            in_sentence = field_hints(Power if isinstance(row, Power) else Condition).keys() - {
                "name",
                "text",
            }
            changes = list(differences(encode(before[key]), encode(row), trail))
            if any(each.trail[2] in in_sentence for each in changes):
                was, now = sentence_of(game, old, before[key]), sentence_of(game, new, row)
                yield t("power-changed", row=trail_label(game, trail), before=was, after=now)
            yield from (told(game, each) for each in changes if each.trail[2] not in in_sentence)
