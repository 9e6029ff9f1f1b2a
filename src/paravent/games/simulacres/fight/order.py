"""There is no initiative: each fighter has an order, and one passe d'armes carries them all out."""

from dataclasses import replace
from typing import Final

from paravent.engine import Improvisation
from paravent.games.simulacres.character import Intent, Plan
from paravent.games.simulacres.health.zones import Zone
from paravent.games.simulacres.scores import Spread


class Order:
    """The working form of a plan."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.attacks: bool = plan.attacks
        self.zone: Zone | None = plan.zone
        self.faces_one: bool = plan.faces_one
        self.energies: Spread = plan.energies.points
        self.spends: bool = any(self.energies)
        self.pays_ep: bool = plan.pays_ep
        self.ep_share: int = plan.ep_share
        self.modifier: int = plan.modifier
        self.intent: Intent | None = plan.intent
        self.spell: Intent | None = plan.intent if plan.intent and plan.intent.passes else None
        """Its intent, where that takes concentration."""
        self.improvisation: Improvisation | None = plan.improvisation
        self.heading: str = plan.heading

    def with_intent(self, intent: Intent) -> "Order":
        return Order(replace(self.plan, intent=intent))


ATTACK: Final = Order(Plan())
DEFEND: Final = Order(Plan(attacks=False))


def at_most(energies: Spread, means: int) -> Spread:
    """As many of these points as `means` can pay for, in the order of the sheet."""
    if sum(energies) <= means:
        return energies
    kept: list[int] = []
    for points in energies:
        kept.append(min(points, means))
        means -= min(points, means)
    return tuple(kept)


def within(energies: Spread, room: Spread) -> Spread:
    """No more of each than there is room for."""
    if energies[0] <= room[0] and energies[1] <= room[1] and energies[2] <= room[2]:
        return energies
    return tuple(map(min, energies, room))
