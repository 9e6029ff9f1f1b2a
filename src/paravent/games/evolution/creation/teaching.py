"""Whether some Episodes can account for a sheet's skills, which does not say where each point came from."""

from collections.abc import Sequence

from paravent.engine import row_named
from paravent.games.evolution.character import Episode
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import read_name


def teaches(rules: HouseRules, episode: Episode, skill: str) -> bool:
    """An invented Episode is taken at its word."""
    kind, wanted = row_named(rules.episodes, episode.name), read_name(skill).folded
    return kind is None or any(
        offered.head == wanted.head and offered.speciality in ("", wanted.speciality)
        for offered in (read_name(name).folded for name in kind.offered)
    )


class Schooling:
    """Points handed out one by one, earlier ones changing Episode when that makes room (a maximum flow)."""

    def __init__(self, rules: HouseRules, episodes: Sequence[Episode]) -> None:
        self._rules, self._episodes = rules, episodes
        self._room = [rules.episode_levels[each.level - 1].skill_points for each in episodes]
        self._given: list[list[tuple[int, ...]]] = [[] for _ in episodes]
        """For each point of each Episode, all the Episodes that could have given it."""

    @property
    def left(self) -> int:
        return sum(self._room) - sum(map(len, self._given))

    def shortfall(self, skills: Sequence[str], points: int) -> int:
        """Takes these points, each for any of `skills`, and tells how many no Episode could give."""
        teachers = tuple(
            at
            for at, episode in enumerate(self._episodes)
            if any(teaches(self._rules, episode, skill) for skill in skills)
        )
        while points and self._place(teachers, set()):
            points -= 1
        return points

    def _place(self, teachers: tuple[int, ...], tried: set[int]) -> bool:
        untried = [at for at in teachers if at not in tried]
        tried.update(untried)
        for at in untried:
            if len(self._given[at]) < self._room[at] or self._make_room(at, tried):
                self._given[at].append(teachers)
                return True
        return False

    def _make_room(self, at: int, tried: set[int]) -> bool:
        for teachers in dict.fromkeys(self._given[at]):
            if self._place(teachers, tried):
                self._given[at].remove(teachers)
                return True
        return False
