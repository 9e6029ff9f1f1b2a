"""The moves of a fight as the table offers them, and as a fighter left to itself chooses them."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Action, Flag, Form, Id, Offer, Option, Pick, Play, Tactics, Timing, Values, common
from paravent.engine.fight.combat import PLAIN
from paravent.engine.fight.manoeuvres import PASS
from paravent.engine.fight.targets import target_field
from paravent.engine.world.hashing import interned, remembered
from paravent.games.evolution import care
from paravent.games.evolution.arms import arsenal, carried, in_hand, weapon_named
from paravent.games.evolution.character import Character, Sheet, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import by_hand
from paravent.games.evolution.condition import condition
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight import defence, rounds, turns
from paravent.games.evolution.fight.aftermath import aftermath
from paravent.games.evolution.fight.attack import Assault, Blow, Style, attack, attack_trial
from paravent.games.evolution.fight.turns import ORDER
from paravent.games.evolution.floating import current_score
from paravent.games.evolution.forms import MODIFIER
from paravent.games.evolution.health import is_bleeding
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t
from paravent.language import Text


def _attack(
    play: Play,
    world: World,
    actor: Character,
    *,
    target: str,
    weapon: str,
    rage: bool,
    flurry: bool,
    off_hand: str | None,
    second_target: str | None,
    characteristic: str | None,
    quality: bool,
    modifier: int,
) -> World:
    rules, sheet = world.rules, actor.sheet
    main, second = Blow(weapon_named(rules, sheet, weapon), target), None
    if off_hand:
        second = Blow(weapon_named(rules, sheet, off_hand), second_target or target)
        is_alone = second.weapon == main.weapon and carried(rules, sheet).count(main.weapon) == 1
        play.require(not is_alone, "ambidextrous", "only-one-weapon", who=actor)
    play.require(off_hand or not second_target, "ambidextrous", "second-target-needs-weapon")
    used = Characteristic(characteristic) if characteristic else None
    play.require(
        not main.weapon.ranged or used is not Characteristic.VIGUEUR, "attack-scores", "aim-is-adresse"
    )
    if quality:
        play.note("quality-attack", "attacks-with-quality", who=actor)
    style = Style(used, rage, quality, by_hand(modifier, common("modifier-source")))
    return attack(play, world, actor, Assault(main, second, style), flurry)


def _attack_form(world: World, actor: Character, given: Values) -> Form:
    foes = ORDER.foes_of(world, actor)
    weapons = tuple(Option(x.name, t.term(x.name), x.potential) for x in arsenal(world.rules, actor.sheet))
    scores = tuple(
        Option(each.value, each.label, str(current_score(actor, each)))
        for each in (Characteristic.VIGUEUR, Characteristic.ADRESSE)
    )
    held = in_hand(world.rules, actor).name
    return (
        target_field(world, actor, foes),
        Pick(
            "weapon", t("weapon"), options=weapons, default=held, advanced=len(weapons) == 1, rule="weapons"
        ),
        Flag("rage", t("rage-flag"), rule="rage-attack"),
        Flag("flurry", t("flurry-flag"), advanced=actor.stance.actions < 2, rule="flurry"),
        Pick(
            "off_hand",
            t("off-hand-weapon"),
            options=weapons,
            optional=True,
            advanced=True,
            rule="ambidextrous",
        ),
        replace(target_field(world, actor, foes, "second_target", t("second-target"), True), advanced=True),
        Pick(
            "characteristic",
            t("melee-score"),
            options=scores,
            optional=True,
            advanced=True,
            rule="attack-scores",
        ),
        Flag("quality", t("quality-granted"), advanced=True, rule="quality-attack"),
        MODIFIER,
    )


ATTACK = Action("attack", t("action-attack"), _attack, _attack_form, timing=Timing.TURN)
OPENING = Action("create_opening", t("create-opening"), turns.create_opening, timing=Timing.TURN)
GUARD = Action("guard", t("action-guard"), defence.guard, timing=Timing.TURN)


def _attack_offers(world: World, actor: Character, foe: Character) -> Iterator[Offer]:
    weapon, aim = in_hand(world.rules, actor), {"target": foe.id}
    trial = attack_trial(condition(world.rules, actor), weapon, Style(), actor.stance.opening)
    detail = t("weapon-roll", weapon=t.term(weapon.name), roll=edition(world.rules).notation(trial.attempt))
    yield Offer(ATTACK.id, t("attack-whom", who=foe.who), aim, detail)
    yield Offer(ATTACK.id, t("attack-otherwise"), detail=t("attack-otherwise.detail"), opens_form=True)
    if (actions := actor.stance.actions) > 1:
        yield Offer(ATTACK.id, t("flurry"), {**aim, "flurry": True}, t("flurry.detail", count=actions))


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if ORDER.active(world) is None:
        yield from rounds.offers(world, actor)
        return
    dice, stance = edition(world.rules), actor.stance
    if foe := ORDER.usual_foe(world, actor):
        yield from _attack_offers(world, actor, foe)
    yield from care.first_aid_offers(world, actor)
    if not stance.raging:
        active = defence.active_defence(world.rules, actor, melee=True)
        detail = t("action-guard.detail", roll=dice.notation(active.attempt, active.modifiers))
        yield Offer(GUARD.id, GUARD.label, detail=detail)
    if stance.actions > 1:
        detail = t("create-opening.detail", bonus=dice.opening_worth(stance.opening + 1))
        yield Offer(OPENING.id, OPENING.label, detail=detail)
    else:
        yield PASS


def play_turn(play: Play, world: World, actor: Character, tactics: Tactics) -> World:
    """A sensible fighter rages once no foe has an action left to punish it with."""
    foe = ORDER.target_for(world, actor, tactics)
    if foe is None:
        return turns.create_opening(play, world, actor)
    rage = tactics is not PLAIN and not (foe.stance.actions or ORDER.is_threatened(world, actor))
    return attack(
        play, world, actor, _single_blow(world.rules, actor.sheet, actor.stance.weapon, foe.id, rage)
    )


@remembered
def _single_blow(rules: HouseRules, sheet: Sheet, held: str | None, target: Id, rage: bool) -> Assault:
    return interned(Assault(Blow(weapon_named(rules, sheet, held), target), style=Style(rage=rage)))


def tags(world: World, character: Character) -> Iterator[Text]:
    stance = character.stance
    if stance.opening:
        yield t("tag-opening", bonus=edition(world.rules).opening_worth(stance.opening))
    states = {
        "tag-declared": stance.declared,
        "tag-stealing": stance.stealing,
        "tag-on-guard": stance.on_guard and ORDER.stands(world, character),
        "tag-raging": stance.raging,
        "tag-bleeding": is_bleeding(world.rules, character),
    }
    yield from (t(tag) for tag, holds in states.items() if holds)


COMBAT = replace(
    ORDER,
    begin_round=rounds.begin_round,
    end_round=rounds.end_round,
    aftermath=aftermath,
    moves=(ATTACK, GUARD, OPENING, care.FIRST_AID, rounds.DECLARE, rounds.STEAL),
    offers=offers,
    pass_turn=turns.create_opening,
    play_turn=play_turn,
    may_cut_in=turns.may_cut_in,
    tags=tags,
)
