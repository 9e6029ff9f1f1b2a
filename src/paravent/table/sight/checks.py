"""The saved checks that a seat may know, and a character's favourites."""

from collections.abc import Iterator, Sequence

from paravent.engine import CHECK, Id, Offer, common
from paravent.language import fold
from paravent.table.named_checks import pins_of
from paravent.table.sight import views
from paravent.table.sight.forms import form_view, offer_views
from paravent.table.sight.reader import Reader


def saved_check_views(reader: Reader) -> list[views.SavedCheckView]:
    known = (each for each in reader.table.state.checks.values() if reader.seat.is_gm or each.is_open)
    listed = sorted(known, key=lambda each: fold(each.name))
    return [views.SavedCheckView.model_validate(each, from_attributes=True) for each in listed]


def favourite_views(reader: Reader, character_id: Id, usual: Sequence[Offer]) -> list[views.OfferView]:
    """Those that were pinned, then the game's own."""
    pinned = list(_pin_views(reader, character_id))
    taken = [each.values for each in pinned]
    return [*pinned, *offer_views(reader, character_id, (x for x in usual if x.values not in taken))]


def _pin_views(reader: Reader, character_id: Id) -> Iterator[views.OfferView]:
    for id, pin in pins_of(reader.table.state.pins, character_id).items():
        form = form_view(reader, CHECK, character_id, pin.values)
        yield views.OfferView(
            action=CHECK,
            label=pin.name or form.title or reader.say(common("action-check")),
            detail=form.title if pin.name else None,
            values=form.values,
            opens_form=not form.ready,
            urgent=False,
            chance=form.chance,
            pin=id,
            name=pin.name or None,
        )
