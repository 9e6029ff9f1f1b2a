"""A car chase: two crews, and the penalty that the slower car carries into the next leg."""

from dataclasses import replace
from fractions import Fraction

from paravent.engine import (
    AnyCheck,
    Id,
    Modifier,
    Open,
    Play,
    Result,
    elapse,
    nonzero,
    require_free,
    weighed,
    winning_chance,
)
from paravent.games.imputrescibles.character import Car, Ride, Role
from paravent.games.imputrescibles.checks.formulas import check_for
from paravent.games.imputrescibles.checks.roll import ThresholdCheck
from paravent.games.imputrescibles.fighter import Arm, Person, Scene
from paravent.games.imputrescibles.words import t
from paravent.language import InvalidInputError, Signed

_ASSISTING = (Role.HELPER, Role.SHOOTER)


def riders(scene: Scene) -> list[Person]:
    return [each for each in scene.everyone if each.ride]


def crew(scene: Scene, car: Car, role: Role) -> list[Person]:
    """The living who play that part in that car."""
    return [
        each
        for each in scene.everyone
        if (ride := each.ride) and (ride.car, ride.role) == (car, role) and each.is_alive()
    ]


def taking_part(scene: Scene, car: Car, role: Role) -> list[Person]:
    return [each for each in crew(scene, car, role) if each.can_act and not each.is_hidden]


def driver_of(scene: Scene, car: Car) -> Person | None:
    return next(iter(crew(scene, car, Role.DRIVER)), None)


def lag(scene: Scene, car: Car) -> int:
    """The car's penalty. Everyone aboard holds it, so that it outlasts a change of driver."""
    rides = (each.ride for each in scene.everyone)
    return max((ride.lag for ride in rides if ride and ride.car is car), default=0)


def _firearms(person: Person) -> list[Arm]:
    """The one in hand first."""
    return sorted((x for x in person.build.carried if x.is_firearm), key=lambda x: x is not person.in_hand())


def _loaded_firearm(person: Person) -> Arm | None:
    return next(filter(person.shots_left, _firearms(person)), None)


def driving_check(scene: Scene, car: Car, driver: Person) -> ThresholdCheck:
    rules = scene.rules
    helpers, shooters = taking_part(scene, car, Role.HELPER), taking_part(scene, car, Role.SHOOTER)
    firing = list(filter(_loaded_firearm, shooters))
    crew_adds = nonzero(
        Modifier(sum(each.sheet.bonus_in(rules.driving_skill) for each in helpers), t("chase-help"), "chase"),
        Modifier(sum(each.sheet.bonus_in(rules.firearm_skill) for each in firing), t("chase-fire"), "chase"),
        Modifier(sum(each.wound_penalty() for each in helpers + shooters), t("chase-wounds"), "chase"),
        Modifier(-lag(scene, car), t("chase-lag"), "chase"),
    )
    borne = [x for each in helpers + shooters for condition in each.conditions for x in condition.checks]
    borne += [x for each in firing for condition in each.conditions for x in condition.attacks]
    crew_bears = [replace(each, rule="chase-conditions") for each in borne]
    return check_for(rules, driver.sheet, driver.stage(), "chase").modified(*crew_adds, *crew_bears)


def start(
    play: Play,
    scene: Scene,
    actor: Person,
    *,
    fleeing: Id,
    pursuing: Id,
    fleeing_helpers: tuple[Id, ...],
    fleeing_shooters: tuple[Id, ...],
    pursuing_helpers: tuple[Id, ...],
    pursuing_shooters: tuple[Id, ...],
) -> None:
    play.require(not riders(scene), "chase", t("already-chasing"))
    seats = {
        Ride(Car.FLEEING, Role.DRIVER): (fleeing,),
        Ride(Car.FLEEING, Role.HELPER): fleeing_helpers,
        Ride(Car.FLEEING, Role.SHOOTER): fleeing_shooters,
        Ride(Car.PURSUING, Role.DRIVER): (pursuing,),
        Ride(Car.PURSUING, Role.HELPER): pursuing_helpers,
        Ride(Car.PURSUING, Role.SHOOTER): pursuing_shooters,
    }
    _empty_the_cars(scene)
    for ride, ids in seats.items():
        for rider in (scene[id] for id in ids):
            if rider.ride:
                raise InvalidInputError(t("in-two-seats", who=rider.who))
            rider.ride = ride
    play.note("chase", "chase-starts", who=scene[pursuing], target=scene[fleeing])


