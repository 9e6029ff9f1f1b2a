"""A prompt, as the seat that may answer it reads it."""

from paravent.engine import Id
from paravent.engine.actions.requests import GO_AHEAD
from paravent.table.commands.shapes import Visibility
from paravent.table.running.prompts import DiceSpec, PromptSpec
from paravent.table.sight import views
from paravent.table.sight.forms import field_views
from paravent.table.sight.lines import named_view
from paravent.table.sight.reader import Reader


def prompt_view(reader: Reader, prompt: PromptSpec) -> views.PromptView:
    choices = [
        views.ChoiceView(
            id=choice.id,
            label=reader.say(choice.label),
            detail=reader.say_optional(choice.detail),
            advised=choice.advised,
            opens_form=choice.opens_form,
            chance=choice.chance if _knows_chance(reader, choice.against) else None,
        )
        for choice in prompt.choices
    ]
    return views.PromptView(
        id=prompt.id,
        who=named_view(reader, prompt.who),
        text=reader.say(prompt.text),
        choices=choices,
        rolls=any(choice.advised and choice.id == GO_AHEAD for choice in prompt.choices),
        fields=field_views(reader, prompt.fields, {}),
        dice=_dice_wanted(reader, prompt.dice) if prompt.dice else None,
    )


def _dice_wanted(reader: Reader, dice: DiceSpec) -> views.DiceWanted:
    return views.DiceWanted(
        count=dice.count,
        sides=dice.sides,
        lowest=dice.lowest,
        hint=reader.say_optional(dice.hint),
        chance=dice.chance if _knows_chance(reader, dice.against) else None,
    )


def _knows_chance(reader: Reader, against: Id | None) -> bool:
    """It may count the dice of a rival, which another player's private roll keeps from this one."""
    is_private = reader.card is not None and reader.card.visibility is Visibility.PRIVATE
    is_kept = is_private and not reader.owns(against) and reader.table.holder(against) is not None
    return reader.knows_target(against) and not is_kept
