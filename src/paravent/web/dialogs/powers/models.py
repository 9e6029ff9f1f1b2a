"""What a new power starts from. A game gives the numbers, in `data/power_models.toml`."""

from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any

from paravent.engine import Game, Values
from paravent.engine.powers.rows import Condition
from paravent.engine.sheets.catalogues import offered, read_data, row_named
from paravent.language import LANGUAGES, Language, Text
from paravent.web.words import t

ICONS = {
    "venom": "venom",
    "breath": "flame",
    "regeneration": "heart",
    "fear": "fright",
    "invulnerability": "ward",
}
_LONGEST_STEM = 74


@dataclass(frozen=True)
class Model:
    id: str
    power: Values
    condition: Values | None
    """The one that it gives."""

    @property
    def icon(self) -> str:
        return ICONS[self.id]

    @property
    def name(self) -> Text:
        return t(f"model-{self.id}")

    @property
    def condition_name(self) -> Text:
        return t(f"model-{self.id}.condition")

    def listed_condition(self, rules: Any) -> Condition | None:
        """A table that has that condition already needs no second one."""
        listed = offered(rules, "conditions")
        rows = (row_named(listed, self.condition_name.render(language)) for language in LANGUAGES)
        return next(filter(None, rows), None)


@cache
def models_of(game: Game) -> dict[str, Model]:
    try:
        written = read_data(game.folder, "power_models")
    except FileNotFoundError:
        return {}
    return {
        id: Model(id, written[id]["power"], written[id].get("condition")) for id in ICONS if id in written
    }


def free_name(wanted: Text | str, rows: tuple[Any, ...], language: Language) -> str:
    name = wanted.render(language) if isinstance(wanted, Text) else wanted
    numbered = (f"{name[:_LONGEST_STEM].rstrip()} {number}" for number in count(2))
    return name if not row_named(rows, name) else next(x for x in numbered if not row_named(rows, x))
