"""A group check. Each character's share is a deed of its own, settled as it comes; one card gathers them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from paravent.engine import Id
from paravent.table.commands.context import Context
from paravent.table.commands.rolling import RequestCommand
from paravent.table.commands.shapes import Visibility
from paravent.table.records import Card, Deed, Entry, Pending, Standing, card_fields
from paravent.table.running import foes_turns, history
from paravent.table.running.concluding import superseded
from paravent.table.running.recording import record
from paravent.table.running.standpoint import Script
from paravent.table.seats import GM
from paravent.table.table import Step, Table, now
from paravent.table.tokens import new_id

Move = Callable[[Id], Step | None]
"""What becomes of one character's share, or `None` where it stays as it is."""

# The card is blind if any share is, and the GM's alone only if they all are.
_VISIBILITIES = (Visibility.BLIND, Visibility.PUBLIC, Visibility.PRIVATE, Visibility.GM)


def begin(context: Context, deed: Deed, script: Script, perform: Callable[[Deed], Step]) -> Step:
    command, table = deed.command, context.table
    group = Pending(
        id=new_id(),
        type=command.type,
        at=now(),
        seat=deed.seat,
        title=script.title,
        label=command.label,
        visibility=command.visibility,
        hidden_target=command.hidden_target,
        deed=deed,
        prompts=(),
        has_the_floor=script.takes_the_floor,
        after=table.log.length(GM),
    )

    def share(member: Id) -> Step:
        return perform(Deed(command.model_copy(update={"characters": [member]}), deed.seat, in_group=True))

    return advance(context, group, script.actors, share)


def reopen(context: Context, entry: Entry, deed: Deed, **fields: object) -> Pending:
    """A card to take the place of `entry`, once some of its parts have been told again."""
    card = card_fields(entry)
    card.update(fields, id=new_id())
    deed = replace(deed, replaces=(*deed.replaces, entry.id))
    return Pending(**card, deed=deed, prompts=(), parts=entry.parts, after=context.table.log.length(GM))


def advance(context: Context, group: Pending, members: Iterable[Id], move: Move) -> Step:
    """Records each share that ends, and gives the card as it then stands."""
    waiting, parts = dict(group.waiting), dict(group.parts)

    def keep(member: Id, step: Step) -> None:
        if isinstance(step.card, Pending):
            waiting[member] = step.card
            return
        waiting.pop(member, None)
        # An amendment that is given up leaves the share as it was.
        if step.standing is Standing.IN_FORCE or member not in parts:
            record(context.table, replace(step, card=replace(step.card, part_of=group.id)))
            parts[member] = step.card.id

    for member in members:
        if step := move(member):
            keep(member, step)
    while not waiting and (turn := foes_turns.next_turn(context, group, parts)):
        keep(*turn)
    return _gathered(context.table, group, waiting, parts)


def _gathered(table: Table, group: Pending, waiting: Mapping[Id, Pending], parts: Mapping[Id, str]) -> Step:
    command = group.deed.command
    members = command.characters if isinstance(command, RequestCommand) else [*{**parts, **waiting}]
    ended = {member: history.logged(table, part).entry for member, part in parts.items()}
    shares: list[Card] = [waiting.get(member) or ended[member] for member in members]
    card = card_fields(group)
    told = (
        foes_turns.lines_on_card(group, member, share) if foes_turns.is_a_run(group) else share.lines
        for member, share in zip(members, shares, strict=True)
    )
    card.update(at=now(), lines=tuple(line for lines in told for line in lines))
    if not group.deed.replaces:
        visibilities = {share.visibility for share in shares}
        card["visibility"] = next(each for each in _VISIBILITIES if each in visibilities)
        card["audience"] = {seat: who for share in shares for seat, who in share.audience.items()}
        card["unseen"] = tuple(sorted({*table.state.hidden, *(id for x in shares for id in x.unseen)}))
    if waiting:
        still = [waiting[member] for member in members if member in waiting]
        prompts, seeming = (
            tuple(x for each in still for x in getattr(each, name)) for name in ("prompts", "seeming")
        )
        return Step(replace(group, **card, prompts=prompts, seeming=seeming, waiting=waiting, parts=parts))
    if not any(part.part_of == group.id and part.deed for part in ended.values()):
        return Step(replace(Entry(**card), type="cancel"), standing=Standing.UNDONE)
    deed = replace(group.deed, held=any(part.deed and part.deed.held for part in ended.values()))
    standings = superseded(table, deed, card["visibility"]) if deed.replaces else {}
    return Step(Entry(**card, deed=deed, parts=parts, standings=standings))
