"""What an open dialog holds so far. The page sends it back after each tap, and gets the dialog redrawn."""

from typing import Annotated, Any, Literal

from pydantic import Field

from paravent.engine import CHECK, Outcome
from paravent.table.commands import Reference, Shape, Values, Visibility


class Manner(Shape):
    """How a roll is made and who sees it."""

    visibility: Visibility = Visibility.PUBLIC
    hidden_target: bool = False
    real_dice: bool | None = None
    label: str | None = None

    def manner(self) -> dict[str, Any]:
        return self.model_dump(mode="json", include=set(Manner.model_fields), exclude_defaults=True)


class ActionDraft(Manner):
    dialog: Literal["action"]
    action: Reference = CHECK
    character: Reference
    values: Values = Field(default_factory=dict)


class RollDraft(Manner):
    dialog: Literal["roll"]
    expression: str | None = None


class RequestDraft(Manner):
    dialog: Literal["request"]
    characters: list[Reference]
    values: Values = Field(default_factory=dict)


class SideDraft(Shape):
    character: Reference | None = None
    values: Values = Field(default_factory=dict)


class OpposeDraft(Manner):
    dialog: Literal["oppose"]
    first: SideDraft = SideDraft()
    second: SideDraft = SideDraft()


class AnswerDraft(Shape):
    dialog: Literal["answer"]
    prompt: Reference
    values: Values = Field(default_factory=dict)


class AmendDraft(Shape):
    dialog: Literal["amend"]
    entry: Reference
    roll: Reference | None = None
    modifier: int | str | None = None
    outcome: Outcome | None = None
    values: Values = Field(default_factory=dict)


class EditDraft(Shape):
    """Of a character or, without one, of the house rules."""

    dialog: Literal["edit"]
    character: Reference | None = None
    original: Values | None = None
    """As it was when the editor opened, so that only what the GM changed is sent."""
    edited: Values | None = None


class InviteDraft(Shape):
    dialog: Literal["invite"]
    handover: Reference | None = None
    origin: str | None = None


class RuleDraft(Shape):
    dialog: Literal["rule"]
    rule: Reference


Draft = Annotated[
    ActionDraft
    | RollDraft
    | RequestDraft
    | OpposeDraft
    | AnswerDraft
    | AmendDraft
    | EditDraft
    | InviteDraft
    | RuleDraft,
    Field(discriminator="dialog"),
]
