"""The chase as the table sees it: its tracker, its actions and their forms."""

from collections.abc import Iterator

from paravent.engine import Action, Field, Form, Gauge, Offer, Option, Pick, Picks, Values
from paravent.engine.actions.boards import Board, BoardRow
from paravent.games.imputrescibles import chase
from paravent.games.imputrescibles.character import Car, Character, Ride, Role, World
from paravent.games.imputrescibles.health import is_alive
from paravent.games.imputrescibles.words import t


def boards(world: World) -> Iterator[Board]:
    if riders := chase.riders(world):
        leg = (
            [Offer("chase-leg", t("chase-leg"), shows_chance=False)]
            if all(chase.driver_of(world, car) for car in Car)
            else []
        )
        rows = tuple(_row(world, car) for car in Car)
        yield Board(t("chase"), "chase", rows, riders[0].id, (*leg, Offer("end-chase", t("end-chase"))))


def _row(world: World, car: Car) -> BoardRow:
    parts = tuple(
        t(f"crew-{role}", who=tuple(each.who for each in crew))
        for role in Role
        if (crew := chase.crew(world, car, role))
    )
    gauge = Gauge(t("field-lag"), chase.lag(world, car), world.rules.chase_lost_at)
    return BoardRow(car.label, t("crew", parts=parts) if parts else None, gauge)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if not is_alive(actor):
        return
    if chase.riders(world):
        yield Offer("chase-seat", t("chase-seat"), opens_form=True)
    elif any(is_alive(each) and each.id != actor.id for each in world.characters.values()):
        yield Offer("start-chase", t("start-chase"), opens_form=True)


def _start_form(world: World, actor: Character, given: Values) -> Form:
    options = tuple(Option(each.id, each.who) for each in world.characters.values() if is_alive(each))
    # Crews come into view once both cars have a driver, if anyone is left to ride along.
    folded = not given.get("pursuing") or len(options) <= len(Car)
    fields: list[Field] = [
        Pick("fleeing", t("fleeing-driver"), options=options, default=actor.id, rule="chase"),
        Pick("pursuing", t("pursuing-driver"), options=options),
    ]
    for car in Car:
        for part in ("helpers", "shooters"):
            fields.append(Picks(f"{car}_{part}", t(f"{car}-{part}"), options=options, advanced=folded))
    return fields


def _seat_form(world: World, actor: Character, given: Values) -> Form:
    ride = actor.vitals.ride or Ride()
    return (
        Pick(
            "car",
            t("field-car"),
            options=tuple(Option(x.value, x.label) for x in Car),
            default=ride.car.value,
        ),
        Pick(
            "role",
            t("field-role"),
            options=tuple(Option(x.value, x.label) for x in Role),
            default=ride.role.value,
        ),
    )


ACTIONS = (
    Action("start-chase", t("start-chase"), chase.start, _start_form, gm_only=True, collective=True),
    Action("chase-seat", t("chase-seat"), chase.take_seat, _seat_form, gm_only=True),
    Action("chase-leg", t("chase-leg"), chase.roll_leg, gm_only=True, collective=True),
    Action("end-chase", t("end-chase"), chase.end, gm_only=True, collective=True),
)
