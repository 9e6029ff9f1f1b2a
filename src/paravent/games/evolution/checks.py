"""Checks from a sheet, in either edition."""

from dataclasses import replace

from paravent.engine import LAST_WORD, Modifier, Play, common, nonzero
from paravent.games.evolution import reserves
from paravent.games.evolution.attempt import Attempt, Terms, Verdict
from paravent.games.evolution.character import HIGHEST_SKILL, Character, Sheet, World
from paravent.games.evolution.characteristics import HIGHEST_SCORE, Characteristic
from paravent.games.evolution.condition import Condition, condition
from paravent.games.evolution.edition import edition
from paravent.games.evolution.experience import Parameter
from paravent.games.evolution.floating import score_terms
from paravent.games.evolution.health import require_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.training import skill_meant, training
from paravent.games.evolution.words import t
from paravent.language import Text, fold


def attempt_of(
    who: Condition,
    characteristic: Characteristic,
    skill: str | None,
    *,
    target: int | None,
    quality: bool = False,
    hargne: bool = False,
) -> Attempt:
    """What a sheet brings to a check, wounds included. With no `skill`, the check is raw."""
    rules, sheet = who.rules, who.sheet
    trained = training(rules, sheet, skill) if skill else None
    unskilled = trained is not None and not trained.score
    subject = [trained.subject] if trained and trained.subject and not unskilled else []
    return Attempt(
        characteristic=score_terms(sheet, who.floating, characteristic, unskilled),
        skill=trained.terms if trained else None,
        target=target,
        quality=quality_of(sheet, characteristic) if quality else None,
        hargne=hargne,
        rolled=(*subject, *nonzero(who.health.penalty(rules))),
    )


def quality_of(sheet: Sheet, characteristic: Characteristic) -> Modifier | None:
    name, score = sheet.qualities[characteristic], sheet.quality_score(characteristic)
    return Modifier(score, t.term(name) if name else t("quality"), "quality") if name or score else None


def is_attack(skill: str | None) -> bool:
    return skill is not None and read_name(skill).trunk.family == "attack"


def quality_is_usual(
    rules: HouseRules, sheet: Sheet, characteristic: Characteristic, skill: str | None
) -> bool:
    """Whether the Quality counts in such a check until somebody says otherwise."""
    if is_attack(skill):
        return False
    suited = read_name(skill).trunk.qualities if skill else ()
    return fold(sheet.qualities[characteristic]) in map(fold, suited) or not edition(rules).counts_dice


def parameters_of(
    rules: HouseRules, character: Character, characteristic: Characteristic, skill: str | None
) -> list[Parameter]:
    """What experience from such a check can be noted beside."""
    can_rise = character.sheet.scores[characteristic] < HIGHEST_SCORE
    parameters = [Parameter("characteristic", characteristic.value, characteristic.label, can_rise)]
    if skill:
        trained = training(rules, character.sheet, skill)
        can_rise = all(term.value < HIGHEST_SKILL for term in trained.terms)
        parameters.insert(
            0, Parameter("skill", trained.parameter, read_name(trained.parameter).label, can_rise)
        )
    return parameters


def with_opening(attempt: Attempt, opening: int) -> Attempt:
    banked = nonzero(Modifier(opening, t("opening"), "create-opening"))
    return replace(attempt, rolled=(*attempt.rolled, *banked), kept=(*attempt.kept, *banked))


def by_hand(value: int, source: Text) -> Terms:
    return nonzero(Modifier(value, source, LAST_WORD))


def check(
    play: Play,
    world: World,
    actor: Character,
    *,
    skill: str | None,
    characteristic: str,
    target: int,
    quality: bool,
    hargne: bool,
    person: str | None,
    spend: int,
    confrontation: bool,
    modifier: int,
    roll_bonus: int = 0,
    keep_bonus: int = 0,
) -> tuple[World, Verdict]:
    rules, used = world.rules, Characteristic(characteristic)
    require_conscious(play, rules, actor)
    skill = skill and skill_meant(rules, actor.sheet, skill)
    attempt = attempt_of(
        condition(rules, actor),
        used,
        skill,
        target=None if confrontation else target,
        quality=quality,
        hargne=hargne,
    )
    attempt = replace(
        attempt,
        rolled=(*attempt.rolled, *by_hand(roll_bonus, t("bonus"))),
        kept=by_hand(keep_bonus, t("bonus")),
    )
    attempt = with_opening(attempt, actor.stance.opening)
    actor = play.pay(actor, actor.with_stance(opening=0))
    if spend:
        person = person or reserves.sole_person(actor)
        actor, spent = reserves.spend(play, actor, person, spend, reserves.is_social(used, skill))
        attempt = replace(attempt, reserve=(spent,))

    title = t("formula", characteristic=used.label, skill=read_name(skill).label) if skill else used.label
    modifiers = by_hand(modifier, common("modifier-source"))
    verdict: Verdict = play.roll(actor, "check", edition(rules).check(attempt, modifiers, title))

    trunk = read_name(skill).trunk if skill else None
    if trunk and trunk.wins_reserve and used in reserves.CHARMING and verdict.succeeded and verdict.margin:
        actor = reserves.win(play, actor, trunk.name, person, verdict.margin)
    actor = edition(rules).aftermath(play, actor, verdict, parameters_of(rules, actor, used, skill))
    return world.put(actor), verdict
