"""Energies: points added to a test, and paid for before the dice are rolled."""

from typing import Final

from paravent.engine import Play, Values, harm
from paravent.games.simulacres.character import Effort
from paravent.games.simulacres.fight.order import Order, at_most, within
from paravent.games.simulacres.fighter import Figure
from paravent.games.simulacres.health.body import Meter
from paravent.games.simulacres.scores import HIGHEST_SCORE, Energies, Energy, Formula, Spread
from paravent.language import Signed

NOTHING: Final[Spread] = (0, 0, 0)


def declared(values: Values) -> Spread:
    return tuple([values.get(energy, 0) for energy in Energy])


def purse_in(figure: Figure, values: Values) -> Meter:
    return figure.meters.get(values.get("paid_with", ""), figure.purse)


def require_means(play: Play, figure: Figure, points: int, purse: Meter) -> None:
    left = purse.left
    if points > left:
        play.require(False, "energy", "cannot-pay", who=figure, points=points, pool=purse.label, left=left)


def pay(play: Play, figure: Figure, points: int, purse: Meter) -> None:
    if points:
        require_means(play, figure, points, purse)
        harm(play, figure, points, purse.name)
        play.note("energy", "energy-paid", who=figure, points=points, pool=purse.label, left=purse.left)
        if purse is not figure.reserve and purse.is_drained:
            play.note("gauges", f"last-{purse.name}", who=figure)


def commit(play: Play, figure: Figure, formula: Formula, values: Values) -> Spread:
    """Pays for what a form declares, and gives all the points that count for this test."""
    if not values.get("same_action"):
        end_effort(play, figure)
    wanted = declared(values)
    for energy, points, score in zip(
        Energy, _with_effort(figure, wanted), figure.build.energies, strict=True
    ):
        play.require(points <= score, "energy", "over-score", who=figure, energy=energy.label, score=score)
    return _spend_both(play, figure, formula, wanted, purse_in(figure, values), values.get("ep_share", 0))


def strain(play: Play, figure: Figure, formula: Formula, order: Order) -> Spread:
    """`commit` for a passe d'armes, which nothing may refuse: what can no longer be paid for is dropped."""
    effort, room = figure.effort, figure.build.energies
    if effort is not None:
        beside = tuple([score - held for score, held in zip(room, effort.energies.points, strict=True)])
        if effort.formula == formula and min(beside) >= 0:
            room = beside
        else:
            end_effort(play, figure)
    purse = figure.ep if order.pays_ep else figure.purse
    wanted = within(order.energies, room)
    in_ep = min(order.ep_share, figure.ep.left) if order.ep_share else 0
    return _spend_both(play, figure, formula, at_most(wanted, purse.left + in_ep), purse, in_ep)


def _with_effort(figure: Figure, wanted: Spread) -> Spread:
    if figure.effort is None:
        return wanted
    held = figure.effort.energies.points
    return tuple([min(points + held[place], HIGHEST_SCORE) for place, points in enumerate(wanted)])


def _spend_both(
    play: Play, figure: Figure, formula: Formula, wanted: Spread, purse: Meter, in_ep: int
) -> Spread:
    """EP pay for the first points, in the order of the sheet."""
    if not in_ep:
        return _spend(play, figure, formula, wanted, purse)
    counted, lasting = _with_effort(figure, wanted), at_most(wanted, in_ep)
    _spend(play, figure, formula, lasting, figure.ep)
    pay(play, figure, sum(wanted) - sum(lasting), purse)
    return counted


def _spend(play: Play, figure: Figure, formula: Formula, wanted: Spread, purse: Meter) -> Spread:
    """A PS pays for one roll, and an EP for as long as the same action goes on."""
    counted, points, effort = _with_effort(figure, wanted), sum(wanted), figure.effort
    if effort is not None and effort.energies.total:
        play.note("same-action", "effort-holds", who=figure, bonus=Signed(effort.energies.total))
        figure.effort = Effort(formula, effort.energies)
    pay(play, figure, points, purse)
    if points and (purse is figure.ep or (purse is figure.reserve and figure.rules.reserve_lasts)):
        play.note("energy", "effort-begins", who=figure)
        figure.effort = Effort(formula, Energies(*counted))
    return counted


def end_effort(play: Play, figure: Figure) -> None:
    if figure.effort is not None:
        play.note("same-action", "effort-ends", who=figure)
        figure.effort = None
