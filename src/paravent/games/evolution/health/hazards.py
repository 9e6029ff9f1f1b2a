"""What the GM inflicts or mends: falls, the elements, poison, and plain damage."""

from collections.abc import Callable

from paravent import engine
from paravent.engine import LAST_WORD, Action, Field, Flag, Number, Option, Play, heal
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import usual_trial
from paravent.games.evolution.checks.trial import undergo
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.health.wounds import soak, stay_conscious, wound
from paravent.games.evolution.words import t

STOREY, DICE_PER_STOREY = 3, 2
LANDING, LANDING_TARGET = "Athlétisme/Acrobatie", 9


def _force(play: Play, hazard: str, dice: int) -> int:
    """These dice are only added up: they make no Evolution."""
    return play.roll(None, hazard, engine.amount(f"{dice}d6", hazard)) if dice else 0


def _suffer(play: Play, victim: Person, damage: int, rule: str) -> None:
    if damage <= 0:
        play.note(rule, "unharmed", who=victim)
    wound(play, victim, damage, rule)


def fall(play: Play, scene: Scene, actor: Person, *, metres: int) -> None:
    damage = _force(play, "fall", metres // STOREY * DICE_PER_STOREY)
    if damage and actor.can_fight():
        trial = usual_trial(actor.condition(), Characteristic.ADRESSE, LANDING, LANDING_TARGET)
        damage -= max(undergo(play, actor, "landing", trial).margin, 0)
    _suffer(play, actor, damage, "fall")


def elements(play: Play, scene: Scene, actor: Person, *, rating: int) -> None:
    """One turn of exposure."""
    margin = _force(play, "elements", rating) - actor.passive_defence(melee=False).value
    _suffer(play, actor, soak(play, actor, margin), "elements")


def poison(play: Play, scene: Scene, actor: Person, *, rating: int) -> None:
    resistance = actor.score(Characteristic.VIGUEUR) + actor.score(Characteristic.HARGNE)
    _suffer(play, actor, _force(play, "poison", rating) - resistance, "poison")


def _hurt(play: Play, scene: Scene, actor: Person, *, amount: int, soakable: bool) -> None:
    wound(play, actor, soak(play, actor, amount) if soakable else amount)


def _heal(play: Play, scene: Scene, actor: Person, *, amount: int) -> None:
    regained = heal(play, actor, amount)
    play.note(LAST_WORD, "healed", who=actor, regained=regained, health=actor.word())


def _check_consciousness(play: Play, scene: Scene, actor: Person) -> None:
    play.require(actor.may_faint(), "consciousness", "cannot-faint", who=actor)
    stay_conscious(play, actor)


def _number(name: str, high: int, usual: tuple[int, ...]) -> Number:
    return Number(name, t(name), low=1, high=high, shortcuts=tuple(Option(each, str(each)) for each in usual))


def _harm(id: str, rule: Callable[..., None], *form: Field) -> Action:
    return Action(id, t(f"action-{id}"), rule, lambda *_: form, lambda scene, x: x.is_alive(), gm_only=True)


_AMOUNT, _RATING = _number("amount", 999, (1, 2, 3, 5, 10)), _number("rating", 30, (2, 3, 4, 6, 8))
_HEIGHTS = tuple(Option(n * STOREY, f"{n * STOREY} m", f"{n * DICE_PER_STOREY}d6") for n in (1, 2, 3, 4))
ACTIONS = (
    Action(
        "heal", t("action-heal"), _heal, lambda *_: (_AMOUNT,), lambda scene, x: x.damage > 0, gm_only=True
    ),
    _harm("hurt", _hurt, _AMOUNT, Flag("soakable", t("soakable"), rule="soak")),
    _harm("fall", fall, Number("metres", t("metres"), low=1, high=150, shortcuts=_HEIGHTS, rule="fall")),
    _harm("elements", elements, _RATING),
    _harm("poison", poison, _RATING),
    Action(
        "stay_conscious",
        t("action-stay-conscious"),
        _check_consciousness,
        offered=lambda scene, actor: actor.may_faint(),
        gm_only=True,
    ),
)
