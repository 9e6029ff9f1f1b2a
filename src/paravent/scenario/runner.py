"""Plays a scenario at a table of its own, in memory, through the same commands as a real one."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from paravent.engine import Game, IllegalError, Values, World
from paravent.engine.actions.forms import unknown_name
from paravent.engine.play.lines import CardLine
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.engine.registry import find_game
from paravent.engine.sheets.codec import InvalidDataError, decode
from paravent.language import InvalidInputError, ParaventError, Text
from paravent.language.files import read_text
from paravent.language.folding import fold
from paravent.scenario.facts import cited_rules, unmet
from paravent.scenario.scripted_dice import ScriptedDice, ScriptError
from paravent.scenario.shapes import Scenario, ScriptedAnswer, ScriptedStep, line_of_step, read_scenario
from paravent.scenario.words import t
from paravent.table.club import Club
from paravent.table.commands.context import Context
from paravent.table.commands.dispatch import execute, read_command
from paravent.table.commands.shapes import BaseCommand
from paravent.table.profile import Profile
from paravent.table.seats import GM
from paravent.table.sight import Reader
from paravent.table.state import State
from paravent.table.storage.database import connect
from paravent.table.table import Table
from paravent.table.tokens import new_id

BARE_CHECK = "bare_check"


@dataclass
class Report:
    game: str
    title: str
    failures: list[Text] = field(default_factory=list)
    rules: set[str] = field(default_factory=set)
    """The ids of the rules that the cards cited."""
    line: int | None = None
    """Where the step that failed starts in the file."""


def play_file(file: Path, after_each: Callable[[Table], object] = lambda table: None) -> Report:
    """Raises a `ParaventError` if the file is no scenario. A run stops at its first failed step.

    `after_each` is shown the table whenever it changes.
    """
    text = read_text(file)
    scenario = read_scenario(text)
    game = find_game(scenario.game)
    report = Report(game.id, scenario.title or file.stem)
    script = [(step, *_prepared(step, number)) for number, step in enumerate(scenario.steps, 1)]
    with closing(connect(None)) as connection:
        club = Club(connection, new_id())
        table = club.create(game, report.title, _opening_state(game, scenario))
        club.listeners.append(lambda _: after_each(table))
        for number, (step, command, dice) in enumerate(script, 1):
            try:
                failures = _play_step(Context(table, table.seats[GM], dice, "fr"), step, command, report)
                if not failures:
                    dice.finish()
            except ScriptError as error:
                failures = [error.text]
            if failures:
                report.failures = [t("at-step", step=number, problem=failure) for failure in failures]
                report.line = line_of_step(text, scenario, number)
                break
    return report


def _opening_state(game: Game, scenario: Scenario) -> State:
    state = State(World(game.house_rules(scenario.options)), {})
    catalogue = {**game.party, **game.foes}
    for character_id, cast in scenario.characters.items():
        try:
            model = catalogue.get(fold(cast.ready_made)) if cast.ready_made else {}
            if model is None:
                raise InvalidInputError(unknown_name(cast.ready_made or "", list(catalogue)))
            sheet = _merged(model.get("sheet", {}), cast.sheet)
            character = game.character(character_id, sheet, _merged(model.get("vitals", {}), cast.vitals))
            role = "foe" if fold(cast.ready_made or "") in game.foes else "player"
            profile = decode(
                Profile, {"name": cast.name or character_id, "role": role, **cast.profile}, "profile"
            )
        except ParaventError as error:
            raise InvalidInputError(t("at-character", name=character_id, problem=error.text)) from None
        state = state.with_character(character, profile)
    return state


def _merged(base: Values, overrides: Values) -> Values:
    both = {
        name for name in overrides if isinstance(base.get(name), dict) and isinstance(overrides[name], dict)
    }
    return {**base, **overrides, **{name: _merged(base[name], overrides[name]) for name in both}}


def _prepared(step: ScriptedStep, number: int) -> tuple[BaseCommand | None, ScriptedDice]:
    try:
        dice = ScriptedDice(step.dice)
        if step.type != BARE_CHECK:
            return _command(step), dice
        for name in step.fields.keys() - {"values"}:
            raise InvalidInputError(unknown_name(name, ["values"]))
        decode(dict, step.fields.get("values", {}), "values")
    except ParaventError as error:
        raise InvalidInputError(t("at-step", step=number, problem=error.text)) from None
    return None, dice


def _command(step: ScriptedStep) -> BaseCommand:
    try:
        return read_command({"id": new_id(), "type": step.type, **step.fields})
    except InvalidDataError as error:
        # An unknown type is blamed on the command as a whole, which has no name in the file.
        if "" in error.problems and error.problems[""].name == "problem-choice":
            raise InvalidDataError({f'type = "{step.type[:80]}"': error.problems[""]}) from None
        raise


def _play_step(
    context: Context, step: ScriptedStep, command: BaseCommand | None, report: Report
) -> list[Text]:
    table, expected_refusal = context.table, step.expect.refused
    try:
        lines = _play_command(context, command, step.answers) if command else _bare_check(context, step)
    except ParaventError as error:
        rule = error.rule if isinstance(error, IllegalError) else None
        if expected_refusal is None or expected_refusal not in (error.code, rule):
            cause = Reader(table, table.seats[GM], "fr").veil(error.text)
            return [t("refused", code=rule or error.code, cause=cause)]
        report.rules |= {rule} if rule else set()
        return list(unmet(step.expect, (), table))
    if expected_refusal:
        return [t("not-refused", code=expected_refusal)]
    report.rules |= cited_rules(lines)
    return list(unmet(step.expect, lines, table))


def _play_command(
    context: Context, command: BaseCommand, answers: Sequence[str | ScriptedAnswer]
) -> Sequence[CardLine]:
    card_id = execute(context, command)
    for scripted in map(_scripted, answers):
        if card_id not in context.table.pending:
            raise ScriptError(t("answer-left-over", choice=scripted.choice))
        prompt = context.table.pending[card_id].prompts[0]
        fields = {"id": new_id(), "type": "answer", "prompt": prompt.id, **scripted.model_dump()}
        execute(context, read_command(fields))
    _require_finished(context.table, card_id)
    return context.logged(card_id).entry.lines


def _scripted(answer: str | ScriptedAnswer) -> ScriptedAnswer:
    return ScriptedAnswer(choice=answer) if isinstance(answer, str) else answer


def _require_finished(table: Table, card_id: str) -> None:
    if pending := table.pending.get(card_id):
        prompt = pending.prompts[0]
        choices = tuple(choice.id for choice in prompt.choices)
        raise ScriptError(t("question-left-open", question=prompt.key, choices=choices))


def _bare_check(context: Context, step: ScriptedStep) -> Sequence[CardLine]:
    for answer in map(_scripted, step.answers):
        raise ScriptError(t("answer-left-over", choice=answer.choice))
    game = context.table.game
    check = game.bare_check(step.fields.get("values", {}), context.table.state.document["rules"])
    play = LivePlay(game.messages, Tape(), Hands(context.dice))
    play.roll(None, "check", check)
    return play.lines
