"""Entries and pending actions, as one seat may read them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from paravent.engine.actions.improvising import IMPROVISE
from paravent.language import Text, clean_line
from paravent.table.commands.answering import may_answer, may_cancel
from paravent.table.commands.rolling import ActCommand
from paravent.table.commands.shapes import Visibility
from paravent.table.errors import NotFoundError
from paravent.table.records import Card, Deed, Entry, Logged, Pending, Standing
from paravent.table.running import history
from paravent.table.running.prompts import PromptSpec
from paravent.table.sight import views
from paravent.table.sight.gist import gist_of
from paravent.table.sight.lines import line_views, note_view
from paravent.table.sight.questions import prompt_view
from paravent.table.sight.reader import Reader
from paravent.table.sight.telling.binder import BinderSight
from paravent.table.storage.log import Glimpse
from paravent.table.words import t

MOST_TITLES = 10


def entry_view(reader: Reader, logged: Logged) -> views.CardView:
    entry, seat = logged.entry, reader.seat
    reader, known = reader.of(entry), reader.table.log.glimpses(seat.id, entry)
    undone = [id for id in entry.reverses if id in known and not _left_nothing(reader, id, known[id])]
    fields = {
        "seq": logged.seq,
        "standing": _standing(reader, logged.standing),
        "affects": {
            id: _standing(reader, after) for id, (_, after) in entry.standings.items() if id in known
        },
    }
    if _is_taken_back(reader, logged) or (entry.reverses and not undone):
        blank = replace(entry, title=t("taken-back"), label=None, hidden_target=False)
        return _card_view(reader, blank, entry.visibility, lines=[], void=True, **fields)
    open_to_gm = seat.is_gm and entry.deed is not None and logged.standing is Standing.IN_FORCE
    # An undo of several entries takes the widest of their visibilities; a seat learns only of its own.
    seen = {known[id].visibility for id in undone}
    return _card_view(
        reader,
        entry,
        next((visibility for visibility in Visibility if visibility in seen), entry.visibility),
        lines=[*_reversed_titles(reader, undone), *line_views(reader, entry)],
        gist=gist_of(reader, entry),
        author=entry.audience.get(entry.seat) if seat.is_gm and entry.type == "say" else None,
        **_handout(reader, entry),
        held=open_to_gm and entry.deed is not None and entry.deed.held,
        revealable=open_to_gm and entry.keeps_a_secret,
        amendable=open_to_gm and any(roll.outcome or roll.is_amount for roll in entry.rolls),
        improvised=_improvised(reader, entry.deed) if open_to_gm and entry.deed else None,
        **fields,
    )


def _handout(reader: Reader, entry: Entry) -> dict[str, str | None]:
    """Unless it has been taken back or removed since."""
    binder = BinderSight(reader)
    if entry.page:
        with suppress(NotFoundError):
            return {"page": binder.page(entry.page).id}
    return {"image": entry.image} if entry.image and binder.picture(entry.image) else {}


def _improvised(reader: Reader, deed: Deed) -> views.Improvised | None:
    command = deed.command
    if not isinstance(command, ActCommand) or command.action != IMPROVISE.action:
        return None
    if command.character is None or command.character not in reader.table.state.world.characters:
        return None
    return views.Improvised(character=command.character, text=clean_line(command.values["text"]))


def pending_view(reader: Reader, pending: Pending) -> views.CardView:
    reader, seat = reader.of(pending), reader.seat
    seeming = {} if seat.is_gm else {prompt.id: prompt for prompt in pending.seeming}
    open_prompts = [seeming.get(x.id, x) for x in pending.prompts if may_answer(seat, pending, x)]
    return _card_view(
        reader,
        pending,
        pending.visibility,
        seq=None,
        standing=None,
        lines=line_views(reader, pending),
        gist=gist_of(reader, pending),
        prompts=[prompt_view(reader, each) for each in open_prompts],
        waiting_for=list(dict.fromkeys(_awaited(reader, pending, each) for each in pending.prompts)),
        awaits_you=any(not seat.is_gm or not reader.table.holder(x.who) for x in open_prompts),
        cancellable=may_cancel(seat, pending),
    )


def _standing(reader: Reader, standing: Standing) -> Standing:
    if standing is not Standing.OVERRULED:
        return standing
    return Standing.REPLACED if reader.seat.is_gm else Standing.IN_FORCE


def _is_taken_back(reader: Reader, logged: Logged) -> bool:
    """Whether it is an undone message, handout or reveal, or came after one: players keep nothing of it."""
    if reader.seat.is_gm or logged.standing is not Standing.UNDONE:
        return False
    if logged.entry.deed is None:
        return logged.entry.type in ("share", "say")
    told = (reader.table.log.get(id) for id in logged.entry.deed.replaces)
    return any(x and x.entry.type == "reveal" and x.standing is Standing.UNDONE for x in (logged, *told))


def _card_view(reader: Reader, card: Card, visibility: Visibility, **fields: object) -> views.CardView:
    knows_label = not _is_blind_to(reader, card) or card.seat == reader.seat.id
    return views.CardView.model_validate(
        {
            "id": card.id,
            "type": card.type,
            "at": card.at,
            "title": reader.say(card.title),
            "label": card.label if knows_label else None,
            "visibility": visibility,
            "hidden_target": card.hidden_target,
            **fields,
        }
    )


def _is_blind_to(reader: Reader, card: Card) -> bool:
    return card.visibility is Visibility.BLIND and not reader.seat.is_gm


def _awaited(reader: Reader, pending: Pending, prompt: PromptSpec) -> str:
    if prompt.who and reader.knows_of(prompt.who) and (reader.seat.is_gm or reader.table.holder(prompt.who)):
        return reader.name(prompt.who)
    author = reader.table.seats[pending.seat]
    return author.name if pending.type == "roll" and not author.is_gm else reader.say(t("the-gm"))


def _left_nothing(reader: Reader, entry_id: str, glimpse: Glimpse) -> bool:
    return (glimpse.retells or glimpse.tells) and _is_taken_back(
        reader, history.logged(reader.table, entry_id)
    )


def _reversed_titles(reader: Reader, entry_ids: Sequence[str]) -> Iterator[views.NoteView]:
    for entry_id in entry_ids[:MOST_TITLES]:
        entry = history.logged(reader.table, entry_id).entry
        yield note_view(reader.of(entry), None, full_title(entry))
    if len(entry_ids) > MOST_TITLES:
        yield note_view(reader, None, t("and-more", count=len(entry_ids) - MOST_TITLES))


def full_title(entry: Card) -> Text:
    return t(f"title-{entry.type}", title=entry.title) if entry.type in ("amend", "reveal") else entry.title