def take_seat(play: Play, scene: Scene, actor: Person, *, car: str, role: str) -> None:
    _require_a_chase(scene)
    ride = Ride(Car(car), Role(role), lag(scene, Car(car)))
    if ride.role is Role.DRIVER and (former := driver_of(scene, ride.car)):
        former.ride = replace(ride, role=Role.PASSENGER)
    play.note("chase", "takes-seat", who=actor, car=ride.car.label, role=ride.role.label)
    actor.ride = ride


def roll_leg(play: Play, scene: Scene, actor: Person) -> None:
    _require_a_chase(scene)
    drivers = {car: driver for car in Car if (driver := driver_of(scene, car))}
    if len(drivers) < len(Car):
        raise InvalidInputError(t("no-driver"))
    for driver in drivers.values():
        require_free(play, driver, "acting")
    ahead, behind = play.together(list(Car), lambda play, car: _drive(play, scene, drivers, car))
    for shooter in [each for car in Car for each in taking_part(scene, car, Role.SHOOTER)]:
        _fire(play, shooter)
    for rider in [each for car in Car for role in _ASSISTING for each in crew(scene, car, role)]:
        if rider.is_hidden:
            play.confide("gm", "chase-hidden", "lies-low", who=rider)
    gap = abs(ahead.margin - behind.margin)
    slower = Car.FLEEING if ahead.margin < behind.margin else Car.PURSUING
    for car, driver in drivers.items():
        play.crown(driver, gap > 0 and car is not slower)
    if gap >= scene.rules.chase_lost_at:
        play.note("chase-end", f"chase-lost-{slower}", who=drivers[slower])
        _empty_the_cars(scene)
    elif gap:
        play.note("chase", "loses-ground", who=drivers[slower], penalty=Open(Signed(-gap)))
    else:
        play.note("chase-end", "neck-and-neck")
    for rider in scene.everyone:
        if rider.ride:
            rider.ride = replace(rider.ride, lag=gap if rider.ride.car is slower else 0)
    if scene.round is None:
        elapse(play, scene, scene.rules.turn_seconds)


def _drive(play: Play, scene: Scene, drivers: dict[Car, Person], car: Car) -> Result:
    driver, rival = drivers[car], drivers[car.other]
    play.stake(
        driver, rival, _chance_to_gain, weighed(rival, "chase", driving_check(scene, car.other, rival))
    )
    return play.roll(driver, "chase", driving_check(scene, car, driver))


def _chance_to_gain(mine: AnyCheck, theirs: AnyCheck) -> Fraction:
    """Only the higher margin counts, whether it is a success or not."""
    return winning_chance(mine, theirs, lambda own, other: own.margin > other.margin)


def _fire(play: Play, shooter: Person) -> None:
    """Whoever has nothing left to fire spends the leg reloading."""
    if arm := _loaded_firearm(shooter):
        shooter.set_shots(arm, shooter.shots_left(arm) - shooter.rules.chase_shots)
    elif arm := next(iter(_firearms(shooter)), None):
        play.note("chase-fire", "reloads", who=shooter, weapon=arm.label)
        shooter.set_shots(arm, arm.shots)
    else:
        play.note("chase-fire", "nothing-to-fire", who=shooter)


def end(play: Play, scene: Scene, actor: Person) -> None:
    _require_a_chase(scene)
    play.note("chase-end", "chase-ends")
    _empty_the_cars(scene)


def _require_a_chase(scene: Scene) -> None:
    if not riders(scene):
        raise InvalidInputError(t("no-chase"))


def _empty_the_cars(scene: Scene) -> None:
    for rider in scene.everyone:
        rider.ride = None
