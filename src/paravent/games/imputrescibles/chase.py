"""A car chase: two crews, and the penalty that the slower car carries into the next leg."""

from dataclasses import replace

from paravent.engine import Id, Modifier, Open, Play, Result
from paravent.engine.rolls.contests import winning_chance
from paravent.engine.world.clock import affected
from paravent.games.imputrescibles import arms
from paravent.games.imputrescibles.character import Car, Character, Ride, Role, World
from paravent.games.imputrescibles.checks import fight_check
from paravent.games.imputrescibles.health import is_alive, wound_penalty
from paravent.games.imputrescibles.threshold import ThresholdCheck
from paravent.games.imputrescibles.words import t
from paravent.language import InvalidInputError, Signed

_ASSISTING = (Role.HELPER, Role.SHOOTER)


def riders(world: World) -> list[Character]:
    return [each for each in world.characters.values() if each.vitals.ride]


def crew(world: World, car: Car, role: Role) -> list[Character]:
    """The living who play that part in that car."""
    return [
        each
        for each in world.characters.values()
        if (ride := each.vitals.ride) and (ride.car, ride.role) == (car, role) and is_alive(each)
    ]


def taking_part(world: World, car: Car, role: Role) -> list[Character]:
    return [each for each in crew(world, car, role) if each.id not in world.unseen]


def driver_of(world: World, car: Car) -> Character | None:
    return next(iter(crew(world, car, Role.DRIVER)), None)


def lag(world: World, car: Car) -> int:
    """The car's penalty. Everyone aboard holds it, so that it outlasts a change of driver."""
    rides = (each.vitals.ride for each in world.characters.values())
    return max((ride.lag for ride in rides if ride and ride.car is car), default=0)


def driving_check(world: World, car: Car, driver: Character) -> ThresholdCheck:
    rules = world.rules
    helpers, shooters = taking_part(world, car, Role.HELPER), taking_part(world, car, Role.SHOOTER)
    firing = [each for each in shooters if arms.loaded_firearm(rules, each)]
    return fight_check(
        rules,
        driver,
        "chase",
        Modifier(sum(each.sheet.bonus_in(rules.driving_skill) for each in helpers), t("chase-help"), "chase"),
        Modifier(sum(each.sheet.bonus_in(rules.firearm_skill) for each in firing), t("chase-fire"), "chase"),
        Modifier(sum(wound_penalty(rules, x) for x in helpers + shooters), t("chase-wounds"), "chase"),
        Modifier(-lag(world, car), t("chase-lag"), "chase"),
    )


def start(
    play: Play,
    world: World,
    actor: Character,
    *,
    fleeing: Id,
    pursuing: Id,
    fleeing_helpers: tuple[Id, ...],
    fleeing_shooters: tuple[Id, ...],
    pursuing_helpers: tuple[Id, ...],
    pursuing_shooters: tuple[Id, ...],
) -> World:
    play.require(not riders(world), "chase", t("already-chasing"))
    seats = {
        Ride(Car.FLEEING, Role.DRIVER): (fleeing,),
        Ride(Car.FLEEING, Role.HELPER): fleeing_helpers,
        Ride(Car.FLEEING, Role.SHOOTER): fleeing_shooters,
        Ride(Car.PURSUING, Role.DRIVER): (pursuing,),
        Ride(Car.PURSUING, Role.HELPER): pursuing_helpers,
        Ride(Car.PURSUING, Role.SHOOTER): pursuing_shooters,
    }
    world = _emptied(world)
    for ride, ids in seats.items():
        for rider_id in ids:
            if world[rider_id].vitals.ride:
                raise InvalidInputError(t("in-two-seats", who=world[rider_id].who))
            world = world.put(world[rider_id].with_vitals(ride=ride))
    play.note("chase", t("chase-starts", who=world[pursuing], target=world[fleeing]))
    return world


def take_seat(play: Play, world: World, actor: Character, *, car: str, role: str) -> World:
    if not riders(world):
        raise InvalidInputError(t("no-chase"))
    ride = Ride(Car(car), Role(role), lag(world, Car(car)))
    if ride.role is Role.DRIVER and (former := driver_of(world, ride.car)):
        world = world.put(former.with_vitals(ride=replace(ride, role=Role.PASSENGER)))
    play.note("chase", t("takes-seat", who=actor, car=ride.car.label, role=ride.role.label))
    return world.put(actor.with_vitals(ride=ride))


def roll_leg(play: Play, world: World, actor: Character) -> World:
    if not riders(world):
        raise InvalidInputError(t("no-chase"))
    drivers = {car: driver for car in Car if (driver := driver_of(world, car))}
    if len(drivers) < len(Car):
        raise InvalidInputError(t("no-driver"))
    ahead, behind = play.together(Car, lambda car: _drive(play, world, drivers, car))
    for shooter in [each for car in Car for each in taking_part(world, car, Role.SHOOTER)]:
        world = world.put(_fire(play, world, shooter))
    for rider in [each for car in Car for role in _ASSISTING for each in crew(world, car, role)]:
        if rider.id in world.unseen:
            play.confide("gm", "chase-hidden", t("lies-low", who=rider))
    gap = abs(ahead.margin - behind.margin)
    slower = Car.FLEEING if ahead.margin < behind.margin else Car.PURSUING
    play.crown(drivers[slower.other] if gap else None, drivers.values())
    if gap >= world.rules.chase_lost_at:
        play.note("chase-end", t(f"chase-lost-{slower}", who=drivers[slower]))
        return _emptied(world)
    if gap:
        play.note("chase", t("loses-ground", who=drivers[slower], penalty=Open(Signed(-gap))))
    else:
        play.note("chase-end", t("neck-and-neck"))
    for rider in riders(world):
        if ride := rider.vitals.ride:
            world = world.put(rider.with_vitals(ride=replace(ride, lag=gap if ride.car is slower else 0)))
    return world


def _drive(play: Play, world: World, drivers: dict[Car, Character], car: Car) -> Result:
    """Only the higher margin counts, whether it is a success or not."""
    driver, rival = drivers[car], drivers[car.other]
    theirs = affected(rival, driving_check(world, car.other, rival)).distribution()
    play.stake(driver, rival, lambda check: winning_chance(check.distribution(), theirs, _is_faster))
    return play.roll(driver, "chase", driving_check(world, car, driver))


def _is_faster(mine: Result, theirs: Result) -> bool:
    return mine.margin > theirs.margin


def _fire(play: Play, world: World, shooter: Character) -> Character:
    """Whoever has nothing left to fire spends the leg reloading."""
    rules = world.rules
    if weapon := arms.loaded_firearm(rules, shooter):
        return arms.with_shots(shooter, weapon, arms.shots_left(shooter, weapon) - rules.chase_shots)
    if weapon := next(iter(arms.firearms(rules, shooter)), None):
        play.note("chase-fire", t("reloads", who=shooter, weapon=weapon.label))
        return arms.with_shots(shooter, weapon, weapon.shots)
    play.note("chase-fire", t("nothing-to-fire", who=shooter))
    return shooter


def end(play: Play, world: World, actor: Character) -> World:
    if not riders(world):
        raise InvalidInputError(t("no-chase"))
    play.note("chase-end", t("chase-ends"))
    return _emptied(world)


def _emptied(world: World) -> World:
    return world.put(*(each.with_vitals(ride=None) for each in riders(world)))
