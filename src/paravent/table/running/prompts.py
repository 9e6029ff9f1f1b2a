"""Prompts and forms as plain data, so that they can be stored and shown without running a rule."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from paravent.engine import common, weighed
from paravent.engine.actions import forms
from paravent.engine.actions.requests import GoAhead
from paravent.engine.play.choices import Choice
from paravent.engine.play.live import DicePrompt, Prompt, QuestionPrompt
from paravent.engine.play.notes import guarded
from paravent.engine.rolls.roll import AnyCheck, Check, Roll
from paravent.engine.rolls.totals import Fallen, Handful, first_handful, stand_in
from paravent.engine.world.fighter import id_of
from paravent.engine.world.frozen import Id
from paravent.language import Messages, Text, Who
from paravent.language.catalogue import exists
from paravent.table.tokens import digest

INITIATIVE = "initiative"
"""The purpose of a check that only ranks people, so that its chance would mean nothing."""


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
    target: int | None = None
    aim: Text | None = None
    set_by: Id | None = None
    """Whose numbers set the target."""
    is_aim_secret: bool = False
    """Whether a secret effect weighs on it."""
    wants_faces: bool = False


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
    dice_ahead: DiceSpec | None = None
    """For a question: those that its advised choice leads to."""


def field_specs(form: forms.Form) -> tuple[FieldSpec, ...]:
    return tuple(
        FieldSpec(
            kind=type(field).__name__.lower(),
            name=field.name,
            label=field.label,
            default=list(field.default) if isinstance(field.default, tuple) else field.default,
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
    return _question_spec(pending_id, prompt, messages)


def dice_ahead(check: AnyCheck | None, against: Id | None, messages: Messages) -> DiceSpec | None:
    """The first throw of a check that is still to come, if its roller will make it."""
    handful = first_handful(check) if check and not check.blind else None
    return _aimed(_throw_spec(check, (), handful, messages), check, against) if check and handful else None


def _throw_spec(roll: Roll[Any], fallen: Fallen, handful: Handful, messages: Messages) -> DiceSpec:
    hint, totals = messages(f"part-{handful.part}"), handful.totals
    return DiceSpec(
        handful.slot,
        handful.count,
        handful.die.sides,
        handful.die.lowest,
        hint=hint if exists(hint) else None,
        wants_faces=not stand_in(roll, fallen, handful, totals[len(totals) // 2]),
    )


def _aimed(dice: DiceSpec, roll: Roll[Any], against: Id | None) -> DiceSpec:
    if (aim := roll.aim()) is None:
        return dice
    is_secret = isinstance(roll, Check) and any(each.shown_to != "everyone" for each in roll.modifiers)
    return replace(dice, target=aim.number, aim=aim.words, set_by=against, is_aim_secret=is_secret)


def _dice_spec(pending_id: str, prompt: DicePrompt, messages: Messages) -> PromptSpec:
    foreseen = prompt.foreseen
    dice = _throw_spec(prompt.roll, prompt.fallen, prompt.handful, messages)
    dice = replace(dice, against=prompt.stake.rival if prompt.stake else prompt.against)
    if prompt.is_first_throw:
        chance = foreseen.chance() if foreseen and prompt.purpose != INITIATIVE else None
        dice = replace(_aimed(dice, prompt.roll, prompt.against), chance=chance)
    text = (foreseen and foreseen.check.title) or prompt.caption
    return PromptSpec(_id(pending_id, prompt.key, dice.slot), "dice", prompt.key, prompt.who, text, dice=dice)


def _question_spec(pending_id: str, prompt: QuestionPrompt, messages: Messages) -> PromptSpec:
    question = prompt.question
    advice, offered = question.advice(), question.choices()
    advised = next((choice for choice in offered if choice.answer == advice), None)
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
        for choice in offered
    )
    return PromptSpec(
        _id(pending_id, prompt.key),
        "question",
        prompt.key,
        prompt.who,
        guarded(question.text()),
        choices,
        field_specs(question.form()),
        dice_ahead=_dice_after(prompt, advised, messages) if advised else None,
    )


def _dice_after(prompt: QuestionPrompt, choice: Choice[Any], messages: Messages) -> DiceSpec | None:
    if isinstance(prompt.question, GoAhead):
        return dice_ahead(prompt.question.check, None, messages)
    check = choice.check and weighed(prompt.asked, choice.id, choice.check, choice.against)
    return None if choice.opens_form else dice_ahead(check, id_of(choice.against), messages)


def _id(pending_id: str, *parts: str) -> str:
    return f"{pending_id}-{digest('/'.join(parts))[:10]}"
