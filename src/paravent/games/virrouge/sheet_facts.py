"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.games.virrouge import equipment, health, reserve
from paravent.games.virrouge.attack import damage_roll
from paravent.games.virrouge.catalogue import Nature, Zone
from paravent.games.virrouge.character import Character, World, listed_skill, unowned_skills
from paravent.games.virrouge.skills import Mark, Skill
from paravent.language import Text, fold


@dataclass(frozen=True)
class Ware:
    """One line of the reserve's price list."""

    label: Text
    price: int
    affordable: bool


@dataclass(frozen=True)
class WeaponLine:
    arm: equipment.Arm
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
    pieces: list[equipment.Piece]
    cover: dict[Nature, dict[Zone, int]]
    """What a blow loses on each zone, natural protection included."""


def describe(world: World, character: Character) -> SheetFacts:
    combat = {fold(listed.name) for listed in world.rules.catalogue if listed.use.is_combat}
    arms = equipment.arms(world.rules, character)
    combat |= {fold(arm.row.skill) for arm in arms}
    tried = [skill for skill in character.sheet.skills if skill.mark is not Mark.UNOWNED]
    return SheetFacts(
        pv=health.pv(character),
        pe=health.pe(character),
        dead_at=character.sheet.max_pv - health.fatal_loss(character.sheet.max_pv),
        general_skills=[skill for skill in tried if fold(skill.name) not in combat],
        combat_skills=[skill for skill in tried if fold(skill.name) in combat],
        unowned_skills=sorted(unowned_skills(world.rules, character), key=lambda skill: fold(skill.name)),
        wares=_wares(world, character),
        weapons=[_weapon_line(world, arm) for arm in arms],
        pieces=equipment.pieces(world.rules, character),
        cover={nature: _cover(world, character, nature) for nature in Nature},
    )


def _weapon_line(world: World, arm: equipment.Arm) -> WeaponLine:
    cost = listed_skill(world.rules, arm.row.skill).pe_cost
    return WeaponLine(arm, damage_roll(world.rules, arm.row).formula, cost)


def _cover(world: World, character: Character, nature: Nature) -> dict[Zone, int]:
    natural = character.sheet.natural_protection
    return {zone: natural + equipment.worn_protection(world.rules, character, zone, nature) for zone in Zone}


def _wares(world: World, character: Character) -> list[Ware]:
    prices = [(label, price) for label, price, _ in reserve.price_list(world.rules)]
    return [Ware(label, price, price <= character.sheet.reserve) for label, price in prices]
