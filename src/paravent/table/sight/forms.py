"""Forms and buttons, each with the chance that a seat may know before it rolls."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from paravent.dice import RandomDice
from paravent.engine import CHECK, Id, IllegalError, Offer, Values
from paravent.engine.actions.forms import is_blank, missing, read_form
from paravent.engine.play.foresight import Foreseen
from paravent.language import InvalidInputError, fold, write
from paravent.table.commands.answering import check_after, find_prompt
from paravent.table.commands.context import Context
from paravent.table.errors import ForbiddenError
from paravent.table.running import history
from paravent.table.running.prompts import FieldSpec, OptionSpec, dice_ahead, field_specs
from paravent.table.running.standpoint import Standpoint, known_world
from paravent.table.sight import views
from paravent.table.sight.dice import calls_dice_out, dice_wanted
from paravent.table.sight.reader import Reader
from paravent.table.words import t


def field_views(
    reader: Reader, specs: Sequence[FieldSpec], given: Values, actor: Id | None = None
) -> list[views.FieldView]:
    return [
        views.FieldView(
            kind=spec.kind,
            name=spec.name,
            label=reader.say(spec.label),
            value=spec.default if is_blank(given.get(spec.name)) else given[spec.name],
            optional=spec.optional,
            advanced=spec.advanced,
            section=reader.say_optional(spec.section),
            rule=spec.rule,
            clears=list(spec.clears),
            options=[
                views.OptionView(
                    value=option.value,
                    label=reader.say(option.label),
                    detail=reader.say_optional(option.detail)
                    or _as_a_target(reader, option.character, actor),
                    group=reader.say_optional(option.group),
                )
                for option in _in_order(reader, spec)
                if reader.knows_of(option.character)
            ],
            open=spec.open,
            low=spec.low,
            high=spec.high,
        )
        for spec in specs
    ]


def _as_a_target(reader: Reader, target_id: Id | None, actor_id: Id | None) -> str | None:
    """How it fares, where it stands, and whether it is on the one who chooses."""
    if target_id is None or actor_id is None:
        return None
    game = reader.table.game
    scene = game.reading(known_world(reader.table.state, reader.seat))
    if not {target_id, actor_id} <= scene.characters.keys():
        return None
    target, actor = scene[target_id], scene[actor_id]
    on_whom = t("is-on", who=actor) if reader.seat.is_gm else t("is-on-you")
    is_on = target.stands and target.side != actor.side and target.is_on(actor)
    told = (
        reader.say(game.status(scene, target).word),
        scene.place_of(target),
        is_on and write(reader.veil(on_whom), reader.language),
    )
    return " · ".join(each for each in told if each)


def _in_order(reader: Reader, spec: FieldSpec) -> Sequence[OptionSpec]:
    if not spec.alphabetical:
        return spec.options
    return sorted(spec.options, key=lambda option: fold(reader.say(option.label)))


def _stage(reader: Reader) -> Standpoint:
    state = reader.table.state
    return Standpoint(reader.table.game, state if reader.seat.is_gm else state.seeming, reader.seat)


def _foresee(standpoint: Standpoint, action: str, character_id: Id, values: Values) -> Foreseen | None:
    foreseen = standpoint.foresee(standpoint.act(action, character_id, values))
    # An action can open with someone else's check, whose chance would pass for the actor's.
    return foreseen if foreseen and foreseen.who in (character_id, None) else None


def _chance(reader: Reader, foreseen: Foreseen | None) -> Fraction | None:
    is_known = foreseen is not None and reader.knows_target(foreseen.against, foreseen.rival)
    return foreseen.chance() if foreseen and is_known else None


def form_view(
    reader: Reader, action: str, character_id: Id | None, given: Values, before: str | None = None
) -> views.FormView:
    """An action's form as filled in so far. For the GM with no character, a group check's form.

    The GM amends an entry through the form as it was `before` that entry.
    """
    standpoint = _stage(reader)
    if before and reader.seat.is_gm:
        standpoint = replace(standpoint, state=history.state_before(reader.table, before))
    if character_id is None and reader.seat.is_gm and action == CHECK:
        form = standpoint.game.checks.form(standpoint.known, None, given)
    else:
        form = standpoint.action(action).form(standpoint.known, standpoint.actor(character_id), given)
    # One field can take another away, and its value with it.
    values = {field.name: given[field.name] for field in form if not is_blank(given.get(field.name))}
    view = partial(
        views.FormView, fields=field_views(reader, field_specs(form), values, character_id), values=values
    )
    if missing(form, values):
        return view(ready=False)
    try:
        read_form(form, values)
        foreseen = _foresee(standpoint, action, character_id, values) if character_id else None
    except IllegalError as error:
        return view(ready=False, problem=reader.say(error.text), rule=error.rule)
    except (InvalidInputError, ForbiddenError) as error:
        return view(ready=False, problem=reader.say(error.text))
    return view(
        ready=True,
        title=reader.say_optional(foreseen.check.title if foreseen else None),
        chance=_chance(reader, foreseen),
        rolls_dice=foreseen is not None and foreseen.is_rolled_now and not foreseen.check.is_automatic,
        blind=foreseen is not None and foreseen.check.blind,
    )


def answer_form_view(reader: Reader, prompt_id: str, given: Values) -> views.FormView:
    """A prompt's form as filled in so far."""
    # Nothing that this run rolls is kept.
    context = Context(reader.table, reader.seat, RandomDice(), reader.language)
    pending, prompt = find_prompt(context, prompt_id)
    reader = reader.of(pending)
    values = {name: value for name, value in given.items() if not is_blank(value)}
    fields = field_views(reader, prompt.fields, values)
    view = partial(views.FormView, fields=fields, values=values, title=reader.say(prompt.text))
    try:
        return view(ready=True, chance=_chance(reader, check_after(context, prompt_id, values)))
    except (IllegalError, InvalidInputError) as error:
        return view(ready=False, problem=reader.say(error.text))


def offer_views(reader: Reader, character_id: Id, offers: Iterable[Offer]) -> list[views.OfferView]:
    standpoint = _stage(reader)
    return [
        _offer_view(reader, standpoint, character_id, offer)
        for offer in offers
        if standpoint.may_take(standpoint.game.actions[offer.action], offer.values)
    ]


def _offer_view(reader: Reader, standpoint: Standpoint, character_id: Id, offer: Offer) -> views.OfferView:
    try:
        is_settled = offer.opens_form and not offer.shows_chance
        foreseen = None if is_settled else _foresee(standpoint, offer.action, character_id, offer.values)
        is_complete = True
    except (IllegalError, InvalidInputError, ForbiddenError):
        foreseen, is_complete = None, False
    opens_form = offer.opens_form or not is_complete
    return views.OfferView(
        action=offer.action,
        label=reader.say(offer.label),
        detail=reader.say_optional(offer.detail),
        values=dict(offer.values),
        opens_form=opens_form,
        urgent=offer.urgent,
        chance=_chance(reader, foreseen) if offer.shows_chance else None,
        dice_ahead=_dice_ahead(reader, foreseen) if offer.shows_chance and not opens_form else None,
    )


def _dice_ahead(reader: Reader, foreseen: Foreseen | None) -> views.DiceWanted | None:
    if foreseen is None or not foreseen.is_rolled_now or not calls_dice_out(reader, foreseen.who):
        return None
    dice = dice_ahead(foreseen.check, foreseen.against, reader.table.game.messages)
    return dice_wanted(reader, dice) if dice else None
