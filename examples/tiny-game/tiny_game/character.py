"""What a table stores."""

from dataclasses import dataclass
from typing import Annotated

from paravent.engine import Governs, between

HEARTS = 3


@dataclass(frozen=True)
class HouseRules:
    target: Annotated[int, between(2, 12), Governs("check")] = 6


@dataclass(frozen=True)
class Sheet:
    brawn: Annotated[int, between(0, 4)] = 1
    wits: Annotated[int, between(0, 4)] = 1


@dataclass(frozen=True)
class Vitals:
    hearts: Annotated[int, between(0, HEARTS)] = HEARTS
