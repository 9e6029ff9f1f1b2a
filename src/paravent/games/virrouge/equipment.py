"""What a character fights with and wears, and how it breaks."""

from dataclasses import dataclass, replace
from functools import cached_property

from paravent.engine import Play
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.world.hashing import changed, hashed_once, remembered
from paravent.games.virrouge.catalogue import FISTS, Nature, Protection, Weapon, Zone
from paravent.games.virrouge.character import WORST_BREAKAGE, CarriedWeapon, Character, Sheet, WornProtection
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.rolls import die
from paravent.games.virrouge.words import t
from paravent.language import Text


@hashed_once
@dataclass(frozen=True)
class Arm:
    """A weapon of a sheet, with its row of the catalogue."""

    row: Weapon
    place: int | None = None
    """In the sheet's list. `None` for the fists that everyone has."""
    breakage: int = 0

    @cached_property
    def label(self) -> Text:
        return t.term(self.row.name)


@hashed_once
@dataclass(frozen=True)
class Piece:
    """A protection of a sheet, with its row of the catalogue."""

    row: Protection
    place: int
    breakage: int = 0

    @cached_property
    def label(self) -> Text:
        return t.term(self.row.name)


Gear = Arm | Piece


def arms(rules: HouseRules, who: Character) -> tuple[Arm, ...]:
    return _arms(rules, who.sheet.weapons)


@remembered
def _arms(rules: HouseRules, weapons: tuple[CarriedWeapon, ...]) -> tuple[Arm, ...]:
    """The sheet's, then fists."""
    carried = [Arm(rules.weapon(each.name), place, each.breakage) for place, each in enumerate(weapons)]
    return (*carried, Arm(row_named(rules.weapons, rules.bare_hands) or FISTS))


def usual_arm(rules: HouseRules, who: Character) -> Arm:
    return working_arm(rules, who.sheet.weapons, who.stance.weapon)


@remembered
def working_arm(rules: HouseRules, weapons: tuple[CarriedWeapon, ...], last_used: str) -> Arm:
    """The last one used while it works, else the first that does."""
    working = [arm for arm in _arms(rules, weapons) if not arm.breakage]
    return next((arm for arm in working if arm.row.name == last_used), working[0])


def arm_named(rules: HouseRules, who: Character, name: str) -> Arm:
    """Of two alike, one that works."""
    alike = (arm for arm in arms(rules, who) if arm.row.name == name)
    return min(alike, key=lambda arm: arm.breakage, default=usual_arm(rules, who))


def pieces(rules: HouseRules, who: Character) -> list[Piece]:
    return [*_pieces(rules, who.sheet.protections)]


@remembered
def _pieces(rules: HouseRules, worn: tuple[WornProtection, ...]) -> tuple[Piece, ...]:
    """A name that the catalogue lacks stops nothing."""
    return tuple(
        Piece(row_named(rules.protections, each.name) or Protection(each.name), place, each.breakage)
        for place, each in enumerate(worn)
    )


def _covering(rules: HouseRules, worn: tuple[WornProtection, ...], zone: Zone) -> list[Piece]:
    return [piece for piece in _pieces(rules, worn) if piece.row.on(zone) and not piece.breakage]


def worn_protection(rules: HouseRules, who: Character, zone: Zone, nature: Nature) -> int:
    worn = who.sheet.protections
    return _protection(rules, worn, zone, nature) if worn else 0


@remembered
def _protection(rules: HouseRules, worn: tuple[WornProtection, ...], zone: Zone, nature: Nature) -> int:
    """Of two alike, one is a spare."""
    rows = {piece.row for piece in _covering(rules, worn, zone)}
    return sum(row.on(zone) for row in rows if row.nature is nature)


def struck_piece(rules: HouseRules, who: Character, zone: Zone, nature: Nature) -> Piece | None:
    return _struck_piece(rules, who.sheet.protections, zone, nature)


@remembered
def _struck_piece(
    rules: HouseRules, worn: tuple[WornProtection, ...], zone: Zone, nature: Nature
) -> Piece | None:
    """The best on that zone against this kind of damage or, failing one, against the other."""
    on_zone = _covering(rules, worn, zone)
    return max(on_zone, key=lambda piece: (piece.row.nature is nature, piece.row.on(zone)), default=None)


def breakable(rules: HouseRules, who: Character) -> list[Gear]:
    made = (
        arm for arm in arms(rules, who) if arm.place is not None and (arm.breakage or not arm.row.natural)
    )
    return [*made, *pieces(rules, who)]


def broken(rules: HouseRules, who: Character) -> list[Gear]:
    return [gear for gear in breakable(rules, who) if gear.breakage]


def with_breakage(who: Character, gear: Gear, breakage: int) -> Character:
    return who.having(sheet=_with_breakage(who.sheet, gear, breakage))


@remembered
def _with_breakage(sheet: Sheet, gear: Gear, breakage: int) -> Sheet:
    shelf = "weapons" if isinstance(gear, Arm) else "protections"
    items = (
        replace(item, breakage=min(breakage, WORST_BREAKAGE)) if place == gear.place else item
        for place, item in enumerate(getattr(sheet, shelf))
    )
    after: Sheet = changed(sheet, **{shelf: tuple(items)})
    return after


def roll_resistance(play: Play, owner: Character, gear: Gear) -> Character:
    rolled = play.roll(owner, "resistance", die(gear.row.resistance_die.sides, "resistance"))
    excess = rolled - gear.row.resistance
    if excess <= 0:
        play.note("resistance", "item-holds", who=owner, item=gear.label, range=gear.row.resistance)
        return owner
    play.note("resistance", "item-breaks", who=owner, item=gear.label, breakage=excess)
    # How badly only matters to repairs. A forecast is quicker for meeting fewer different sheets.
    return with_breakage(owner, gear, max(excess, gear.breakage) if play.attended else 1)
