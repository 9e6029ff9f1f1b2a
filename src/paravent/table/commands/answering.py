"""Moves a pending action on: an answer, the faces of real dice, or giving it up."""

from copy import deepcopy
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from paravent.dice import Die, EnteredDice
from paravent.engine import Id, IllegalError
from paravent.engine.actions.forms import read_form
from paravent.engine.play.foresight import Foreseen
from paravent.engine.play.live import DicePrompt, QuestionPrompt
from paravent.engine.play.notes import note_line
from paravent.engine.play.tape import Answer, Called, Tape
from paravent.engine.rolls.totals import Handful
from paravent.language import InvalidInputError, ParaventError, Who
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Faces, Reference, Values, Visibility
from paravent.table.errors import ConflictError, ForbiddenError, NotFoundError
from paravent.table.records import Deed, Pending
from paravent.table.running import groups, history
from paravent.table.running.concluding import conclude
from paravent.table.running.deeds import Run, rehearse, run
from paravent.table.running.foes_turns import is_a_run
from paravent.table.running.prompts import DiceSpec, PromptSpec
from paravent.table.running.withdrawing import cancelled, why_not, withdrawn
from paravent.table.seats import PARTY_ONLY, DiceHabit, Seat
from paravent.table.table import Step
from paravent.table.words import t


class AnswerCommand(BaseCommand):
    gm_only = False
    type: Literal["answer"]
    prompt: Reference
    choice: Reference | None = None
    """By default, the one advised."""
    values: Values = Field(default_factory=dict)
    faces: Faces | None = None
    """For a prompt for dice. With neither them nor `total`, the server rolls."""
    total: Annotated[StrictInt, Field(ge=-(10**9), le=10**9)] | None = None
    """The sum of those dice, with no bonus. Refused where the faces would change the result."""
    real_dice: DiceHabit | None = None


class CancelCommand(BaseCommand):
    gm_only = False
    type: Literal["cancel"]
    pending: Reference


def may_answer(seat: Seat, pending: Pending, prompt: PromptSpec) -> bool:
    if seat.is_gm:
        return True
    if pending.visibility not in (Visibility.PUBLIC, Visibility.PRIVATE) or not pending.is_known_to(seat.id):
        return False
    if prompt.who is None:
        return pending.type == "roll" and pending.seat == seat.id and prompt.kind == "dice"
    return prompt.who == seat.character


def may_cancel(seat: Seat, pending: Pending) -> bool:
    """A player may think again only until a die has fallen."""
    has_faces = any(faces for roll in pending.deed.tape.faces.values() for faces in roll.values())
    has_faces = has_faces or any(pending.deed.tape.called.values())
    return seat.is_gm or (pending.seat == seat.id and not has_faces)


def find_prompt(context: Context, prompt_id: str) -> tuple[Pending, PromptSpec]:
    for pending in context.table.pending.values():
        for prompt in pending.prompts:
            if prompt.id == prompt_id and may_answer(context.seat, pending, prompt):
                return pending, prompt
    raise ConflictError(t("prompt-closed"))


def _share(pending: Pending, prompt: PromptSpec) -> tuple[Id | None, Pending]:
    """The action that asks: in a group check, one character's."""
    shares = pending.waiting.items()
    return next(
        ((id, each) for id, each in shares if prompt.id in (x.id for x in each.prompts)), (None, pending)
    )


def answer(context: Context, command: AnswerCommand) -> Step:
    pending, prompt = find_prompt(context, command.prompt)
    member, asking = _share(pending, prompt)
    step = _answered(context, asking, prompt, command)
    return groups.advance(context, pending, [member], lambda _: step) if member else step


def _answered(context: Context, pending: Pending, prompt: PromptSpec, command: AnswerCommand) -> Step:
    tape = deepcopy(pending.deed.tape)
    _check_choice(prompt, command.choice)
    is_typed = command.faces is not None or command.total is not None
    if prompt.dice:
        _enter_dice(tape, prompt.key, prompt.dice, command)
    elif is_typed:
        raise InvalidInputError(t("no-dice-wanted"))
    if prompt.kind == "confirm" and command.choice == "cancel":
        return cancelled(pending)
    if prompt.kind == "question":
        tape.answers[prompt.key] = _checked_answer(context, pending.deed, prompt, command)
    deed = _with_habit(context, replace(pending.deed, tape=tape), command.real_dice)
    habit = (
        PARTY_ONLY if deed.command.real_dice == PARTY_ONLY and context.seat.is_gm else context.seat.real_dice
    )
    real_dice = habit if command.real_dice is None else command.real_dice
    try:
        finished = run(context, deed, {prompt.who: is_typed if prompt.dice else real_dice})
        step = conclude(context, finished, pending)
    except ParaventError as refusal:
        # Another answer may suit the rule. Where there is none, a refusal would leave the prompt for ever.
        if isinstance(refusal, InvalidInputError | IllegalError) and (
            command.values or len(prompt.choices) > 1
        ):
            raise
        return withdrawn(context.table, pending, why_not(refusal))
    if prompt.dice and finished.deed.tape.called.get(prompt.key) != tape.called.get(prompt.key):
        raise InvalidInputError(t("faces-needed", total=command.total, count=prompt.dice.count))
    return step


