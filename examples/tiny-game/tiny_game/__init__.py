"""A very small game: one check, and a fight."""

from pathlib import Path

from paravent.engine import (
    CHECK,
    PASS,
    BareChecks,
    Form,
    Game,
    Gauge,
    Number,
    Offer,
    Opposition,
    Option,
    Pick,
    Play,
    Result,
    Scene,
    Score,
    SheetChecks,
    Status,
    Values,
    better_success,
    read_index,
)
from tiny_game.character import HEARTS, HouseRules, Sheet, Vitals
from tiny_game.fight.combat import ATTACK, Scuffle
from tiny_game.fighter import Hero
from tiny_game.roll import ANY_SCORE, SCORES, bare_check, t

FOLDER = Path(__file__).parent


def check(play: Play, scene: Scene[Hero], actor: Hero, *, score: str) -> tuple[Scene[Hero], Result]:
    return scene, play.roll(actor, "check", actor.checks[score])


def check_form(scene: Scene[Hero], actor: Hero | None, given: Values) -> Form:
    options = tuple(Option(name, label) for name, label in SCORES.items())
    return [Pick("score", ANY_SCORE, options=options, default="brawn")]


def favourites(scene: Scene[Hero], actor: Hero) -> list[Offer]:
    return [Offer(CHECK, label, {"score": name}) for name, label in SCORES.items()]


def status(scene: Scene[Hero], hero: Hero) -> Status:
    word = t("standing") if hero.can_fight() else t("down")
    return Status(word, hero.severity(), gauges=(Gauge(t("field-hearts"), hero.hearts, HEARTS),))


TINY = Game(
    id="tiny",
    messages=t,
    folder=FOLDER,
    ready_made=FOLDER / "data",
    index=lambda: read_index(FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(Sheet,),
    vitals_type=Vitals,
    fighter_type=Hero,
    bare_checks=BareChecks([Number("score", ANY_SCORE, low=0, high=4)], bare_check),
    checks=SheetChecks(check_form, check, favourites),
    opposition=Opposition("opposed", better_success, values={}),
    status=status,
    combat=Scuffle(turn_rule="order"),
    fight_actions=(ATTACK,),
    idle_offers=(PASS,),
    scores=lambda rules, sheet: [Score(name, label, getattr(sheet, name)) for name, label in SCORES.items()],
)
