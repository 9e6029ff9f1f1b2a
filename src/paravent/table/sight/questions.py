"""A prompt, as the seat that may answer it reads it."""

from paravent.engine.actions.requests import GO_AHEAD
from paravent.table.commands.shapes import Visibility
from paravent.table.running.prompts import PromptSpec
from paravent.table.sight import views
from paravent.table.sight.dice import calls_dice_out, dice_wanted, knows_chance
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
            chance=choice.chance if knows_chance(reader, choice.against) else None,
        )
        for choice in prompt.choices
    ]
    dice, ahead = prompt.dice, prompt.dice_ahead
    is_secret = reader.card is not None and reader.card.visibility in (Visibility.BLIND, Visibility.GM)
    is_called = not is_secret and calls_dice_out(reader, prompt.who)
    return views.PromptView(
        id=prompt.id,
        who=named_view(reader, prompt.who),
        text=reader.say(prompt.text),
        choices=choices,
        rolls=any(choice.advised and choice.id == GO_AHEAD for choice in prompt.choices),
        fields=field_views(reader, prompt.fields, {}),
        dice=dice_wanted(reader, dice) if dice else None,
        target=dice.target if dice and reader.knows_target(dice.set_by) else None,
        dice_ahead=dice_wanted(reader, ahead) if ahead and is_called else None,
    )
