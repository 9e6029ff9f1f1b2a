"""Every rule that Paravent applies, and on whose authority."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from paravent.engine.words import t
from paravent.language import Messages, Text


class Basis(StrEnum):
    STATED = "stated"
    INFERRED = "inferred"
    PARENT = "parent"
    FILLED = "filled"

    @property
    def label(self) -> Text:
        return t(f"basis-{self}")


@dataclass(frozen=True)
class Rule:
    id: str
    basis: Basis
    section: str
    text: Text
    """Our explanation. The message's `.title` attribute is the rule's name."""

    @property
    def title(self) -> Text:
        return Text(f"{self.text.id}.title")

    @property
    def section_title(self) -> Text:
        return t(f"section-{self.section}")


LAST_WORD, IMPROVISING = "last-word", "improvising"
PLACES, REACH, MORALE = "places", "reach", "morale"
CONDITIONS, POWERS = "conditions", "powers"


def _ours(*ids: str) -> tuple[Rule, ...]:
    return tuple(Rule(id, Basis.FILLED, "table", t(f"rule-{id}")) for id in ids)


SHARED_RULES = _ours(LAST_WORD, "turn-tracker", IMPROVISING, PLACES, REACH, MORALE)
RULES_OF_POWERS = _ours(CONDITIONS, POWERS)


def read_index(file: Path, messages: Messages, prefix: str = "rule") -> list[Rule]:
    """A TOML file of `[SECTION]` tables that hold `ID = BASIS`. Each text is the message `PREFIX-ID`."""
    sections = tomllib.loads(file.read_text(encoding="utf-8"))
    return [
        Rule(rule_id, Basis(basis), section, messages(f"{prefix}-{rule_id}"))
        for section, rules in sections.items()
        for rule_id, basis in rules.items()
    ]
