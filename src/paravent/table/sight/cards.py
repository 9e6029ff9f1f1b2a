"""Entries and pending actions, as one seat may read them."""

from collections.abc import Iterator

from paravent.engine import Id, Remark, Sum, Throw
from paravent.engine.lines import CardLine, NoteLine, RollLine
from paravent.language import Text
from paravent.table.answering import may_answer, may_cancel
from paravent.table.commands import Visibility
from paravent.table.prompts import DiceSpec, PromptSpec
from paravent.table.records import Card, Entry, Logged, Pending, Standing
from paravent.table.sight import views
from paravent.table.sight.forms import field_views
from paravent.table.sight.reader import Reader
from paravent.table.words import t


def entry_view(reader: Reader, logged: Logged) -> views.CardView:
    entry = logged.entry
    reader = reader.of(entry)
    open_to_gm = reader.seat.is_gm and entry.deed is not None and logged.standing is Standing.IN_FORCE
    known = reader.table.log.find
    return _card_view(
        reader,
        entry,
        seq=logged.seq,
        standing=logged.standing,
        lines=[*_reversed_titles(reader, entry), *_line_views(reader, entry)],
        held=open_to_gm and entry.deed is not None and entry.deed.held,
        revealable=open_to_gm and entry.keeps_a_secret,
        amendable=open_to_gm and any(roll.outcome or roll.is_amount for roll in entry.rolls),
        affects={id: after for id, (_, after) in entry.standings.items() if known(reader.seat.id, id)},
    )


def pending_view(reader: Reader, pending: Pending) -> views.CardView:
    reader, seat = reader.of(pending), reader.seat
    return _card_view(
        reader,
        pending,
        seq=None,
        standing=None,
        lines=list(_line_views(reader, pending)),
        prompts=[_prompt_view(reader, each) for each in pending.prompts if may_answer(seat, pending, each)],
        waiting_for=list(dict.fromkeys(_awaited(reader, pending, each) for each in pending.prompts)),
        cancellable=may_cancel(seat, pending),
    )


def _card_view(reader: Reader, card: Card, **fields: object) -> views.CardView:
    knows_label = not _is_blind_to(reader, card) or card.seat == reader.seat.id
    return views.CardView.model_validate(
        {
            "id": card.id,
            "type": card.type,
            "at": card.at,
            "title": reader.say(card.title),
            "label": card.label if knows_label else None,
            "visibility": _visibility(reader, card),
            "hidden_target": card.hidden_target,
            **fields,
        }
    )


def _visibility(reader: Reader, card: Card) -> Visibility:
    """An undo of several entries takes the widest of their visibilities; a seat learns only of its own."""
    if reader.seat.is_gm or not isinstance(card, Entry) or not card.reverses:
        return card.visibility
    seen = {logged.entry.visibility for logged in _reversed(reader, card)}
    return next((visibility for visibility in Visibility if visibility in seen), card.visibility)


def _is_blind_to(reader: Reader, card: Card) -> bool:
    return card.visibility is Visibility.BLIND and not reader.seat.is_gm


def _awaited(reader: Reader, pending: Pending, prompt: PromptSpec) -> str:
    if prompt.who and reader.knows_of(prompt.who) and (reader.seat.is_gm or reader.table.holder(prompt.who)):
        return reader.name(prompt.who)
    author = reader.table.seats[pending.seat]
    return author.name if pending.type == "roll" and not author.is_gm else reader.say(t("the-gm"))


def _reversed(reader: Reader, entry: Entry) -> list[Logged]:
    return [logged for id in entry.reverses if (logged := reader.table.log.find(reader.seat.id, id))]


def _reversed_titles(reader: Reader, entry: Entry) -> Iterator[views.NoteView]:
    for logged in _reversed(reader, entry):
        yield _note_view(reader.of(logged.entry), None, full_title(logged.entry))


def full_title(entry: Entry) -> Text:
    return t(f"title-{entry.type}", title=entry.title) if entry.type in ("amend", "reveal") else entry.title


