"""What a character fights with and wears, and how it breaks."""

from typing import Final

from paravent.engine import Fighter, FreeRoll, Play, amount
from paravent.games.virrouge.character import WORST_BREAKAGE
from paravent.games.virrouge.gear.catalogue import DamageRoll, Protection, ResistanceDie, Weapon, Zone
from paravent.games.virrouge.gear.natures import Nature
from paravent.games.virrouge.growth.skills import Ability
from paravent.games.virrouge.words import t
from paravent.language import Text

_ZONES: Final = tuple(Zone)
_RESISTANCE_DICE: Final = {die: amount(f"1{die}", "resistance") for die in ResistanceDie}


class Gear:
    """One character's working copy of a weapon or a protection."""

    def __init__(self, row: Weapon | Protection, as_written: int | None) -> None:
        self.name: str = row.name
        self.label: Text = t.term(row.name)
        self.nature: Nature = row.deals if isinstance(row, Weapon) else row.nature
        self.resistance: int = row.resistance
        self.resistance_die: FreeRoll = _RESISTANCE_DICE[row.resistance_die]
        self.as_written = as_written
        """Its breakage on the sheet. `None` for the fists that everyone has, which are on none."""
        self.breakage = as_written or 0


class Arm(Gear):
    def __init__(self, damage: DamageRoll, skill: Ability, as_written: int | None, is_ranged: bool) -> None:
        super().__init__(damage.weapon, as_written)
        self.is_ranged = is_ranged
        self.row: Weapon = damage.weapon
        self.is_natural: bool = self.row.natural
        self.tags: frozenset[str] = self.row.blow_tags
        self.damage = damage
        self.average: float = damage.average
        self.skill = skill


class Piece(Gear):
    def __init__(self, row: Protection, as_written: int) -> None:
        super().__init__(row, as_written)
        self.row = row
        self._points: dict[Zone, int] = {zone: getattr(row, zone) for zone in _ZONES}

    def on(self, zone: Zone) -> int:
        return 0 if self.breakage else self._points[zone]


def protection(pieces: list[Piece], zone: Zone, nature: Nature) -> int:
    """Armour and shields each stop only their own kind, and add up. Of two alike, one is a spare."""
    points = 0
    counted: list[str] = []
    for piece in pieces:
        if piece.nature is nature and not piece.breakage and piece.name not in counted:
            points += piece.on(zone)
            counted.append(piece.name)
    return points


def struck_piece(pieces: list[Piece], zone: Zone, nature: Nature) -> Piece | None:
    """The best on that zone against this kind of damage or, failing one, against the other."""
    covering = [piece for piece in pieces if piece.on(zone)]
    best: Piece | None = None
    for piece in [each for each in covering if each.nature is nature] or covering:
        if best is None or piece.on(zone) > best.on(zone):
            best = piece
    return best


def roll_resistance(play: Play, owner: Fighter, gear: Gear) -> None:
    """It holds within its range. Beyond, it is unusable, and the more damaged the higher the roll."""
    rolled: int = play.roll(owner, "resistance", gear.resistance_die)
    excess = rolled - gear.resistance
    if excess <= 0:
        play.note("resistance", "item-holds", who=owner, item=gear.label, range=gear.resistance)
        return
    play.note("resistance", "item-breaks", who=owner, item=gear.label, breakage=excess)
    if gear.as_written is not None:
        gear.breakage = min(max(excess, gear.breakage), WORST_BREAKAGE)
