"""What the GM inflicts or mends: falls, the elements, poison, and plain damage."""

from functools import partial

from paravent import engine
from paravent.engine import (
    LAST_WORD,
    Action,
    Condition,
    Flag,
    Form,
    Number,
    Option,
    Pick,
    Play,
    Values,
    afflict,
    asking,
    common,
    heal,
    land,
    outright,
    row_named,
    span,
    tags_of,
)
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import usual_trial
from paravent.games.evolution.checks.trial import undergo
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.health.dangers import ELEMENTS, FIRE, HIGHEST_RATING, POISON, Danger
from paravent.games.evolution.health.wounds import Exposure, soak, stay_conscious, wound
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t

STOREY, DICE_PER_STOREY = 3, 2
LANDING, LANDING_TARGET = "Athlétisme/Acrobatie", 9
_UNTIL_ENDED = "open"


def fall(play: Play, scene: Scene, actor: Person, *, metres: int) -> None:
    """Its dice are only added up: they make no Evolution."""
    dice = metres // STOREY * DICE_PER_STOREY
    damage = play.roll(None, "fall", engine.amount(f"{dice}d6", "fall")) if dice else 0
    if damage and actor.can_fight() and actor.can_move:
        trial = usual_trial(actor.condition(), Characteristic.ADRESSE, LANDING, LANDING_TARGET)
        damage -= max(undergo(play, actor, "landing", trial).margin, 0)
    _suffer(play, Exposure(None, actor, damage, "fall", tags_of(["chute"])))


def _suffer(play: Play, exposure: Exposure) -> None:
    if exposure.damage:
        land(play, exposure)
    else:
        exposure.inflict(play)


def _lingering(rules: HouseRules, danger: Danger) -> Condition | None:
    return row_named(rules.conditions, rules.now_called("conditions", danger.condition))


def _expose(play: Play, victim: Person, danger: Danger, rating: int, length: int, unit: str) -> None:
    """Once now and, for that length of time, at each beat of its condition."""
    _suffer(play, victim.exposure(None, danger, play.roll(None, danger.rule, danger.dice(rating))))
    row = _lingering(victim.rules, danger)
    if row and victim.is_alive() and (length or unit == _UNTIL_ENDED):
        lasts = None if unit == _UNTIL_ENDED else span(f"{length} {unit}")
        play.note("lasting-hazards", "danger-goes-on", who=victim)
        afflict(play, victim, row, lasts, {"score": rating}, victim, play.shown_to)


def elements(
    play: Play, scene: Scene, actor: Person, *, rating: int, fire: bool, length: int = 0, unit: str = ""
) -> None:
    _expose(play, actor, FIRE if fire else ELEMENTS, rating, length, unit)


def poison(play: Play, scene: Scene, actor: Person, *, rating: int, length: int = 0, unit: str = "") -> None:
    _expose(play, actor, POISON, rating, length, unit)


def _duration_fields(rules: HouseRules, danger: Danger, usual_unit: str) -> Form:
    """None once the table has taken that condition off its list."""
    if _lingering(rules, danger) is None:
        return ()
    longer = Option.for_ids(common, "unit", ("minutes", "hours", _UNTIL_ENDED))
    units = (Option("rounds", t("unit-rounds")), *longer)
    return (
        Number("length", t("goes-on"), default=0, low=0, high=999, rule="lasting-hazards"),
        Pick("unit", common("effect-unit"), options=units, default=usual_unit),
    )


def _elements_form(scene: Scene, actor: Person, given: Values) -> Form:
    danger = FIRE if given.get("fire") is True else ELEMENTS
    return _RATING, Flag("fire", t("is-fire")), *_duration_fields(scene.rules, danger, "rounds")


def _poison_form(scene: Scene, actor: Person, given: Values) -> Form:
    return _RATING, *_duration_fields(scene.rules, POISON, "minutes")


def _hurt(play: Play, scene: Scene, actor: Person, *, amount: int, soakable: bool) -> None:
    wound(play, actor, soak(play, actor, amount) if soakable else amount)


def _heal(play: Play, scene: Scene, actor: Person, *, amount: int) -> None:
    regained = heal(play, actor, amount)
    play.note(LAST_WORD, "healed", who=actor, regained=regained, health=actor.word())


def _check_consciousness(play: Play, scene: Scene, actor: Person) -> None:
    play.require(actor.may_faint(), "consciousness", "cannot-faint", who=actor)
    stay_conscious(play, actor)


_AMOUNT = Number("amount", t("amount"), low=1, high=999, shortcuts=Option.for_numbers(1, 2, 3, 5, 10))
_RATINGS = Option.for_numbers(2, 3, 4, 6, 8)
_RATING = Number("rating", t("rating"), low=1, high=HIGHEST_RATING, shortcuts=_RATINGS)
_HEIGHTS = tuple(Option(n * STOREY, f"{n * STOREY} m", f"{n * DICE_PER_STOREY}d6") for n in (1, 2, 3, 4))
_METRES = Number("metres", t("metres"), low=1, high=150, shortcuts=_HEIGHTS, rule="fall")
_SOAKABLE = Flag("soakable", t("soakable"), rule="soak")

_by_the_gm = partial(Action, offered=lambda scene, actor: actor.is_alive(), gm_only=True)
_HURT = _by_the_gm("hurt", t("action-hurt"), _hurt, asking(_AMOUNT, _SOAKABLE))
ACTIONS = (
    outright(_by_the_gm("heal", t("action-heal"), _heal, asking(_AMOUNT), offered=lambda _, x: x.damage > 0)),
    outright(_HURT, unarmoured={"soakable": False}),
    _by_the_gm("fall", t("action-fall"), fall, asking(_METRES)),
    _by_the_gm("elements", t("action-elements"), elements, _elements_form),
    _by_the_gm("poison", t("action-poison"), poison, _poison_form),
    _by_the_gm(
        "stay_conscious", t("action-stay-conscious"), _check_consciousness, offered=lambda _, x: x.may_faint()
    ),
)
