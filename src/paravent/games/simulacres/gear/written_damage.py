"""Damage as the game writes it, in a power or a condition: `[D]`, `[A-3]`, `[F]PV et [B]PS`."""

import re
from typing import Any

from paravent.engine import Fighter, Formula, Hit, Numbers, Play, Prepared, formula
from paravent.games.simulacres.fight.dice import DAMAGE
from paravent.games.simulacres.gear.columns import Columns
from paravent.games.simulacres.gear.damage import Column, Damage
from paravent.games.simulacres.health.hits import Wound, zone_struck
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError

_COLUMN = r"\[([A-K])([+-](?:10|[0-9]))?\](PV|PS)?"
_WRITTEN = re.compile(rf"{_COLUMN}(?:(?:ET|AND|[,/+])?{_COLUMN})?")


class InColumns(Formula):
    """Its roll is the total, MR + 2d6. A lone column that names no gauge takes that of its row."""

    def __init__(self, text: str) -> None:
        super().__init__("@margin")
        self.text = text
        found = _WRITTEN.fullmatch("".join(text.upper().replace("−", "-").split()))
        parts = [part for part in (found.groups()[:3], found.groups()[3:]) if part[0]] if found else []
        self._by_gauge = {(gauge or "").lower(): Damage(Column(x), int(n or 0)) for x, n, gauge in parts}
        if not parts or (len(parts) > 1 and set(self._by_gauge) != {"pv", "ps"}):
            raise InvalidInputError(t("not-columns", given=text))
        self._columns = Prepared[str, Columns](self._columns_for)
        self._means = Prepared[int, float](self._columns[""].mean)

    def _on(self, gauge: str) -> dict[str, Damage]:
        return {named or gauge or "pv": damage for named, damage in self._by_gauge.items()}

    def _columns_for(self, gauge: str) -> Columns:
        return Columns(self._on(gauge).get("pv"), self._on(gauge).get("ps"))

    def mean(self, numbers: Numbers) -> float:
        return self._means[numbers.get("margin", 0)]

    def roll(self, play: Play, who: Fighter | None, purpose: str, numbers: Numbers) -> int:
        mr = numbers.get("margin", 0)
        total: int = mr + play.roll(who, "healing" if purpose == "power-healing" else "damage", DAMAGE)
        play.note("damage", "column-total", who=who, margin=mr, total=total, columns=self.text)
        return total

    def points(self, rolled: int, gauge: str) -> list[tuple[str, int]]:
        return [("" if name == "pv" else name, x.points(rolled)) for name, x in self._on(gauge).items()]

    def hit(self, play: Play, user: Fighter, target: Any, rolled: int, gauge: str) -> Hit:
        if in_the_mind := self._on(gauge).get("ep"):
            return super().hit(play, user, target, in_the_mind.points(rolled), gauge)
        return Wound(user, target, self._columns[gauge], rolled, zone_struck(play, user, target))


def written_damage(text: str) -> Formula:
    return InColumns(text) if text.lstrip().startswith("[") else formula(text)
