"""Plans one dice term, following its modifiers as written."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial

from paravent.dice.limits import MAX_DICE
from paravent.dice.modifiers import Clamp, Explode, Modifier, Reroll, Select
from paravent.dice.odds import best, plan, pools
from paravent.dice.odds.cost import STEP, Budget
from paravent.dice.odds.keeping import kept_total
from paravent.dice.odds.plan import Bounds, Plan
from paravent.dice.odds.pools import CERTAIN, LoadedDie, Mixture, Pool
from paravent.dice.syntax import Term


def plan_term(term: Term, tolerance: Fraction, budget: Budget) -> Plan:
    """Each explosion modifier leaves out a chance under `tolerance`."""
    budget.spend(term.die.sides * STEP)
    fresh = LoadedDie.fair(term.die)
    planner = _TermPlanner(term, fresh, budget)
    return planner.total({pools.pool_of([(fresh, term.count)]): CERTAIN}, term.modifiers, tolerance)


def term_bounds(term: Term) -> Bounds:
    """Bounds on every total that a roll can give, however long its dice explode."""
    lowest, highest = faces = term.die.faces[0], term.die.faces[-1]
    fewest = most = term.count
    for modifier in term.modifiers:
        match modifier:
            case Select():
                fewest, most = len(modifier.survivors(range(fewest))), len(modifier.survivors(range(most)))
            case Clamp():
                lowest, highest = modifier.apply(lowest), modifier.apply(highest)
            case Explode() | Reroll():
                lowest, highest = min(lowest, faces[0]), max(highest, faces[1])
                most = MAX_DICE if isinstance(modifier, Explode) else most
    return plan.bounds("*", (fewest, most), (0, 1) if term.success else (lowest, highest))


class _TermPlanner:
    def __init__(self, term: Term, fresh: LoadedDie, budget: Budget) -> None:
        self._term = term
        self._fresh = fresh
        self._budget = budget

    def total(self, mixture: Mixture, modifiers: Sequence[Modifier], tolerance: Fraction) -> Plan:
        # Keeps wait as long as they can. A clamp never reorders dice, so it may go before them.
        waiting: list[Select] = []
        for at, modifier in enumerate(modifiers):
            if isinstance(modifier, Select):
                waiting.append(modifier)
                continue
            if isinstance(modifier, Clamp):
                mixture = pools.clamp(mixture, modifier, self._budget)
                continue
            if waiting:
                if not any(isinstance(later, Select) for later in modifiers[at:]):
                    return self._kept_total(mixture, waiting, modifiers[at:], tolerance)
                self._budget.spend(len(mixture) * len(waiting) * 10 * STEP)
                mixture = pools.settle(mixture, partial(_survivors, waiting), self._budget)
                waiting = []
            if isinstance(modifier, Reroll):
                mixture = pools.reroll(mixture, modifier, self._fresh, self._budget)
            else:
                mixture = pools.explode(mixture, modifier, self._fresh, tolerance, self._budget)
        return self._kept_total(mixture, waiting, (), tolerance) if waiting else self._plain_total(mixture)

    def _plain_total(self, mixture: Mixture) -> Plan:
        if self._term.success:
            mixture = pools.change_dice(mixture, lambda die: die.mapped(self._term.score), self._budget)
        return plan.mix([(chance, self._sum(pool)) for pool, chance in mixture.items()], self._budget)

    def _sum(self, pool: Pool) -> Plan:
        self._budget.spend(sum(100 + len(die.weights) / 2 for die, _ in pool) * STEP)
        sums = [plan.repeat(die.weights, count, self._budget) for die, count in pool] or [plan.certain(0)]
        first, *others = sorted(sums, key=lambda part: part.shape.size)
        return plan.chain(first, [("+", other) for other in others], self._budget) if others else first

    def _kept_total(
        self, mixture: Mixture, selects: Sequence[Select], rest: Sequence[Modifier], tolerance: Fraction
    ) -> Plan:
        """After the last keep, `rest` treats each die by itself, so it only changes what a value scores."""
        values = {value for die in {die for pool in mixture for die, _ in pool} for value in die.weights}
        self._budget.spend((len(values) + len(mixture) * len(selects)) * 10 * STEP)
        ranks = {pool: _survivors(selects, pools.size(pool)) for pool in mixture}
        if all(len(kept) == pools.size(pool) for pool, kept in ranks.items()):
            return self.total(mixture, rest, tolerance)
        if not rest and (usual := self._usual_keep(mixture, ranks)):
            return usual
        if rest:
            share = tolerance / max(1, *map(len, ranks.values()))
            scores = {value: self._one_die(value, rest, share) for value in values}
        else:
            scores = {value: plan.certain(self._term.score(value)) for value in values}
        cases = [(mixture[pool], kept_total(pool, ranks[pool], scores, self._budget)) for pool in mixture]
        return plan.mix(cases, self._budget)

    def _usual_keep(self, mixture: Mixture, ranks: dict[Pool, range]) -> Plan | None:
        """The quick method, where it applies: one pool of like dice, kept from one end."""
        (pool, kept), *other_pools = ranks.items()
        if other_pools or len(pool) != 1 or mixture[pool] != 1 or not kept:
            return None
        ((die, count),) = pool
        highest = kept.stop == count
        if len(die.weights) > best.MOST_FACES or not (highest or kept.start == 0):
            return None
        return best.best_total(die.weights, count, len(kept), self._term.score, self._budget, highest=highest)

    def _one_die(self, value: int, modifiers: Sequence[Modifier], tolerance: Fraction) -> Plan:
        alone = pools.pool_of([(LoadedDie({value: 1}), 1)])
        shape, run = self.total({alone: CERTAIN}, modifiers, tolerance)
        return Plan(shape, cache(run))


def _survivors(selects: Sequence[Select], dice: int) -> range:
    ranks = range(dice)
    for select in selects:
        ranks = select.survivors(ranks)
    return ranks
