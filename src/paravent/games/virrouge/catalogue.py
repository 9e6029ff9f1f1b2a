"""The skills that a table proposes. A sheet may hold any other."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from paravent.engine import Name


class Use(StrEnum):
    GENERAL = "general"
    ALERTNESS = "alertness"
    FIRST_AID = "first_aid"
    ATTACK = "attack"
    DEFENCE = "defence"

    @property
    def is_combat(self) -> bool:
        return self is Use.ATTACK or self is Use.DEFENCE


@dataclass(frozen=True)
class ListedSkill:
    name: Name
    use: Use = Use.GENERAL


def _read_skills(file: Path) -> tuple[ListedSkill, ...]:
    entries = tomllib.loads(file.read_text(encoding="utf-8"))["skills"]
    return tuple(ListedSkill(entry["name"], Use(entry.get("use", Use.GENERAL))) for entry in entries)


STARTER_SKILLS = _read_skills(Path(__file__).parent / "data" / "skills.toml")


def starter_names() -> list[str]:
    return [skill.name for skill in STARTER_SKILLS]
