"""Writes a step down, with what its changes did to scores and to health."""

from dataclasses import replace

from paravent.engine.play.lines import NoteLine
from paravent.table.records import REVERSALS, Entry
from paravent.table.running.bounds import require_bounds
from paravent.table.running.health import health_lines
from paravent.table.running.ledger import with_movements
from paravent.table.table import Step, Table
from paravent.table.words import t


def record(table: Table, step: Step) -> None:
    if isinstance(step.card, Entry) and step.card.type not in REVERSALS:
        require_bounds(table.game, step.card.changes)
    table.record(_with_reminders(table, _with_health(table, with_movements(table, step))))


def _with_health(table: Table, step: Step) -> Step:
    entry = step.card
    if not isinstance(entry, Entry) or step.state is None:
        return step
    paths = [change.path for change in entry.changes]
    is_for_all = any(path[0] == "rules" for path in paths)
    touched = None if is_for_all else dict.fromkeys(str(path[1]) for path in paths if path[0] == "characters")
    lines = health_lines(table.game, table.state, step.state, touched)
    return replace(step, card=replace(entry, lines=(*entry.lines, *lines))) if lines else step


def _with_reminders(table: Table, step: Step) -> Step:
    """However the clock got there: a fight moves it too."""
    if not isinstance(step.card, Entry) or step.state is None or step.card.type in REVERSALS:
        return step
    due = step.state.story.due(table.state.world.clock, step.state.world.clock)
    lines = (NoteLine(rule=None, text=t("reminder", words=each.text), shown_to="gm") for each in due)
    return replace(step, card=replace(step.card, lines=(*lines, *step.card.lines))) if due else step
