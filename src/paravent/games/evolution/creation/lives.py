"""The Episodes that a player has chosen, and where their points go."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from urllib.parse import quote_plus

from paravent.engine import Values
from paravent.games.evolution.character import Episode
from paravent.games.evolution.creation.catalogue import LONGEST_NAME, EpisodeKind
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import Folded, SkillName, read_name
from paravent.language import fold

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
        return f"{self.key}:speciality"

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


def _key_of(name: str) -> str:
    """Fields go by names, since the GM may change the lists meanwhile. In a page, a dot would part a path."""
    return quote_plus(fold(name)).replace(".", "%2E")


def level_key(kind: EpisodeKind) -> str:
    return f"episode:{_key_of(kind.name)}"


def keyed_by_name(rules: HouseRules, given: Values) -> Values:
    """The first release named these fields after rows, like `episode_2` and `episode_2_0`."""
    if not any(key.startswith("episode_") for key in given):
        return given
    keys = {}
    for row, kind in enumerate(rules.episodes):
        keys[f"episode_{row}"] = level_key(kind)
        for at, slot in enumerate(_slots(kind)):
            keys |= {f"episode_{row}_{at}": slot.key, f"episode_{row}_{at}_speciality": slot.speciality_key}
    renamed = {keys[key]: value for key, value in given.items() if key in keys}
    return renamed | {key: value for key, value in given.items() if key not in keys}


def periods(rules: HouseRules, values: Values) -> list[Period]:
    kinds = {kind.name: kind for kind in rules.episodes}
    return [_period(rules, kinds[name], values) for name in values.get("episodes") or ()]


def _period(rules: HouseRules, kind: EpisodeKind, values: Values) -> Period:
    level = values.get(level_key(kind)) or 1
    points = rules.episode_levels[level - 1].skill_points
    return Period(level_key(kind), Episode(kind.name, level), points, _slots(kind))


def _slots(kind: EpisodeKind) -> list[Slot]:
    keys, slots = list(map(_key_of, kind.offered)), []
    for at, name in enumerate(map(read_name, kind.offered)):
        # A trunk that is offered twice proposes two different specialities.
        listed, nth = name.trunk.specialities, keys[:at].count(keys[at])
        speciality = listed[nth % len(listed)] if name.lacks_speciality else None
        slots.append(Slot(f"{level_key(kind)}:{keys[at]}:{nth + 1}", name, speciality))
    return slots


def cost_of(rules: HouseRules, episodes: Iterable[Episode]) -> int:
    return sum(rules.episode_levels[each.level - 1].cost for each in episodes)


def learnt(lived: Iterable[Period], values: Values) -> dict[str, int]:
    """The points given to each skill, before any is set aside."""
    spellings: dict[Folded, str] = {}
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
            *_, key, skill = max(
                (totals[skill] < HIGHEST_NEW_SCORE, Fraction(weights[key], points[key] + 1), at, key, skill)
                for at, (key, skill) in enumerate((slot.key, slot.skill(values)) for slot in period.slots)
                if points[key] < period.most_in_one
            )
            points[key] += 1
            totals[skill] += 1
    return points
