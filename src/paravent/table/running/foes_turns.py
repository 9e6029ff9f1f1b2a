"""A run of the GM's fighters' turns. Each turn is a deed of its own, settled as it comes, so it stands
whatever happens while the next one waits. One card gathers them, as for a group check."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from paravent.dice import EnteredDice
from paravent.engine import Fighter
from paravent.engine.fight.manoeuvres import AUTO, PASS
from paravent.engine.play.lines import CardLine
from paravent.engine.play.notes import note_line
from paravent.language import Who
from paravent.table.commands.context import Context
from paravent.table.commands.fighting import PlayFoesCommand
from paravent.table.commands.rolling import ActCommand
from paravent.table.commands.shapes import RuleCommand, Visibility
from paravent.table.records import Card, Deed, Entry, Pending
from paravent.table.running import history
from paravent.table.running.concluding import conclude
from paravent.table.running.deeds import run
from paravent.table.running.standpoint import Standpoint
from paravent.table.seats import GM
from paravent.table.table import Step, Table
from paravent.table.tokens import digest
from paravent.table.words import t


def is_a_run(card: Entry | Pending) -> bool:
    return card.deed is not None and isinstance(card.deed.command, PlayFoesCommand)


def foes_to_play(table: Table) -> list[Fighter]:
    """The GM's fighters who may take a turn now: one at most, unless all act at once."""
    scene = table.game.reading(table.state.world)
    if not scene.round:
        return []
    due = scene.waiting() if table.game.combat.simultaneous else scene.next_up()[:1]
    return [x for x in due if x.id in table.state.world.foes and not table.holder(x.id) and scene.foes_of(x)]


def next_turn(context: Context, card: Pending, played: Mapping[str, str]) -> tuple[str, Step] | None:
    """With its name among the card's parts. A turn that came to nothing ends the run."""
    table, order = context.table, card.deed.command
    if not isinstance(order, PlayFoesCommand) or card.deed.replaces:
        return None
    if played and not history.logged(table, [*played.values()][-1]).entry.changes:
        return None
    for foe in foes_to_play(table)[:1]:
        name = f"{foe.id}.{sum(each.startswith(f'{foe.id}.') for each in played) + 1}"
        deed = Deed(_turn_of(context, foe, order), card.deed.seat, unattended=True)
        turn = run(context, deed, entered=isinstance(context.dice, EnteredDice))
        # Players read this id in their prompts: it must not depend on the turns of the hidden.
        return name, conclude(context, turn, card_id=digest(f"{card.id}/{name}")[: len(card.id)])
    return None


def _turn_of(context: Context, foe: Fighter, order: PlayFoesCommand) -> ActCommand:
    """Whoever lies in wait is not given away: only the GM has it strike first."""
    table, lurks = context.table, foe.is_hidden and foe.target is None
    action, values = (PASS.action, {}) if lurks else (AUTO.action, {"tactics": order.tactics.value})
    settings = {name: getattr(order, name) for name in RuleCommand.model_fields}
    if Standpoint(table.game, table.state, table.seats[GM]).act(action, foe.id, values).secret:
        settings["visibility"] = Visibility.GM
    return ActCommand(type="act", action=action, character=foe.id, values=values, **settings)


def key_on_card(card: Entry | Pending, part: str, key: str) -> str:
    """In a run, several turns may each have a first dodge of the same hero."""
    return f"{part}:{key}" if is_a_run(card) else key


def lines_on_card(card: Pending, name: str, turn: Card) -> Iterator[CardLine]:
    command = turn.deed.command if isinstance(turn, Entry) and turn.deed else None
    lines = turn.lines
    if isinstance(command, ActCommand) and command.action == PASS.action and command.character:
        lines = (note_line(None, t("lies-in-wait", who=Who(command.character))), *lines)
    is_secret = turn.visibility is Visibility.GM
    for line in lines:
        if line.kind == "roll":
            yield replace(line, key=key_on_card(card, name, line.key), backstage=line.backstage or is_secret)
        else:
            yield replace(line, shown_to="gm") if is_secret else line
