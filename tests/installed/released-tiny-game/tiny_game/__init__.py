"""The smallest game that Paravent can run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from paravent.engine import (
    CHECK,
    BareChecks,
    Game,
    Gauge,
    Governs,
    Modifier,
    Number,
    Offer,
    Opposition,
    Option,
    Pick,
    Score,
    Severity,
    SheetChecks,
    Status,
    better_success,
    between,
    read_index,
)
from tiny_game.roll import TinyCheck, t

FOLDER = Path(__file__).parent
SCORES = {"brawn": t("field-brawn"), "wits": t("field-wits")}
ANY_SCORE = t("score")
HEARTS = 3


@dataclass(frozen=True)
class HouseRules:
    target: Annotated[int, between(2, 12), Governs("check")] = 6


@dataclass(frozen=True)
class Sheet:
    brawn: Annotated[int, between(0, 4)] = 1
    wits: Annotated[int, between(0, 4)] = 1


@dataclass(frozen=True)
class Vitals:
    hearts: Annotated[int, between(0, HEARTS)] = HEARTS


def bare_check(rules, *, score, label=ANY_SCORE):
    return TinyCheck(target=rules.target, modifiers=(Modifier(score, label, "check"),), title=label)


def check(play, world, actor, *, score):
    roll = bare_check(world.rules, score=getattr(actor.sheet, score), label=SCORES[score])
    return world, play.roll(actor, "check", roll)


def check_form(world, actor, given):
    options = tuple(Option(name, label) for name, label in SCORES.items())
    return [Pick("score", ANY_SCORE, options=options, default="brawn")]


def favourites(world, actor):
    return [Offer(CHECK, label, {"score": name}) for name, label in SCORES.items()]


def status(world, character):
    hearts = character.vitals.hearts
    word, severity = (t("standing"), Severity.WELL) if hearts else (t("down"), Severity.DOWN)
    return Status(word, severity, gauges=(Gauge(t("field-hearts"), hearts, HEARTS),))


TINY = Game(
    id="tiny",
    messages=t,
    folder=FOLDER,
    ready_made=FOLDER / "data",
    index=lambda: read_index(FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(Sheet,),
    vitals_type=Vitals,
    bare_checks=BareChecks([Number("score", ANY_SCORE, low=0, high=4)], bare_check),
    checks=SheetChecks(check_form, check, favourites),
    opposition=Opposition("opposed", better_success, values={}),
    status=status,
    scores=lambda rules, sheet: [Score(name, label, getattr(sheet, name)) for name, label in SCORES.items()],
)
