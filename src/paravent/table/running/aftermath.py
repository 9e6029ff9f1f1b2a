"""What leaves the table with a fight: the foes who ran away, and the places of its encounter."""

from collections.abc import Iterable
from dataclasses import replace

from paravent.engine import Id
from paravent.engine.places.layout import NOWHERE
from paravent.engine.play.lines import NoteLine
from paravent.engine.play.notes import note_line
from paravent.language import Who
from paravent.table.commands.places import with_layout
from paravent.table.naming import introduced
from paravent.table.state import State
from paravent.table.table import Table
from paravent.table.words import t

_STAYS_PUT = ("surrenders", "gives-up")


def tidied(table: Table, fighting: State, ended: State) -> tuple[State, list[NoteLine]]:
    """With the lines that tell of it. Places that the GM has named or changed are no encounter's."""
    state, runaways = ended, _runaways(table, fighting)
    for id in runaways:
        state = state.with_character(ended.world[id], replace(ended.profiles[id], removed=True))
    if any(ground.places == state.world.layout.places for ground in state.grounds.values()):
        state = with_layout(state, NOWHERE, {})
    # Once removed, a hidden one no longer counts as hidden, so it has a line of its own.
    lines = []
    for is_hidden in (False, True):
        if who := tuple(Who(id) for id in runaways if (id in ended.hidden) is is_hidden):
            line = note_line(None, t("runaways-leave", who=who))
            lines.append(replace(line, shown_to="gm") if is_hidden else line)
    return introduced(table.game, ended, state), lines


def _runaways(table: Table, fighting: State) -> list[Id]:
    foes, scene = fighting.world.foes, table.game.reading(fighting.world)
    stopped = [x.id for x in scene.everyone if x.yielded and x.id in foes and x.can_fight()]
    fled = those_who_fled(table, (id for id in stopped if not table.holder(id)))
    return [id for id in stopped if id in fled]


def those_who_fled(table: Table, stopped: Iterable[Id]) -> set[Id]:
    """A stance only says that someone stopped fighting. The log says who did so on the spot."""
    unexplained, fled = set(stopped), set[Id]()
    for entry in table.log.in_force():
        if not unexplained:
            break
        parts = (table.log.get(id) for id in entry.parts.values())
        for each in (entry, *(part.entry for part in parts if part)):
            changes = (x for x in each.changes if x.path[-1] == "yielded" and any(x.after))
            stops = {str(x.path[1]) for x in changes} & unexplained
            notes = (x for x in each.lines if x.kind == "note" and x.text.name in _STAYS_PUT)
            fled |= stops.difference(*(note.about for note in notes))
            unexplained -= stops
    return fled
