"""A character's conditions, as one seat may see them."""

from dataclasses import replace

from paravent.engine import Fighter
from paravent.engine.powers.conditions import describe
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.blurbs import condition_blurb
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.world.frozen import Effect
from paravent.language import write
from paravent.table.rulebook import common_knowledge
from paravent.table.sight.reader import Reader
from paravent.table.sight.views import ConditionView


def condition_views(reader: Reader, bearer: Fighter) -> list[ConditionView]:
    return [_view(reader, bearer, x) for x in bearer.effects if reader.is_among(x.shown_to, bearer.id)]


def _view(reader: Reader, bearer: Fighter, effect: Effect) -> ConditionView:
    """On a foe, players read what they know of the condition, and never the foe's own numbers in it."""
    blurb = condition_blurb(bearer, effect, secrets=reader.seat.is_gm)
    knows_numbers = reader.knows_numbers([bearer.id])
    label, text, does = blurb.label, blurb.text, blurb.sentence
    if knows_numbers and not effect.condition:
        label = describe(bearer.scene, replace(effect, until=None, turns=None), 0)
    elif not reader.knows_state(bearer.id):
        game = reader.table.game
        known = common_knowledge(game, reader.table.state)
        row = row_named(known.conditions, effect.condition) if effect.condition else None
        text = known.about(row) if row and row.text else None
        does = sentence_of(game, known, replace(row, lasts=""), secrets=False) if row else None
    return ConditionView(
        name=blurb.name,
        label=reader.say(label),
        secret=blurb.is_secret,
        left=write(blurb.detail, reader.language) if blurb.detail and knows_numbers else None,
        text=reader.say_optional(text),
        does=reader.say_optional(does),
    )
