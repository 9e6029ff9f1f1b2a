"""What a card of many turns leads with: what changed, and first for its reader."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import cast

from paravent.engine import Id
from paravent.engine.play.lines import CardLine, GaugeChange, HealthLine, NoteLine
from paravent.engine.rule_index import CONDITIONS, MORALE, PLACES, POWERS
from paravent.language import Text
from paravent.table.naming import stem
from paravent.table.records import Card, Pending
from paravent.table.sight import views
from paravent.table.sight.lines import line_view, lines_for, note_view
from paravent.table.sight.reader import Reader
from paravent.table.words import t

_READ_AT_A_GLANCE = 5
"""Lines."""
_TOLD_OF_A_CROWD = ("goes", "reaches-nobody", "runs-away", "surrenders")
_FOR_ALL_TO_HEAR = (CONDITIONS, POWERS, MORALE, PLACES)


def gist_of(reader: Reader, card: Card) -> list[views.NoteView]:
    """Empty for a card that is read as it stands."""
    lines = lines_for(reader, card) if card.type in ("play_foes", "next") else []
    rolls = sum(line.kind == "roll" for line in lines)
    alike = Counter(x.text.name for x in lines if x.kind == "note" and x.text.name in _TOLD_OF_A_CROWD)
    if rolls < 3 and len(lines) <= _READ_AT_A_GLANCE and max(alike.values(), default=0) < 3:
        return []
    own, notes = reader.seat.character, [line for line in lines if line.kind == "note"]
    healths = sorted(_net_healths(lines), key=lambda line: line.who != own)
    told = {line.who: view for line in healths if isinstance(view := line_view(reader, line), views.NoteView)}
    gist = [*told.values()]
    is_a_passe = card.type == "next" and reader.table.game.combat.simultaneous
    if rolls and (is_a_passe or card.type == "play_foes"):
        notes = _worth_telling(notes, own, _blows(reader, notes) if is_a_passe else [])
        if (own and own not in told) or not told:
            unharmed = ("you-are-unharmed" if own else "nobody-harmed") + (
                "-yet" if isinstance(card, Pending) else ""
            )
            gist.insert(0, note_view(reader, None, t(unharmed)))
    if is_a_passe:
        # By now, whoever meant to go somewhere has, or was stopped.
        notes = [note for note in notes if note.text.name != "declares-move"]
    return [*gist, *_crowds_together(reader, notes)]


def _net_healths(lines: Iterable[CardLine]) -> Iterable[HealthLine]:
    """One for each character, from how it was before the first blow to how it is after the last."""
    net: dict[Id, HealthLine] = {}
    for line in lines:
        if line.kind == "health":
            first = net.get(line.who)
            net[line.who] = line if first is None else _followed_by(first, line)
    return net.values()


def _followed_by(first: HealthLine, then: HealthLine) -> HealthLine:
    gauges: list[GaugeChange] = []
    for change in (*first.gauges, *then.gauges):
        index = next((at for at, each in enumerate(gauges) if each.label == change.label), None)
        if index is None:
            gauges.append(change)
        else:
            gauges[index] = replace(gauges[index], after=change.after)
    return replace(first, after=then.after, gauges=tuple(x for x in gauges if x.before != x.after))


def _blows(reader: Reader, notes: Sequence[NoteLine]) -> list[NoteLine]:
    """Who hit or missed whom, before its working. The GM tells them all, and a player wants their own."""
    firsts = {note.about: note for note in reversed(notes) if len(note.about) > 1}
    return [note for note in firsts.values() if reader.seat.is_gm or reader.seat.character in note.about]


def _worth_telling(notes: Sequence[NoteLine], own: Id | None, blows: Sequence[NoteLine]) -> list[NoteLine]:
    """Of what befell the reader alone, the last of each kind."""
    last = {note.text.id: note for note in notes if note.about == (own,)}
    return [
        note
        for note in notes
        if note.rule in _FOR_ALL_TO_HEAR or last.get(note.text.id) is note or note in blows
    ]


def _crowds_together(reader: Reader, notes: Sequence[NoteLine]) -> Iterator[views.NoteView]:
    alike: dict[object, list[NoteLine]] = {}
    for index, note in enumerate(notes):
        is_shared = note.text.name in _TOLD_OF_A_CROWD
        alike.setdefault((note.text.id, note.text.values.get("place")) if is_shared else index, []).append(
            note
        )
    for first, *others in alike.values():
        ids = dict.fromkeys(id for note in (first, *others) for id in note.about)
        if others and len(ids) > 1:
            who, place = _counted([reader.name(id) for id in ids]), first.text.values.get("place", "")
            yield note_view(reader, first.rule, t(f"crowd-{first.text.name}", who=who, place=place))
        elif first.text.name == "order-of-play":
            names = cast(Sequence[str], reader.veil(first.text).values["order"])
            runs = tuple(each for _, run in groupby(names, stem) for each in _counted([*run]))
            yield note_view(reader, first.rule, Text(first.text.id, {"order": runs}))
        else:
            yield note_view(reader, first.rule, first.text)


def _counted(names: Sequence[str]) -> tuple[Text | str, ...]:
    counts = Counter(map(stem, names))
    one_of_each = {stem(name): name for name in names}
    return tuple(t("crowd-of", name=x, count=n) if n > 1 else one_of_each[x] for x, n in counts.items())
