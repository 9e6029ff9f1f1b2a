"""Ready-made métiers, which fill in the talents of a new character."""

from dataclasses import dataclass
from typing import Annotated

from paravent.engine import Among, Line, Name, read_data, rows_of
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


METIERS = rows_of(Metier, read_data(FOLDER, "metiers")["metiers"])
