"""The total of the dice that hold given ranks in a pool: the best three, all but both extremes…

The values are visited from one end, deciding how many dice of each group show each. Dice are thus placed
in rank order, so whether one is kept is known as it is placed, and the only state is how many dice each
group has left. Once the last kept rank is placed, the others may show any value still to come.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from math import comb, lcm, prod

from paravent.dice.odds.cost import STEP, Budget, multiplying
from paravent.dice.odds.plan import Plan, Shape, certain
from paravent.dice.odds.pools import Group, Pool, size
from paravent.dice.odds.weights import Packing, Weights


def kept_total(pool: Pool, ranks: range, scores: Mapping[int, Plan], budget: Budget) -> Plan:
    """`ranks` count from the lowest die. A kept die adds `scores[its value]`, which may be uncertain."""
    if not ranks:
        return certain(0)
    groups = list(pool)
    dice = size(pool)
    from_top = dice - ranks.start <= ranks.stop
    places = range(dice - ranks.stop, dice - ranks.start) if from_top else ranks
    values = sorted({value for die, _ in groups for value in die.weights}, reverse=from_top)
    budget.spend(len(values) * len(groups) * 6 * STEP)

    lows, highs, _, denominators = zip(*(scores[value].shape for value in values), strict=True)
    score = Shape.within(min(lows), max(highs), 1, lcm(*denominators))
    budget.require_printable(len(ranks) * (score.bits - 1))
    denominator = prod(die.ways**count for die, count in groups) * score.denominator ** len(ranks)
    low, high = score.low * len(ranks), score.high * len(ranks)
    shape = Shape.within(low, high, high - low + 1, denominator)
    budget.require_printable(shape.bits)
    _reserve(groups, places, {value: scores[value].shape for value in values}, shape, budget)
    return Plan(
        shape, partial(_run, groups, places, {value: scores[value] for value in values}, score, shape)
    )


def _run(groups: list[Group], places: range, scores: dict[int, Plan], score: Shape, shape: Shape) -> Weights:
    """`scores` is in the order of the visit, and `places` counts dice from the end where it starts."""
    packing = Packing(shape.denominator)
    counts = tuple(count for _, count in groups)
    to_come = [die.ways for die, _ in groups]
    # For each number of dice left in the groups, the packed weights of the total so far.
    tallies = {counts: 1}
    finished = 0
    dice, first, stop = sum(counts), places.start, places.stop

    for value, plan in scores.items():
        shift = (plan.shape.low - score.low) * packing.slot_bits
        spread = packing.pack(plan.run(), plan.shape.low) * (score.denominator // plan.shape.denominator)
        for index, (die, _) in enumerate(groups):
            if not (weight := die.weights.get(value)):
                continue
            to_come[index] -= weight
            later = to_come[index]
            following: dict[tuple[int, ...], int] = defaultdict(int)
            for left, tally in tallies.items():
                placed, here = dice - sum(left), left[index]
                next_kept = max(placed, first)
                head, tail = left[:index], left[index + 1 :]
                finishing = (weight + later) ** here
                # A group's last value takes all its dice.
                for showing in range(0 if later else here, min(here + 1, stop - placed)):
                    ways = comb(here, showing) * weight**showing
                    kept = max(0, placed + showing - next_kept)
                    following[(*head, here - showing, *tail)] += tally * (ways * spread**kept) << shift * kept
                    finishing -= ways * later ** (here - showing)
                if finishing:
                    others = (to_come[at] ** count for at, count in enumerate(left) if at != index)
                    kept = stop - next_kept
                    finished += tally * (prod(others, start=finishing) * spread**kept) << shift * kept
            tallies = following
    return packing.unpack(finished, shape.low)


def _reserve(
    groups: list[Group], places: range, scores: dict[int, Shape], shape: Shape, budget: Budget
) -> None:
    """Follows the visit of `_run`, counting its states instead of filling them."""
    # A tally grows to its full length only as dice are placed.
    tally_bits = shape.width * shape.bits / 3
    dice = sum(count for _, count in groups)
    values_left = [len(die.weights) for die, _ in groups]
    # How many different numbers of dice each group may have left.
    choices = [1] * len(groups)
    budget.reserve(shape.width * 3 * STEP)
    for value, score in scores.items():
        spread_bits = (score.width - 1) * shape.bits * len(places) / 2
        one_move = 8 * STEP + multiplying(tally_bits, shape.bits * places.stop / dice / 4 + spread_bits)
        one_finish = 12 * STEP + multiplying(tally_bits, shape.bits) + multiplying(shape.bits, shape.bits)
        for index, (die, count) in enumerate(groups):
            if value not in die.weights:
                continue
            values_left[index] -= 1
            reachable = min(count + 1, places.stop)
            moves = reachable - (choices[index] - 1) / 2 if values_left[index] else 1
            each_move = one_move + multiplying(shape.bits, shape.bits) / 2
            budget.reserve(prod(choices) * (moves * each_move + one_finish) + score.width * 3 * STEP)
            choices[index] = reachable if values_left[index] else 1