def _line_views(reader: Reader, card: Card) -> Iterator[views.RollView | views.NoteView]:
    if _is_blind_to(reader, card):
        return
    for line in card.lines:
        if _may_read(reader, card, line):
            yield _note_view(reader, line.rule, line.text) if line.kind == "note" else roll_view(reader, line)


def _may_read(reader: Reader, card: Card, line: CardLine) -> bool:
    named = line.about if isinstance(line, NoteLine) else tuple(filter(None, (line.who, line.against)))
    if isinstance(line, RollLine) and line.backstage:
        return reader.seat.is_gm
    if reader.seat.is_gm or not named:
        return True
    if card.visibility is Visibility.PRIVATE and card.seat != reader.seat.id:
        return card.audience.get(reader.seat.id) in named
    return any(map(reader.knows_of, named))


def _note_view(reader: Reader, rule: str | None, text: Text) -> views.NoteView:
    return views.NoteView(message=text.name, text=reader.say(text), rule=rule)


def _named(reader: Reader, character_id: Id | None) -> views.Named | None:
    if character_id is None:
        return None
    return views.Named(
        id=character_id if reader.knows_of(character_id) else "", name=reader.name(character_id)
    )


def roll_view(reader: Reader, line: RollLine) -> views.RollView:
    working = line.working
    allowed: dict[str, object] = {
        "key": line.key if reader.seat.is_gm else "",
        "who": _named(reader, line.who),
        "caption": reader.say(line.caption),
        "outcome": line.outcome,
        "forced": line.forced,
    }
    knows_target = reader.knows_target(line.who, line.against)
    if reader.knows_numbers([line.who]):
        remarks = [remark for remark in working.remarks if knows_target or not remark.tells_target]
        allowed |= {
            "title": reader.say_optional(line.title),
            "verdict": None if line.forced else reader.say_optional(working.verdict),
            "real": line.real,
            "rule": working.rule,
            "dice": line.dice,
            "throws": [_throw_view(reader, throw) for throw in working.throws],
            "total": line.total,
            "rolled": working.rolled and _sum_view(reader, working.rolled),
            "formula": reader.say_optional(working.formula),
            "details": [
                _sum_view(reader, each) for each in working.details if knows_target or not each.tells_target
            ],
            "remarks": [_remark_view(reader, remark) for remark in remarks],
        }
    if knows_target:
        target = working.target and _sum_view(reader, working.target)
        allowed |= {"target": target, "margin": line.margin, "chance": line.chance}
    return views.RollView.model_validate(allowed)


def _remark_view(reader: Reader, remark: Remark) -> views.NoteView:
    return _note_view(reader, remark.rule, remark.text)


def _throw_view(reader: Reader, throw: Throw) -> views.ThrowView:
    dice = [views.DieView.model_validate(die, from_attributes=True) for die in throw.dice]
    return views.ThrowView(label=reader.say_optional(throw.label), dice=dice)


def _sum_view(reader: Reader, total: Sum) -> views.SumView:
    terms = [views.TermView(value=x.value, source=reader.say(x.source), rule=x.rule) for x in total.terms]
    return views.SumView(label=reader.say_optional(total.label), value=total.value, terms=terms)


def _prompt_view(reader: Reader, prompt: PromptSpec) -> views.PromptView:
    choices = [
        views.ChoiceView(
            id=choice.id,
            label=reader.say(choice.label),
            detail=reader.say_optional(choice.detail),
            advised=choice.advised,
            chance=choice.chance if reader.knows_target(choice.against) else None,
        )
        for choice in prompt.choices
    ]
    return views.PromptView(
        id=prompt.id,
        who=_named(reader, prompt.who),
        text=reader.say(prompt.text),
        choices=choices,
        fields=field_views(reader, prompt.fields, {}),
        dice=_dice_wanted(reader, prompt.dice) if prompt.dice else None,
    )


def _dice_wanted(reader: Reader, dice: DiceSpec) -> views.DiceWanted:
    return views.DiceWanted(
        count=dice.count,
        sides=dice.sides,
        lowest=dice.lowest,
        hint=reader.say_optional(dice.hint),
        chance=dice.chance if reader.knows_target(dice.against) else None,
    )
