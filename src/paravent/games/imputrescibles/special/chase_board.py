"""The chase as the table sees it: its tracker, its actions and their forms."""

from collections.abc import Iterator

from paravent.engine import (
    Action,
    Board,
    BoardRow,
    Field,
    Form,
    Gauge,
    Offer,
    Option,
    Pick,
    Picks,
    Values,
    options_of,
)
from paravent.games.imputrescibles.character import Car, Ride, Role
from paravent.games.imputrescibles.fighter import Person, Scene
from paravent.games.imputrescibles.special import chase
from paravent.games.imputrescibles.words import t


def boards(scene: Scene) -> Iterator[Board]:
    if riders := chase.riders(scene):
        leg = (
            [Offer("chase-leg", t("chase-leg"), shows_chance=False)]
            if all(chase.driver_of(scene, car) for car in Car)
            else []
        )
        rows = tuple(_row(scene, car) for car in Car)
        yield Board(t("chase"), "chase", rows, riders[0].id, (*leg, Offer("end-chase", t("end-chase"))))


def _row(scene: Scene, car: Car) -> BoardRow:
    parts = tuple(
        t(f"crew-{role}", who=tuple(each.who for each in crew))
        for role in Role
        if (crew := chase.crew(scene, car, role))
    )
    gauge = Gauge(t("field-lag"), chase.lag(scene, car), scene.rules.chase_lost_at)
    return BoardRow(car.label, t("crew", parts=parts) if parts else None, gauge)


def _may_start(scene: Scene, actor: Person) -> bool:
    return actor.is_alive() and not chase.riders(scene) and any(x.is_alive() for x in scene.others(actor))


def _may_board(scene: Scene, actor: Person) -> bool:
    return actor.is_alive() and bool(chase.riders(scene))


def _start_form(scene: Scene, actor: Person, given: Values) -> Form:
    options = options_of(each for each in scene.everyone if each.is_alive())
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


def _seat_form(scene: Scene, actor: Person, given: Values) -> Form:
    ride = actor.ride or Ride()
    return (
        Pick("car", t("field-car"), options=Option.for_members(Car), default=ride.car.value),
        Pick("role", t("field-role"), options=Option.for_members(Role), default=ride.role.value),
    )


ACTIONS = (
    Action(
        "start-chase", t("start-chase"), chase.start, _start_form, _may_start, gm_only=True, collective=True
    ),
    Action("chase-seat", t("chase-seat"), chase.take_seat, _seat_form, _may_board, gm_only=True),
    Action("chase-leg", t("chase-leg"), chase.roll_leg, gm_only=True, collective=True),
    Action("end-chase", t("end-chase"), chase.end, gm_only=True, collective=True),
)
