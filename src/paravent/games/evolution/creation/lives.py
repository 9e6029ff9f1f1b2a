"""The Episodes that a player has chosen, and where their points go."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from paravent.engine import Values
from paravent.games.evolution.catalogues import LONGEST_NAME, EpisodeKind
from paravent.games.evolution.character import Episode
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import SkillName, read_name

HIGHEST_NEW_SCORE = 5


@dataclass(frozen=True)
class Slot:
    """One of the skills that an Episode offers."""

    key: str
    offered: SkillName
    usual_speciality: str | None
    """`None` where the Episode leaves none to choose."""

    @property
    def speciality_key(self) -> str:
        return f"{self.key}_speciality"

    def skill(self, values: Values) -> str:
        if self.usual_speciality is None:
            return str(self.offered)[:LONGEST_NAME]
        return f"{self.offered.head}/{values.get(self.speciality_key) or self.usual_speciality}"[
            :LONGEST_NAME
        ]


@dataclass(frozen=True)
class Period:
    """An Episode, as the form knows it."""

    key: str
    episode: Episode
    points: int
    slots: Sequence[Slot]

    @property
    def most_in_one(self) -> int:
        return max(HIGHEST_NEW_SCORE, -(-self.points // len(self.slots)))

    def spent(self, values: Values) -> int:
        return sum(values.get(slot.key) or 0 for slot in self.slots)


def level_key(rules: HouseRules, kind: EpisodeKind) -> str:
    return f"episode_{rules.episodes.index(kind)}"


def periods(rules: HouseRules, values: Values) -> list[Period]:
    kinds = {kind.name: kind for kind in rules.episodes}
    return [_period(rules, kinds[name], values) for name in values.get("episodes") or ()]


def _period(rules: HouseRules, kind: EpisodeKind, values: Values) -> Period:
    key, offered, slots = level_key(rules, kind), [read_name(name) for name in kind.offered], []
    for at, name in enumerate(offered):
        # A trunk that is offered twice proposes two different specialities.
        listed, nth = name.trunk.specialities, offered[:at].count(name)
        slots.append(Slot(f"{key}_{at}", name, listed[nth % len(listed)] if name.lacks_speciality else None))
    level = values.get(key) or 1
    return Period(key, Episode(kind.name, level), rules.episode_levels[level - 1].skill_points, slots)


def cost_of(rules: HouseRules, episodes: Iterable[Episode]) -> int:
    return sum(rules.episode_levels[each.level - 1].cost for each in episodes)


def learnt(lived: Iterable[Period], values: Values) -> dict[str, int]:
    """The points given to each skill, before any is set aside."""
    spellings: dict[SkillName, str] = {}
    totals: Counter[str] = Counter()
    for slot in (slot for period in lived for slot in period.slots):
        name = slot.skill(values)
        totals[spellings.setdefault(read_name(name).folded, name)] += values.get(slot.key) or 0
    return dict(+totals)


def proposal(lived: Sequence[Period], values: Values, tastes: Values | None = None) -> dict[str, int]:
    """Each Episode's points, mostly on its first skills or by `tastes`, with as few as can be set aside."""
    points = {slot.key: 0 for period in lived for slot in period.slots}
    totals: Counter[str] = Counter()
    for period in lived:
        weights = {
            x.key: (tastes or {}).get(x.key, len(period.slots) - at) for at, x in enumerate(period.slots)
        }
        for _ in range(period.points):
            _, _, key, skill = max(
                (totals[skill] < HIGHEST_NEW_SCORE, Fraction(weights[key], points[key] + 1), key, skill)
                for key, skill in ((slot.key, slot.skill(values)) for slot in period.slots)
                if points[key] < period.most_in_one
            )
            points[key] += 1
            totals[skill] += 1
    return points
