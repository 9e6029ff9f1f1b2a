"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.games.virrouge import health
from paravent.games.virrouge.character import Character, World, unowned_skills
from paravent.games.virrouge.skills import Mark, Skill
from paravent.language import fold


@dataclass(frozen=True)
class SheetFacts:
    pv: int
    pe: int
    dead_at: int
    general_skills: list[Skill]
    combat_skills: list[Skill]
    unowned_skills: list[Skill]


def describe(world: World, character: Character) -> SheetFacts:
    combat = {fold(listed.name) for listed in world.rules.catalogue if listed.use.is_combat}
    tried = [skill for skill in character.sheet.skills if skill.mark is not Mark.UNOWNED]
    return SheetFacts(
        pv=health.pv(character),
        pe=health.pe(character),
        dead_at=health.dead_at(character),
        general_skills=[skill for skill in tried if fold(skill.name) not in combat],
        combat_skills=[skill for skill in tried if fold(skill.name) in combat],
        unowned_skills=sorted(unowned_skills(world.rules, character), key=lambda skill: fold(skill.name)),
    )