def _with_habit(context: Context, deed: Deed, habit: DiceHabit | None) -> Deed:
    """`party` holds for the rest of the action, and for everyone in it."""
    if habit != PARTY_ONLY:
        return deed
    if not context.seat.is_gm:
        raise ForbiddenError(t("gm-only"))
    return replace(deed, command=deed.command.model_copy(update={"real_dice": habit}))


def _enter_dice(tape: Tape, key: str, wanted: DiceSpec, command: AnswerCommand) -> None:
    faces, total, die = command.faces, command.total, Die(wanted.sides, wanted.lowest)
    if total is not None:
        _check_total(Handful(wanted.slot, wanted.count, die), total, faces)
        if wanted.count > 1:
            tape.called.setdefault(key, {})[wanted.slot] = Called(wanted.count, total)
            tape.typed[key] = True
            return
        faces = [total]
    if faces is None:
        tape.real[key] = False
        return
    entered = EnteredDice(faces)
    drawn = entered.draw(wanted.slot, wanted.count, die)
    entered.finish()
    tape.faces[key][wanted.slot] += drawn
    tape.typed[key] = True


def _check_total(handful: Handful, total: int, faces: list[int] | None) -> None:
    if faces is not None:
        raise InvalidInputError(t("faces-or-total"))
    if total not in (totals := handful.totals):
        dice = {"count": handful.count, "die": str(handful.die)}
        raise InvalidInputError(t("impossible-total", total=total, low=totals[0], high=totals[-1], **dice))


def _check_choice(prompt: PromptSpec, choice: str | None) -> None:
    offered = tuple(each.id for each in prompt.choices)
    if choice is not None and choice not in offered:
        raise InvalidInputError(t("no-such-choice", name=choice, known=offered or "—"))


def _checked_answer(context: Context, deed: Deed, prompt: PromptSpec, command: AnswerCommand) -> Answer:
    advised = next((choice.id for choice in prompt.choices if choice.advised), None)
    answer = Answer(command.choice or advised, command.values)
    if answer.values:
        # The rule would only ask again; the person deserves to know what was wrong.
        for asked in _rehearsed(context, deed).play.prompts:
            if isinstance(asked, QuestionPrompt) and asked.key == prompt.key:
                values = read_form(asked.question.form(), answer.values)
                for choice in asked.question.choices():
                    if choice.id == answer.choice:
                        asked.question.answer(choice, values)
    return answer


def _rehearsed(context: Context, deed: Deed) -> Run:
    """On the state as this seat takes it to be."""
    table = context.table
    state = history.state_before(table, deed.replaces[0]) if deed.replaces else table.state
    return rehearse(table, deed, state if context.seat.is_gm else state.seeming)


def check_after(context: Context, prompt_id: str, values: Values) -> Foreseen | None:
    """The check that the advised answer would lead to with `values`, found by replaying the tape."""
    pending, prompt = find_prompt(context, prompt_id)
    deed = _share(pending, prompt)[1].deed
    command = AnswerCommand(id=prompt_id, type="answer", prompt=prompt_id, values=values)
    tape = deepcopy(deed.tape)
    tape.answers[prompt.key] = _checked_answer(context, deed, prompt, command)
    asked = _rehearsed(context, replace(deed, tape=tape)).play.prompts
    return next((x.foreseen for x in asked if isinstance(x, DicePrompt) and x.who == prompt.who), None)


def cancel(context: Context, command: CancelCommand) -> Step:
    pending = context.table.pending.get(command.pending)
    if pending is None or not (context.seat.is_gm or pending.is_known_to(context.seat.id)):
        raise NotFoundError(t("no-such-entry"))
    if not may_cancel(context.seat, pending):
        raise ForbiddenError(t("gm-only"))
    return given_up(context, pending)


def given_up(context: Context, pending: Pending) -> Step:
    """A group check closes with the answers that it has, and a run of foes with the turns that it has."""
    if not pending.waiting:
        return cancelled(pending)

    def unanswered(member: Id) -> Step:
        why = t("turn-given-up") if is_a_run(pending) else t("no-answer", who=Who(member))
        return cancelled(pending.waiting[member], note_line(None, why))

    return groups.advance(context, pending, pending.waiting, unanswered)
