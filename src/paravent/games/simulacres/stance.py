"""What a fighter has declared for the coming passe d'armes."""

from dataclasses import dataclass
from typing import Annotated

from paravent import engine
from paravent.engine import Among, Id
from paravent.engine.world.hashing import hashed_once
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.scores import NO_ENERGY, Energies


@hashed_once
@dataclass(frozen=True)
class Plan:
    attacks: bool = True
    zone: Zone | None = None
    faces_one: bool = False
    """Whether it ignores every assailant but its target."""
    energies: Energies = NO_ENERGY
    pays_ep: bool = False
    modifier: int = 0


ATTACK, DEFEND = Plan(), Plan(attacks=False)


@dataclass(frozen=True)
class Stance(engine.Stance):
    plan: Plan | None = None
    weapon: Annotated[str, Among("weapons")] = ""
    distance: str = "normal"
    """Like the target and the weapon, it is kept from one passe to the next."""
    busy: bool = False
    """Whether pain or first aid has taken this passe."""
    prey: Id | None = None
    """Whom it holds under water."""

    @property
    def intent(self) -> Plan:
        """Whoever has declared nothing attacks, and spends nothing."""
        return self.plan or (ATTACK if self.actions else DEFEND)
