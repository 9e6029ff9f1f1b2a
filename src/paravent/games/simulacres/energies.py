"""Energies: points added to a test, and paid for before the dice are rolled."""

from dataclasses import dataclass, replace
from functools import lru_cache

from paravent.engine import Action, Field, Flag, Modifier, Number, Offer, Option, Pick, Play, Values, nonzero
from paravent.engine.world.hashing import interned
from paravent.games.simulacres.character import Character, Creature, Effort, World
from paravent.games.simulacres.gauges import Pool, is_drained, left, spend
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import HIGHEST_SCORE, NO_ENERGY, Energies, Energy, Formula
from paravent.games.simulacres.stance import Plan
from paravent.games.simulacres.words import t
from paravent.language import Signed


@dataclass(frozen=True)
class Declaration:
    """What a player announces before a test."""

    energies: Energies = NO_ENERGY
    paid_with: Pool = Pool.PS
    same_action: bool = False
    """Whether the test carries on the action that an effort was paid for."""

    @classmethod
    def of(cls, character: Character, values: Values) -> "Declaration":
        """From the values of `energy_fields` and `effort_fields`."""
        return cls(
            Energies(*(values.get(energy, 0) for energy in Energy)),
            Pool(values.get("paid_with", purses(character)[0])),
            values.get("same_action", False),
        )


def purses(character: Character) -> tuple[Pool, ...]:
    return (Pool.RESERVE,) if isinstance(character.sheet, Creature) else (Pool.PS, Pool.EP)


def can_spend(character: Character) -> bool:
    return character.sheet.energies.total > 0 and any(left(character, pool) for pool in purses(character))


def energy_fields(character: Character, pools: tuple[Pool, ...], most: int = HIGHEST_SCORE) -> list[Field]:
    fields: list[Field] = [
        Number(energy.value, energy.label, default=0, low=0, high=score, personal=True, rule="energy")
        for energy in Energy
        if (score := min(character.sheet.energies[energy], most))
    ]
    if fields and len(pools) > 1:
        options = tuple(Option(pool.value, t(f"pay-{pool}")) for pool in pools)
        fields.append(
            Pick("paid_with", t("paid-with"), options=options, default=pools[0], personal=True, rule="energy")
        )
    return fields


def effort_fields(character: Character, formula: Formula) -> list[Field]:
    if not (effort := character.vitals.effort):
        return []
    label = t("same-action", bonus=Signed(effort.energies.total))
    return [Flag("same_action", label, default=effort.formula == formula, personal=True, rule="same-action")]


def require_means(play: Play, character: Character, points: int, pool: Pool) -> None:
    available = left(character, pool)
    play.require(
        points <= available,
        "energy",
        "cannot-pay",
        who=character,
        points=points,
        pool=pool.label,
        left=available,
    )


def pay(play: Play, character: Character, points: int, pool: Pool) -> Character:
    if not points:
        return character
    require_means(play, character, points, pool)
    paid = spend(character, pool, points)
    play.note("energy", "energy-paid", who=character, points=points, pool=pool.label, left=left(paid, pool))
    if pool is not Pool.RESERVE and is_drained(paid, pool):
        play.note("gauges", f"last-{pool}", who=character)
    return paid


def commit(
    play: Play, rules: HouseRules, character: Character, formula: Formula, declared: Declaration
) -> tuple[Character, Energies]:
    """The character once the Energies are paid for, and all the points that count for this test."""
    if not declared.same_action:
        character = _end_effort(play, character)
    effort = character.vitals.effort or Effort()
    counted = effort.energies + declared.energies
    for energy in Energy:
        score = character.sheet.energies[energy]
        allowed = counted[energy] <= score
        play.require(allowed, "energy", "over-score", who=character, energy=energy.label, score=score)
    if effort.energies.total:
        play.note("same-action", "effort-holds", who=character, bonus=Signed(effort.energies.total))
    character = pay(play, character, declared.energies.total, declared.paid_with)
    if declared.energies.total and _lasts(rules, declared.paid_with):
        play.note("energy", "effort-begins", who=character)
        effort = replace(effort, energies=counted)
    if effort.energies.total:
        character = character.with_vitals(effort=replace(effort, formula=formula))
    return character, interned(counted)


def strain(
    play: Play, rules: HouseRules, fighter: Character, formula: Formula, plan: Plan
) -> tuple[Character, Energies]:
    """`commit` for a passe d'armes, which nothing may refuse: what can no longer be paid for is dropped."""
    effort, scores = fighter.vitals.effort, fighter.sheet.energies
    purse = Pool.EP if plan.pays_ep else purses(fighter)[0]
    goes_on = effort is not None and effort.formula == formula and not (effort.energies - scores).total
    held = effort.energies if effort and goes_on else NO_ENERGY
    wanted = _affordable(plan.energies, scores, held, left(fighter, purse))
    return commit(play, rules, fighter, formula, Declaration(wanted, purse, goes_on))


@lru_cache(maxsize=256)
def _affordable(wanted: Energies, scores: Energies, held: Energies, means: int) -> Energies:
    return Energies(*(min(wanted[x], scores[x] - held[x]) for x in Energy)).at_most(means)


def _lasts(rules: HouseRules, pool: Pool) -> bool:
    return pool is Pool.EP or (pool is Pool.RESERVE and rules.reserve_lasts)


def bonuses(energies: Energies) -> tuple[Modifier, ...]:
    return nonzero(*(Modifier(energies[energy], energy.label, "energy") for energy in Energy))


def _end_effort(play: Play, character: Character) -> Character:
    if character.vitals.effort is None:
        return character
    play.note("same-action", "effort-ends", who=character)
    return character.with_vitals(effort=None)


def end_effort(play: Play, world: World, actor: Character) -> World:
    play.require(actor.vitals.effort, "same-action", "no-effort", who=actor)
    return world.put(_end_effort(play, actor))


END_EFFORT = Action("end-effort", t("end-effort"), end_effort)


def offers(world: World, actor: Character) -> list[Offer]:
    if not (effort := actor.vitals.effort):
        return []
    detail = t("effort-detail", bonus=Signed(effort.energies.total), formula=effort.formula.label)
    return [Offer(END_EFFORT.id, END_EFFORT.label, detail=detail)]
