"""The real dice that a seat is asked for, and the number that they must make."""

from paravent.engine import Id
from paravent.table.commands.shapes import Visibility
from paravent.table.running.deeds import has_real_dice
from paravent.table.running.prompts import DiceSpec
from paravent.table.sight import views
from paravent.table.sight.reader import Reader


def calls_dice_out(reader: Reader, who: Id | None) -> bool:
    """Whether this is the GM, who types the real dice of a character that has no phone."""
    seat, table = reader.seat, reader.table
    return seat.is_gm and has_real_dice(table.state, who, seat.real_dice) and not table.holder(who)


def dice_wanted(reader: Reader, dice: DiceSpec) -> views.DiceWanted:
    rival = reader.table.state.profiles.get(dice.set_by or "")
    is_kept = bool(reader.card and reader.card.hidden_target) or bool(
        rival and (rival.numbers_hidden or rival.hidden)
    )
    return views.DiceWanted(
        count=dice.count,
        sides=dice.sides,
        lowest=dice.lowest,
        hint=reader.say_optional(dice.hint),
        chance=dice.chance if knows_chance(reader, dice.against) else None,
        aim=reader.say_optional(dice.aim) if reader.knows_target(dice.set_by) else None,
        is_aim_secret=reader.seat.is_gm and (dice.is_aim_secret or is_kept),
        wants_faces=dice.wants_faces,
    )


def knows_chance(reader: Reader, against: Id | None) -> bool:
    """It may count the dice of a rival, which another player's private roll keeps from this one."""
    is_private = reader.card is not None and reader.card.visibility is Visibility.PRIVATE
    is_kept = is_private and not reader.owns(against) and reader.table.holder(against) is not None
    return reader.knows_target(against) and not is_kept
