"""What a table keeps of each action: what happened, never how to work it out again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any

from paravent.engine.play.lines import CardLine, RollLine
from paravent.engine.play.tape import Tape
from paravent.engine.world.frozen import Id
from paravent.language import Text
from paravent.table.commands.rule_commands import AnyRuleCommand
from paravent.table.commands.shapes import Visibility
from paravent.table.differences.changes import Change
from paravent.table.running.prompts import PromptSpec

REVERSALS = ("undo", "redo")


class Standing(StrEnum):
    IN_FORCE = "in_force"
    REPLACED = "replaced"
    """An amendment or a reveal stands in its place."""
    OVERRULED = "overruled"
    """Replaced by an amendment that only the GM knows of."""
    UNDONE = "undone"


@dataclass(frozen=True)
class Deed:
    """A rule command and its tape: enough to run it again on the same dice."""

    command: AnyRuleCommand
    seat: str
    tape: Tape = field(default_factory=Tape)
    replaces: tuple[str, ...] = ()
    """The entries that told of this deed before, oldest first."""
    held: bool = False
    """Whether its effects wait for the reveal."""
    prepaid: bool = False
    """Whether its costs were paid all the same."""
    in_group: bool = False
    """Whether it is one character's share of a group check."""
    unattended: bool = False
    """Whether it is a turn in a run of the GM's fighters, who then all answer for themselves."""


@dataclass(frozen=True, kw_only=True)
class Card:
    id: str
    type: str
    at: str
    seat: str
    title: Text
    label: str | None = None
    lines: tuple[CardLine, ...] = ()
    visibility: Visibility
    audience: Mapping[str, Id | None] = field(default_factory=dict)
    """When it is not public: the players' seats that know of it, each with its character at the time."""
    hidden_target: bool = False
    unseen: tuple[Id, ...] = ()
    """The characters that were hidden at the time."""

    @property
    def rolls(self) -> list[RollLine]:
        return [line for line in self.lines if isinstance(line, RollLine)]

    def is_known_to(self, seat_id: str) -> bool:
        return self.visibility is Visibility.PUBLIC or seat_id in self.audience

    @property
    def keeps_a_secret(self) -> bool:
        return self.visibility is not Visibility.PUBLIC or self.hidden_target


@dataclass(frozen=True)
class Movement:
    """A score that changed. `None` is a score that the sheet did not have."""

    character: Id
    key: str
    label: Text
    before: int | None
    after: int | None


@dataclass(frozen=True, kw_only=True)
class Entry(Card):
    deed: Deed | None = None
    changes: tuple[Change, ...] = ()
    movements: tuple[Movement, ...] = ()
    standings: Mapping[str, tuple[Standing, Standing]] = field(default_factory=dict)
    """The other entries whose standing this one changed, before and after."""
    reverses: tuple[str, ...] = ()
    """For an undo or a redo, the entries that it names."""
    parts: Mapping[Id, str] = field(default_factory=dict)
    """For a group check, the entry of each character's share; for a run of foes, of each turn."""
    part_of: str | None = None
    """For such a share, which no seat's log lists: the card that it came with."""
    page: str | None = None
    image: str | None = None
    """What it hands out."""


@dataclass(frozen=True, kw_only=True)
class Pending(Card):
    """An action that waits. It has changed nothing yet, but for the `parts` of a group check."""

    deed: Deed
    prompts: tuple[PromptSpec, ...]
    seeming: tuple[PromptSpec, ...] = ()
    """The prompts as they would be without the secret effects, which is how players read them."""
    has_the_floor: bool = False
    after: int | None = None
    """How many entries the GM's log held when it began."""
    parts: Mapping[Id, str] = field(default_factory=dict)
    waiting: Mapping[Id, "Pending"] = field(default_factory=dict)
    """For a group check, the shares that still wait. Its own prompts are theirs."""


@dataclass(frozen=True)
class Logged:
    """An entry, with its place in one seat's log."""

    entry: Entry
    seq: int
    standing: Standing


def card_fields(card: Card) -> dict[str, Any]:
    return {each.name: getattr(card, each.name) for each in fields(Card)}
