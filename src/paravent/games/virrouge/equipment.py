"""What a character fights with and wears, and how it breaks."""

from dataclasses import dataclass, replace

from paravent.engine import Play
from paravent.games.virrouge.catalogue import FISTS, Nature, Protection, Weapon, Zone, row_named
from paravent.games.virrouge.character import WORST_BREAKAGE, Character
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.rolls import die
from paravent.games.virrouge.words import t
from paravent.language import Text


@dataclass(frozen=True)
class Arm:
    """A weapon of a sheet, with its row of the catalogue."""

    row: Weapon
    place: int | None = None
    """In the sheet's list. `None` for the fists that everyone has."""
    breakage: int = 0

    @property
    def label(self) -> Text:
        return t.term(self.row.name)


@dataclass(frozen=True)
class Piece:
    """A protection of a sheet, with its row of the catalogue."""

    row: Protection
    place: int
    breakage: int = 0

    @property
    def label(self) -> Text:
        return t.term(self.row.name)


Gear = Arm | Piece


def arms(rules: HouseRules, who: Character) -> list[Arm]:
    """The sheet's, then fists. A name that the catalogue lacks is a light hand weapon."""
    carried = [
        Arm(row_named(rules.weapons, each.name) or Weapon(each.name), place, each.breakage)
        for place, each in enumerate(who.sheet.weapons)
    ]
    return [*carried, Arm(row_named(rules.weapons, FISTS.name) or FISTS)]


def usual_arm(rules: HouseRules, who: Character) -> Arm:
    """The last one used while it works, else the first that does."""
    working = [arm for arm in arms(rules, who) if not arm.breakage]
    return next((arm for arm in working if arm.row.name == who.stance.weapon), working[0])


def arm_named(rules: HouseRules, who: Character, name: str) -> Arm:
    """Of two alike, one that works."""
    alike = (arm for arm in arms(rules, who) if arm.row.name == name)
    return min(alike, key=lambda arm: arm.breakage, default=usual_arm(rules, who))


def pieces(rules: HouseRules, who: Character) -> list[Piece]:
    """A name that the catalogue lacks stops nothing."""
    return [
        Piece(row_named(rules.protections, each.name) or Protection(each.name), place, each.breakage)
        for place, each in enumerate(who.sheet.protections)
    ]


def covering(rules: HouseRules, who: Character, zone: Zone) -> list[Piece]:
    return [piece for piece in pieces(rules, who) if piece.row.on(zone) and not piece.breakage]


def worn_protection(rules: HouseRules, who: Character, zone: Zone, nature: Nature) -> int:
    """Of two alike, one is a spare."""
    worn = {piece.row for piece in covering(rules, who, zone)}
    return sum(row.on(zone) for row in worn if row.nature is nature)


def struck_piece(rules: HouseRules, who: Character, zone: Zone, nature: Nature) -> Piece | None:
    """The best on that zone against this kind of damage or, failing one, against the other."""
    on_zone = covering(rules, who, zone)
    return max(on_zone, key=lambda piece: (piece.row.nature is nature, piece.row.on(zone)), default=None)


def breakable(rules: HouseRules, who: Character) -> list[Gear]:
    made = (
        arm for arm in arms(rules, who) if arm.place is not None and (arm.breakage or not arm.row.natural)
    )
    return [*made, *pieces(rules, who)]


def broken(rules: HouseRules, who: Character) -> list[Gear]:
    return [gear for gear in breakable(rules, who) if gear.breakage]


def with_breakage(who: Character, gear: Gear, breakage: int) -> Character:
    shelf = "weapons" if isinstance(gear, Arm) else "protections"
    items = (
        replace(item, breakage=min(breakage, WORST_BREAKAGE)) if place == gear.place else item
        for place, item in enumerate(getattr(who.sheet, shelf))
    )
    return who.with_sheet(**{shelf: tuple(items)})


def roll_resistance(play: Play, owner: Character, gear: Gear) -> Character:
    rolled = play.roll(owner, "resistance", die(gear.row.resistance_die.sides, "resistance"))
    excess = rolled - gear.row.resistance
    if excess <= 0:
        play.note("resistance", "item-holds", who=owner, item=gear.label, range=gear.row.resistance)
        return owner
    play.note("resistance", "item-breaks", who=owner, item=gear.label, breakage=excess)
    return with_breakage(owner, gear, max(excess, gear.breakage))
