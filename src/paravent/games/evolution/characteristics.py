"""The five Characteristics."""

from enum import StrEnum
from typing import Generic, TypeVar

from paravent.games.evolution.words import t
from paravent.language import Text

HIGHEST_SCORE, HIGHEST_QUALITY = 9, 6
ValueT = TypeVar("ValueT")


class Characteristic(StrEnum):
    CLASSE = "classe"
    GENIE = "genie"
    VIGUEUR = "vigueur"
    ADRESSE = "adresse"
    HARGNE = "hargne"

    @property
    def label(self) -> Text:
        return t(f"value-{self}")


class ByCharacteristic(Generic[ValueT]):
    """A dataclass with one field for each Characteristic."""

    def __getitem__(self, characteristic: Characteristic) -> ValueT:
        value: ValueT = getattr(self, characteristic)
        return value
