"""Ready-made métiers, which fill in the talents of a new character."""

from dataclasses import dataclass
from typing import Annotated, Any

from paravent.engine import Among, Line, Name, read_data
from paravent.games.simulacres.scores import Component, Domain
from paravent.games.simulacres.talents import TalentName
from paravent.games.simulacres.words import FOLDER


@dataclass(frozen=True)
class Metier:
    name: Name
    talent: TalentName
    second: TalentName
    third: TalentName
    fourth: TalentName
    component: Component = Component.CORPS
    domain: Domain = Domain.HUMAIN
    weapon: Annotated[Line, Among("weapons")] = ""

    @property
    def others(self) -> tuple[str, ...]:
        return self.second, self.third, self.fourth


def _metier(component: str, domain: str, **rest: Any) -> Metier:
    return Metier(component=Component(component), domain=Domain(domain), **rest)


_DATA = read_data(FOLDER, "metiers")
METIERS = tuple(_metier(**row) for row in _DATA["metiers"])
