"""What the GM inflicts or mends: falls, the elements, poison, and plain damage."""

from collections.abc import Callable, Iterator

from paravent.engine import LAST_WORD, Action, Flag, Form, Number, Offer, Option, Play, Values
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.condition import condition
from paravent.games.evolution.fight.defence import passive_defence
from paravent.games.evolution.floating import current_score
from paravent.games.evolution.health import Health, health, is_conscious, with_damage
from paravent.games.evolution.rolling import dice, undergo, usual_trial
from paravent.games.evolution.words import t
from paravent.games.evolution.wounds import soak, stay_conscious, wound

STOREY, DICE_PER_STOREY = 3, 2
LANDING, LANDING_TARGET = "Athlétisme/Acrobatie", 9


def _suffer(play: Play, world: World, victim: Character, damage: int, rule: str) -> World:
    if damage <= 0:
        play.note(rule, "unharmed", who=victim)
        return world
    return wound(play, world, victim, damage, rule)


def fall(play: Play, world: World, actor: Character, *, metres: int) -> World:
    count = metres // STOREY * DICE_PER_STOREY
    damage = play.roll(None, "fall", dice(f"{count}d6", "fall")) if count else 0
    if damage and is_conscious(world.rules, actor):
        trial = usual_trial(condition(world.rules, actor), Characteristic.ADRESSE, LANDING, LANDING_TARGET)
        world, verdict = undergo(play, world, actor, "landing", trial)
        damage -= max(verdict.margin, 0)
    return _suffer(play, world, actor, damage, "fall")


def elements(play: Play, world: World, actor: Character, *, rating: int) -> World:
    """One turn of exposure."""
    force = play.roll(None, "elements", dice(f"{rating}d6", "elements"))
    margin = force - passive_defence(world.rules, actor, melee=False).value
    world, damage = soak(play, world, actor, max(margin, 0))
    return _suffer(play, world, actor, damage, "elements")


def poison(play: Play, world: World, actor: Character, *, rating: int) -> World:
    virulence = play.roll(None, "poison", dice(f"{rating}d6", "poison"))
    resistance = current_score(actor, Characteristic.VIGUEUR) + current_score(actor, Characteristic.HARGNE)
    return _suffer(play, world, actor, virulence - resistance, "poison")


def hurt(play: Play, world: World, actor: Character, *, amount: int, soakable: bool) -> World:
    if soakable:
        world, amount = soak(play, world, actor, amount)
    return wound(play, world, actor, amount)


def heal(play: Play, world: World, actor: Character, *, amount: int) -> World:
    after = with_damage(world.rules, actor, actor.vitals.damage - amount)
    regained = actor.vitals.damage - after.vitals.damage
    play.note(LAST_WORD, "healed", who=actor, regained=regained, health=health(world.rules, after).label)
    return world.put(after)


def _may_faint(world: World, actor: Character) -> bool:
    return health(world.rules, actor).is_critical and is_conscious(world.rules, actor)


def _check_consciousness(play: Play, world: World, actor: Character) -> World:
    play.require(_may_faint(world, actor), "consciousness", "cannot-faint", who=actor)
    return stay_conscious(play, world, actor)


def _number(name: str, high: int, usual: tuple[int, ...]) -> Number:
    return Number(name, t(name), low=1, high=high, shortcuts=tuple(Option(each, str(each)) for each in usual))


def _asking(*form: Number | Flag) -> Callable[[World, Character, Values], Form]:
    return lambda world, actor, given: form


_AMOUNT, _RATING = _number("amount", 999, (1, 2, 3, 5, 10)), _number("rating", 30, (2, 3, 4, 6, 8))
_SOAKABLE = Flag("soakable", t("soakable"), rule="soak")
_HEIGHTS = tuple(Option(n * STOREY, f"{n * STOREY} m", f"{n * DICE_PER_STOREY}d6") for n in (1, 2, 3, 4))
_METRES = Number("metres", t("metres"), low=1, high=150, shortcuts=_HEIGHTS, rule="fall")
HEAL = Action("heal", t("action-heal"), heal, _asking(_AMOUNT), gm_only=True)
HOLD_ON = Action("stay_conscious", t("action-stay-conscious"), _check_consciousness, gm_only=True)
HARMS = (
    Action("hurt", t("action-hurt"), hurt, _asking(_AMOUNT, _SOAKABLE), gm_only=True),
    Action("fall", t("action-fall"), fall, _asking(_METRES), gm_only=True),
    Action("elements", t("action-elements"), elements, _asking(_RATING), gm_only=True),
    Action("poison", t("action-poison"), poison, _asking(_RATING), gm_only=True),
)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if actor.vitals.damage:
        yield Offer(HEAL.id, HEAL.label, opens_form=True)
    if health(world.rules, actor) is not Health.DEAD:
        yield from (Offer(harm.id, harm.label, opens_form=True) for harm in HARMS)
    if _may_faint(world, actor):
        yield Offer(HOLD_ON.id, HOLD_ON.label)
