"""Prompts and forms as plain data, so that they can be stored and shown without running a rule."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from paravent.engine import common, weighed
from paravent.engine.actions import forms
from paravent.engine.play.live import DicePrompt, Prompt, QuestionPrompt
from paravent.engine.play.notes import guarded
from paravent.engine.world.fighter import id_of
from paravent.engine.world.frozen import Id
from paravent.language import Messages, Text, Who
from paravent.language.catalogue import exists
from paravent.table.tokens import digest


@dataclass(frozen=True)
class OptionSpec:
    value: str | int
    label: Text
    detail: Text | None = None
    group: Text | None = None
    character: Id | None = None


@dataclass(frozen=True)
class FieldSpec:
    kind: str
    name: str
    label: Text
    default: Any
    optional: bool
    advanced: bool
    rule: str | None
    clears: tuple[str, ...] = ()
    options: tuple[OptionSpec, ...] = ()
    open: bool = False
    alphabetical: bool = False
    low: int | None = None
    high: int | None = None
    section: Text | None = None


@dataclass(frozen=True)
class ChoiceSpec:
    id: str
    label: Text
    detail: Text | None = None
    advised: bool = False
    chance: Fraction | None = None
    against: Id | None = None
    opens_form: bool = False


@dataclass(frozen=True)
class DiceSpec:
    slot: str
    count: int
    sides: int
    lowest: int
    hint: Text | None = None
    chance: Fraction | None = None
    against: Id | None = None


@dataclass(frozen=True)
class PromptSpec:
    id: str
    kind: Literal["question", "dice", "confirm"]
    """Only format 1 asked for a confirmation."""
    key: str
    who: Id | None
    text: Text
    choices: tuple[ChoiceSpec, ...] = ()
    fields: tuple[FieldSpec, ...] = ()
    dice: DiceSpec | None = None


def field_specs(form: forms.Form) -> tuple[FieldSpec, ...]:
    return tuple(
        FieldSpec(
            kind=type(field).__name__.lower(),
            name=field.name,
            label=field.label,
            default=field.default,
            optional=field.optional,
            advanced=field.advanced,
            rule=field.rule,
            clears=field.clears,
            options=tuple(map(_option_spec, getattr(field, "options", getattr(field, "shortcuts", ())))),
            open=getattr(field, "open", False),
            alphabetical=getattr(field, "alphabetical", False),
            low=getattr(field, "low", None),
            high=getattr(field, "high", getattr(field, "most", None)),
            section=field.section,
        )
        for field in form
    )


def _option_spec(option: forms.Option) -> OptionSpec:
    return OptionSpec(
        option.value,
        _as_text(option.label),
        _as_text(option.detail) if option.detail else None,
        option.group,
        option.label.id if isinstance(option.label, Who) else None,
    )


def _as_text(words: Text | Who | str) -> Text:
    return words if isinstance(words, Text) else common("verbatim", words=words)


def prompt_spec(pending_id: str, prompt: Prompt, messages: Messages) -> PromptSpec:
    if isinstance(prompt, DicePrompt):
        return _dice_spec(pending_id, prompt, messages)
    return _question_spec(pending_id, prompt)


def _dice_spec(pending_id: str, prompt: DicePrompt, messages: Messages) -> PromptSpec:
    hint = messages(f"part-{prompt.part}")
    foreseen = prompt.foreseen
    dice = DiceSpec(
        prompt.slot,
        prompt.count,
        prompt.die.sides,
        prompt.die.lowest,
        hint=hint if exists(hint) else None,
        chance=foreseen.chance() if foreseen and prompt.is_first_throw else None,
        against=prompt.stake.rival if prompt.stake else prompt.against,
    )
    text = (foreseen and foreseen.check.title) or prompt.caption
    return PromptSpec(
        _id(pending_id, prompt.key, prompt.slot), "dice", prompt.key, prompt.who, text, dice=dice
    )


def _question_spec(pending_id: str, prompt: QuestionPrompt) -> PromptSpec:
    question = prompt.question
    advice = question.advice()
    choices = tuple(
        ChoiceSpec(
            choice.id,
            guarded(choice.label),
            guarded(choice.detail) if choice.detail else None,
            advised=choice.answer == advice,
            chance=weighed(prompt.asked, choice.id, choice.check, choice.against).chance()
            if choice.check
            else choice.chance,
            against=id_of(choice.against),
            opens_form=choice.opens_form,
        )
        for choice in question.choices()
    )
    return PromptSpec(
        _id(pending_id, prompt.key),
        "question",
        prompt.key,
        prompt.who,
        guarded(question.text()),
        choices,
        field_specs(question.form()),
    )


def _id(pending_id: str, *parts: str) -> str:
    return f"{pending_id}-{digest('/'.join(parts))[:10]}"
