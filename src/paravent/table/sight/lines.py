"""The rolls and notes of a card, as one seat may read them."""

from paravent.engine import Id, Outcome, Remark, Sum, Throw
from paravent.engine.play.lines import CardLine, RollLine
from paravent.language import Signed, Text
from paravent.table.commands.shapes import Visibility
from paravent.table.records import Card
from paravent.table.running.health import health_text
from paravent.table.running.prompts import INITIATIVE
from paravent.table.sight import views
from paravent.table.sight.reader import Reader
from paravent.table.words import t


def lines_for(reader: Reader, card: Card) -> list[CardLine]:
    if reader.seat.is_gm:
        return list(card.lines)
    is_blind = card.visibility is Visibility.BLIND
    return [line for line in card.lines if not is_blind and _is_for_player(reader, card, line)]


def line_views(reader: Reader, card: Card) -> list[views.RollView | views.NoteView]:
    return [view for line in lines_for(reader, card) if (view := line_view(reader, line))]


def line_view(reader: Reader, line: CardLine) -> views.RollView | views.NoteView | None:
    if line.kind == "roll":
        return roll_view(reader, line)
    if line.kind == "note":
        return note_view(reader, line.rule, line.text)
    text = health_text(line, numbers=reader.knows_state(line.who))
    return note_view(reader, None, text) if text else None


def _is_for_player(reader: Reader, card: Card, line: CardLine) -> bool:
    if line.kind == "roll" and line.backstage:
        return False
    if line.kind != "roll" and not reader.is_among(line.shown_to, *line.about):
        return False
    if not line.about:
        return True
    if card.visibility is Visibility.PRIVATE and card.seat != reader.seat.id:
        return card.audience.get(reader.seat.id) in line.about
    return any(map(reader.knows_of, line.about))


def note_view(reader: Reader, rule: str | None, text: Text) -> views.NoteView:
    return views.NoteView(message=text.name, text=reader.say(text), rule=rule)


def named_view(reader: Reader, character_id: Id | None) -> views.Named | None:
    if character_id is None:
        return None
    return views.Named(
        id=character_id if reader.knows_of(character_id) else "", name=reader.name(character_id)
    )


def roll_view(reader: Reader, line: RollLine) -> views.RollView:
    working = line.working
    allowed: dict[str, object] = {
        "key": line.key if reader.seat.is_gm else "",
        "who": named_view(reader, line.who),
        "caption": reader.say(line.caption),
        "outcome": line.outcome,
        "forced": line.forced,
    }
    allowed |= {"rival": named_view(reader, line.rival), "won": line.won}
    if not reader.is_among(line.shown_to, line.who):
        # Its dice, set against its outcome, would tell of the secret effect.
        title = reader.say_optional(line.title) if reader.knows_numbers([line.who]) else None
        verdict = reader.say(t("initiative-rolled")) if _only_ranks(line) else None
        return views.RollView.model_validate(allowed | {"title": title, "verdict": verdict})
    knows_target = reader.knows_target(line.who, line.against)
    # What the dice said of the margin no longer holds once the GM has set the outcome.
    tells_margin = knows_target and not line.forced
    if reader.knows_numbers([line.who]):
        remarks = [remark for remark in working.remarks if tells_margin or not remark.tells_target]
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
                _sum_view(reader, each) for each in working.details if tells_margin or not each.tells_target
            ],
            "remarks": [_remark_view(reader, remark) for remark in remarks],
        }
    if knows_target:
        knows_rival = reader.knows_numbers([line.rival]) and reader.is_among(line.chance_shown_to, line.rival)
        chance = line.chance if knows_rival and line.purpose != INITIATIVE else None
        target = working.target and _sum_view(reader, working.target)
        allowed |= {"target": target, "margin": line.margin, "chance": chance}
        if line.margin is not None and line.outcome is not None:
            allowed["margin_words"] = reader.say(reader.table.game.margin_words(line.margin, line.outcome))
    if _only_ranks(line):
        told = t("initiative-of", margin=Signed(line.margin or 0)) if tells_margin else t("initiative-rolled")
        allowed["verdict"] = reader.say(told)
    return views.RollView.model_validate(allowed)


def _only_ranks(line: RollLine) -> bool:
    """An initiative is neither won nor lost, unless it is critical or the game has its own word for it."""
    is_plain = line.outcome in (Outcome.SUCCESS, Outcome.FAILURE) and line.working.verdict is None
    return line.purpose == INITIATIVE and is_plain


def _remark_view(reader: Reader, remark: Remark) -> views.NoteView:
    return note_view(reader, remark.rule, remark.text)


def _throw_view(reader: Reader, throw: Throw) -> views.ThrowView:
    dice = [views.DieView.model_validate(die, from_attributes=True) for die in throw.dice]
    return views.ThrowView(label=reader.say_optional(throw.label), dice=dice)


def _sum_view(reader: Reader, total: Sum) -> views.SumView:
    terms = [views.TermView(value=x.value, source=reader.say(x.source), rule=x.rule) for x in total.terms]
    return views.SumView(label=reader.say_optional(total.label), value=total.value, terms=terms)
