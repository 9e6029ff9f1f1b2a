"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.games.virrouge.character import Mark, Skill
from paravent.games.virrouge.checks.formulas import unowned_skills
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.gear.arms import Arm, Piece, protection
from paravent.games.virrouge.gear.catalogue import Protection, Weapon, Zone
from paravent.games.virrouge.gear.natures import Nature
from paravent.games.virrouge.growth.experience import price_list
from paravent.games.virrouge.health.wounds import fatal_loss
from paravent.language import Text, fold


@dataclass(frozen=True)
class Ware:
    """One line of the reserve's price list."""

    label: Text
    price: int
    affordable: bool


@dataclass(frozen=True)
class GearLine:
    row: Weapon | Protection
    label: Text
    nature: Nature
    breakage: int


@dataclass(frozen=True)
class WeaponLine:
    arm: GearLine
    damage: str
    pe_cost: int


@dataclass(frozen=True)
class SheetFacts:
    pv: int
    pe: int
    dead_at: int
    general_skills: list[Skill]
    combat_skills: list[Skill]
    unowned_skills: list[Skill]
    wares: list[Ware]
    weapons: list[WeaponLine]
    pieces: list[GearLine]
    cover: dict[Nature, dict[Zone, int]]
    """What a blow loses on each zone, natural protection included."""


def describe(scene: Scene, person: Person) -> SheetFacts:
    rules, sheet = person.rules, person.sheet
    combat = {fold(listed.name) for listed in rules.catalogue if listed.use.is_combat}
    combat |= {fold(arm.row.skill) for arm in person.arms()}
    tried = [skill for skill in sheet.skills if skill.mark is not Mark.UNOWNED]
    return SheetFacts(
        pv=person.health(),
        pe=person.pe(),
        dead_at=sheet.max_pv - fatal_loss(sheet.max_pv),
        general_skills=[skill for skill in tried if fold(skill.name) not in combat],
        combat_skills=[skill for skill in tried if fold(skill.name) in combat],
        unowned_skills=sorted(unowned_skills(rules, sheet), key=lambda skill: fold(skill.name)),
        wares=[Ware(label, price, price <= sheet.reserve) for label, price, _ in price_list(rules)],
        weapons=[WeaponLine(_line(arm), arm.damage.formula, arm.skill.pe_cost) for arm in person.arms()],
        pieces=[_line(piece) for piece in person.pieces],
        cover={
            nature: {
                zone: sheet.natural_protection + protection(person.pieces, zone, nature) for zone in Zone
            }
            for nature in Nature
        },
    )


def _line(gear: Arm | Piece) -> GearLine:
    return GearLine(gear.row, gear.label, gear.nature, gear.breakage)
