"""What a pool can be after each modifier, without listing its faces.

A pool is a few groups of independent dice, alike within a group. Clamps and rerolls only change a group's
die. Explosions make the size of the pool uncertain, which gives a mixture of pools.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, gcd, prod

from paravent.dice.modifiers import Clamp, Condition, Explode, Reroll
from paravent.dice.odds import weights
from paravent.dice.odds.cost import STEP, Budget, reducing
from paravent.dice.odds.weights import Weights
from paravent.dice.sources import Die


class LoadedDie:
    """A die whose values need not be equally likely."""

    def __init__(self, value_weights: Weights) -> None:
        common = gcd(*value_weights.values())
        self.weights = value_weights if common == 1 else {v: w // common for v, w in value_weights.items()}
        self.ways = sum(self.weights.values())
        self._hash = hash((sum(self.weights), self.ways))

    @classmethod
    def fair(cls, die: Die) -> "LoadedDie":
        return cls(dict.fromkeys(die.faces, 1))

    def split(self, condition: Condition) -> tuple[Weights, Weights]:
        """The values that match, and the others."""
        matching = {value: weight for value, weight in self.weights.items() if condition.matches(value)}
        return matching, {value: weight for value, weight in self.weights.items() if value not in matching}

    def mapped(self, function: Callable[[int], int]) -> "LoadedDie":
        mapped: Weights = defaultdict(int)
        for value, weight in self.weights.items():
            mapped[function(value)] += weight
        return LoadedDie(mapped)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LoadedDie) and self.weights == other.weights

    def __hash__(self) -> int:
        return self._hash


Group = tuple[LoadedDie, int]
Pool = frozenset[Group]
Mixture = dict[Pool, Fraction]
CERTAIN = Fraction(1)
_POOL_COST = 80 * STEP


def pool_of(groups: Iterable[Group]) -> Pool:
    counts: dict[LoadedDie, int] = {}
    for die, count in groups:
        if count:
            counts[die] = counts.get(die, 0) + count
    return frozenset(counts.items())


def size(pool: Pool) -> int:
    return sum(count for _, count in pool)


def _merge(cases: Iterable[tuple[Iterable[Group], Fraction]], budget: Budget) -> Mixture:
    mixture: Mixture = {}
    for groups, chance in cases:
        budget.spend(_POOL_COST + reducing(chance.denominator.bit_length()))
        pool = pool_of(groups)
        mixture[pool] = mixture[pool] + chance if pool in mixture else chance
    return mixture


def change_dice(mixture: Mixture, change: Callable[[LoadedDie], LoadedDie], budget: Budget) -> Mixture:
    changed: dict[LoadedDie, LoadedDie] = {}
    for die in {die for pool in mixture for die, _ in pool}:
        budget.spend(3 * STEP * len(die.weights))
        changed[die] = change(die)
    cases = (([(changed[die], count) for die, count in pool], chance) for pool, chance in mixture.items())
    return _merge(cases, budget)


def clamp(mixture: Mixture, modifier: Clamp, budget: Budget) -> Mixture:
    return change_dice(mixture, lambda die: die.mapped(modifier.apply), budget)


def reroll(mixture: Mixture, modifier: Reroll, fresh: LoadedDie, budget: Budget) -> Mixture:
    # Rerolling until nothing matches ends on any other face alike, so it leaves no remainder.
    budget.spend(2 * STEP * len(fresh.weights))
    replacement = fresh.weights if modifier.once else fresh.split(modifier.condition)[1]

    def rerolled(die: LoadedDie) -> LoadedDie:
        matching, others = die.split(modifier.condition)
        if not matching:
            return die
        budget.spend(3 * STEP * len(replacement))
        parts = [(sum(replacement.values()), others), (sum(matching.values()), replacement)]
        return LoadedDie(weights.mix(parts))

    return change_dice(mixture, rerolled, budget)


def explode(
    mixture: Mixture, modifier: Explode, fresh: LoadedDie, tolerance: Fraction, budget: Budget
) -> Mixture:
    """Leaves out the longest runs of explosions, whose chance is under `tolerance`.

    A run is new dice that match, then one that does not. A die that is still fresh is a run by itself. Any
    other die starts a run if it matches.
    """

    @cache
    def split(die: LoadedDie) -> tuple[Fraction, LoadedDie, LoadedDie]:
        budget.spend(4 * STEP * len(die.weights))
        matching, others = die.split(modifier.condition)
        return Fraction(sum(matching.values()), die.ways), LoadedDie(matching), LoadedDie(others)

    def ways_to_match(die: LoadedDie, count: int) -> Iterator[tuple[list[Group], int, Fraction]]:
        """The dice of a group once they are known to match or not, the runs they start, and the chance."""
        if die == fresh:
            yield [], count, CERTAIN
            return
        chance, matching, others = split(die)
        for hits in range(0 if chance < 1 else count, (count if chance else 0) + 1):
            budget.spend(_POOL_COST + reducing(count * chance.denominator.bit_length()))
            binomial = comb(count, hits) * chance**hits * (1 - chance) ** (count - hits)
            yield [(matching, hits), (others, count - hits)], hits, binomial

    goes_on, continuing, ending = split(fresh)
    lengths = cache(lambda runs: _explosions(runs, goes_on, tolerance, budget))

    def cases() -> Iterator[tuple[list[Group], Fraction]]:
        for pool, pool_chance in mixture.items():
            for choice in product(*(ways_to_match(die, count) for die, count in pool)):
                groups = [group for known, _, _ in choice for group in known]
                runs = sum(started for _, started, _ in choice)
                chance = prod((chance for _, _, chance in choice), start=pool_chance)
                for explosions, run_chance in enumerate(lengths(runs)):
                    yield [*groups, (continuing, explosions), (ending, runs)], chance * run_chance

    return _merge(cases(), budget)


def _explosions(runs: int, goes_on: Fraction, tolerance: Fraction, budget: Budget) -> list[Fraction]:
    """The chances that `runs` runs hold 0, 1, 2… matching dice in all: a negative binomial law."""
    chances = [(1 - goes_on) ** runs]
    left_out = 1 - chances[0]
    while left_out >= tolerance:
        bits = chances[-1].denominator.bit_length()
        budget.require_printable(bits)
        budget.spend(_POOL_COST + reducing(bits))
        explosions = len(chances)
        chances.append(chances[-1] * goes_on * Fraction(runs + explosions - 1, explosions))
        left_out -= chances[-1]
    return chances


def settle(mixture: Mixture, survivors: Callable[[int], range], budget: Budget) -> Mixture:
    """Drops dice by listing every sorted roll. The dice that stay are then certain, so still independent.

    Only a reroll or an explosion between two keeps needs this.
    """
    showing = cache(lambda value: LoadedDie({value: 1}))

    def cases() -> Iterator[tuple[list[Group], Fraction]]:
        for pool, chance in mixture.items():
            ranks = survivors(size(pool))
            kept: Counter[tuple[int, ...]] = Counter()
            for values, ways in _sorted_rolls(pool, budget):
                kept[tuple(values[ranks.start : ranks.stop])] += ways
            unit = chance / kept.total()
            for staying, ways in kept.items():
                yield [(showing(value), count) for value, count in Counter(staying).items()], unit * ways

    return _merge(cases(), budget)


def _sorted_rolls(pool: Pool, budget: Budget) -> Iterator[tuple[list[int], int]]:
    rolls = 1
    for die, count in pool:
        budget.require_printable(count * (die.ways.bit_length() - 1))
        rolls *= comb(len(die.weights) + count - 1, count)
    budget.spend(min(rolls, 10**15) * (30 + size(pool) / 2) * STEP)
    for choice in product(*(_group_rolls(die, count) for die, count in pool)):
        yield sorted(value for values, _ in choice for value in values), prod(ways for _, ways in choice)


def _group_rolls(die: LoadedDie, count: int) -> Iterator[tuple[tuple[int, ...], int]]:
    orders = factorial(count)
    for values in combinations_with_replacement(die.weights, count):
        ways = orders
        for value in set(values):
            times = values.count(value)
            ways = ways // factorial(times) * die.weights[value] ** times
        yield values, ways
