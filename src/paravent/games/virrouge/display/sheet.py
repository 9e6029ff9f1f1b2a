"""What the printed sheet works out from the stored one."""

from paravent.engine import Facts
from paravent.games.virrouge.character import Mark
from paravent.games.virrouge.checks.formulas import unowned_skills
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.gear.arms import Arm, Piece, protection
from paravent.games.virrouge.gear.catalogue import Zone
from paravent.games.virrouge.gear.natures import Nature
from paravent.games.virrouge.growth.experience import price_list
from paravent.games.virrouge.health.wounds import fatal_loss
from paravent.language import fold


def describe(scene: Scene, person: Person) -> Facts:
    rules, sheet = person.rules, person.sheet
    combat = {fold(listed.name) for listed in rules.catalogue if listed.use.is_combat}
    combat |= {fold(arm.row.skill) for arm in person.arms()}
    tried = [skill for skill in sheet.skills if skill.mark is not Mark.UNOWNED]
    return Facts(
        pv=person.health(),
        pe=person.pe(),
        dead_at=sheet.max_pv - fatal_loss(sheet.max_pv),
        general_skills=[skill for skill in tried if fold(skill.name) not in combat],
        combat_skills=[skill for skill in tried if fold(skill.name) in combat],
        unowned_skills=sorted(unowned_skills(rules, sheet), key=lambda skill: fold(skill.name)),
        wares=[
            Facts(label=label, price=price, affordable=price <= sheet.reserve)
            for label, price, _ in price_list(rules)
        ],
        weapons=[
            Facts(arm=_line(arm), damage=arm.damage.formula, pe_cost=arm.skill.pe_cost)
            for arm in person.arms()
        ],
        pieces=[_line(piece) for piece in person.pieces],
        cover={nature: _cover(person, nature) for nature in Nature},
    )


def _cover(person: Person, nature: Nature) -> dict[Zone, int]:
    """What a blow loses on each zone, natural protection included."""
    return {zone: person.sheet.natural_protection + protection(person.pieces, zone, nature) for zone in Zone}


def _line(gear: Arm | Piece) -> Facts:
    return Facts(row=gear.row, label=gear.label, nature=gear.nature, breakage=gear.breakage)
