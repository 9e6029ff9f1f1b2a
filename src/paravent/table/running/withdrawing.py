"""Ends an action that waits, without carrying it out."""

from dataclasses import replace

from paravent.engine import IllegalError
from paravent.engine.play.lines import NoteLine
from paravent.engine.play.notes import note_line
from paravent.language import ParaventError, Text
from paravent.table.records import Entry, Pending, Standing, card_fields
from paravent.table.table import Step, Table, now
from paravent.table.words import t

WITHDRAWN = "withdrawn"


def cancelled(pending: Pending, *why: NoteLine) -> Step:
    """Dice that fell stay in the log, though they count for nothing."""
    entry = replace(Entry(**card_fields(pending)), type="cancel", at=now(), lines=(*pending.lines, *why))
    return Step(entry, standing=Standing.UNDONE)


def withdrawn(table: Table, pending: Pending, cause: Text) -> Step:
    line = note_line(None, t(WITHDRAWN, cause=cause))
    named = {id for each in pending.lines for id in each.about} | {x.who for x in pending.prompts}
    unseen = tuple(sorted({*pending.unseen, *table.state.hidden - named}))
    # Whoever read the card is told why it ends, though the cause be someone else.
    return cancelled(
        replace(pending, unseen=unseen), line if pending.deed.in_group else replace(line, about=())
    )


def why_not(refusal: ParaventError) -> Text:
    """Only a rule's own objection is written for every reader. The others may hold ids, or secrets."""
    return refusal.text if isinstance(refusal, IllegalError) else t("situation-changed")
