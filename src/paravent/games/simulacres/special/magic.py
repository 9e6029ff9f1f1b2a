"""Casting a spell: concentration, the price, the test, and what practice brings."""

from collections.abc import Sequence
from typing import Any, Final

from paravent.engine import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    SUCCESS,
    Form,
    Knack,
    Open,
    Play,
    Result,
    Values,
    announce,
    backfire,
    count_use,
    duration,
    expected,
    odds_of,
    row_named,
)
from paravent.games.simulacres.character import FullSheet, Intent, Weave
from paravent.games.simulacres.checks.energies import end_effort, require_means
from paravent.games.simulacres.checks.roll import PlainDice, RollUnder
from paravent.games.simulacres.checks.rolling import roll_test
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.growth.costs import SPELL_COST
from paravent.games.simulacres.growth.study import fumble, practise
from paravent.games.simulacres.health.recovery import let_pass
from paravent.games.simulacres.scores import Energy
from paravent.games.simulacres.special import spell_costs as costs
from paravent.games.simulacres.special.grimoire import KnownSpell, Spell
from paravent.games.simulacres.special.powers import Wielding, declare
from paravent.games.simulacres.special.spell_form import spell_form, weave_of
from paravent.games.simulacres.talents import level_label
from paravent.games.simulacres.words import t
from paravent.language import Text

PLAINLY: Final = Weave()
_SIMPLE_DIE = PlainDice(1, part="simple-magic")
_MEAN_SIMPLE_MR = 2.0
_LONGEST_IN_A_FIGHT = 3
"""In passes: tactics start no longer spell."""


class Spellcasting(Wielding):
    """Any other power goes as `Wielding` has it."""

    def fields(self, scene: Scene, user: Figure, knack: Knack, given: Values) -> Form:
        return spell_form(user, knack.row) if isinstance(knack.row, Spell) else ()

    def terms(self, user: Figure, knack: Knack) -> list[Text]:
        spell = knack.row
        if not isinstance(spell, Spell):
            return []
        rank = t("named-value", label=t.term(spell.school), value=spell.level)
        if not costs.is_tested(user):
            in_ps, purse = costs.PS_FOR_AN_EP * spell.level, user.meter("ep").label
            return [rank, t("simple-price", in_ps=in_ps, level=spell.level, pool=purse)]
        return [rank, t("talent-at", talent=t("talent"), level=level_label(_known(user, spell).talent))]

    def use(
        self, play: Play, scene: Scene, user: Figure, knack: Knack, targets: Sequence[Figure], **choices: Any
    ) -> None:
        spell = knack.row
        if not isinstance(spell, Spell):
            super().use(play, scene, user, knack, targets)
            return
        weave = weave_of(choices) if choices else PLAINLY
        _require_means(play, user, spell, weave)
        seconds = costs.seconds_of(user, spell, weave)
        if user.is_in_the_fight:
            ids, passes = tuple(each.id for each in targets), seconds // scene.rules.passe_seconds
            declare(play, user, knack, Intent(knack.name, ids, weave, passes))
            if check := _test(user, knack, weave):
                play.intend(user, lambda: check, None)
            play.paid()
            return
        health = user.health()
        if scene.round is None:
            play.note("spell", "spell-takes", time=duration(seconds))
            let_pass(play, scene, seconds)
        if user.health() < health:
            self.spoil(play, user, knack, weave)
        else:
            self.cast(play, user, knack, targets, weave)

    def fire(
        self,
        play: Play,
        user: Figure,
        knack: Knack,
        targets: Sequence[Figure],
        margin: int = 0,
        lost: int = 0,
    ) -> None:
        if isinstance(knack.row, Spell):
            self.cast(play, user, knack, targets, PLAINLY)
        else:
            super().fire(play, user, knack, targets, margin, lost)

    def cast(self, play: Play, user: Figure, knack: Knack, targets: Sequence[Figure], weave: Weave) -> None:
        spell = _spell(knack)
        announce(play, user, knack, targets)
        # Paying may take the caster's last breath, and the spell still goes off.
        check = _test(user, knack, weave)
        price = self._spend(play, user, knack, weave)
        if weave.farther:
            play.note("casting-energies", "spell-reaches", metres=Open(spell.metres << weave.farther))
        if not costs.is_tested(user):
            margin = -(-play.roll(user, "simple-magic", _SIMPLE_DIE) // 2)
            play.note("simple-magic", "spell-margin", who=user, margin=Open(margin))
            self.take_effect(play, user, knack, targets, Result(SUCCESS, margin, None), margin)
            return
        if check is None:
            backfire(play, user, knack, 0)
            return
        verdict = roll_test(play, user, "casting", check)
        if not verdict.succeeded:
            backfire(play, user, knack, abs(verdict.margin))
            if verdict.outcome is CRITICAL_FAILURE:
                costs.recoil(play, user, sum(price))
                fumble(play, user, _known(user, spell))
            return
        if verdict.outcome is CRITICAL_SUCCESS:
            costs.refund(play, user, price, spell.level - 1)
        if weave.stronger:
            verdict = verdict.with_bonus(
                play.roll(user, "stronger", PlainDice(weave.stronger, part="casting-energies"))
            )
            play.note("casting-energies", "spell-margin", who=user, margin=verdict.margin)
        self.take_effect(play, user, knack, targets, verdict, verdict.margin)
        practise(play, user, _known(user, spell))

    def spoil(self, play: Play, user: Figure, knack: Knack, weave: Weave) -> None:
        play.note("casting-failure", "spell-spoilt", who=user, name=knack.label)
        self._spend(play, user, knack, weave)

    def _spend(self, play: Play, user: Figure, knack: Knack, weave: Weave) -> costs.Price:
        price = costs.price_of(user, _spell(knack), weave)
        end_effort(play, user)
        count_use(user, knack)
        self.pay(play, user, knack)
        costs.pay(play, user, price)
        return price

    def resistance(self, target: Figure, knack: Knack) -> RollUnder | None:
        if isinstance(knack.row, Spell) and knack.row.resistible:
            return target.build.against_spells[target.malaise] if target.can_fight() else None
        return super().resistance(target, knack)

    def is_free(self, user: Figure, knack: Knack) -> bool:
        return not isinstance(knack.row, Spell) and super().is_free(user, knack)

    def can_pay(self, user: Figure, knack: Knack, keeping: int = 0) -> bool:
        spell = knack.row
        if isinstance(spell, Spell) and not costs.can_afford(
            user, costs.price_of(user, spell, PLAINLY), keeping
        ):
            return False
        return super().can_pay(user, knack, keeping)

    def is_ready(self, user: Figure, knack: Knack, keeping: int = 0) -> bool:
        is_barred = isinstance(knack.row, Spell) and _objection(user, knack.row) is not None
        return not is_barred and super().is_ready(user, knack, keeping)

    def require_ready(self, play: Play, user: Figure, knack: Knack) -> None:
        if isinstance(knack.row, Spell) and (objection := _objection(user, knack.row)):
            play.require(False, *objection)
        super().require_ready(play, user, knack)

    def outlook(self, user: Figure, knack: Knack) -> tuple[float, float]:
        """A spell's chance is spread over the passes that it takes."""
        if not isinstance(knack.row, Spell):
            return super().outlook(user, knack)
        passes = costs.seconds_of(user, knack.row, PLAINLY) // user.rules.passe_seconds
        chance, margin = 1.0, _MEAN_SIMPLE_MR
        if costs.is_tested(user):
            check = _test(user, knack, PLAINLY)
            chance = odds_of(check) if check else 0.0
            margin = expected(check, _mr) / chance if check else 0.0
        return chance / passes if passes <= _LONGEST_IN_A_FIGHT else 0.0, margin

    def chance_to_resist(self, target: Figure, knack: Knack) -> float:
        """The MR that comes off its test is taken to halve its chance."""
        check = self.resistance(target, knack)
        return odds_of(check) / (1 if knack.row.check is None else 2) if check else 0.0


def _mr(result: Result, given: None) -> int:
    return result.margin if result.succeeded else 0


def _spell(knack: Knack) -> Spell:
    assert isinstance(knack.row, Spell)
    return knack.row


def _known(caster: Figure, spell: Spell) -> KnownSpell:
    known = row_named(caster.sheet.spells, spell.name)
    return known if isinstance(known, KnownSpell) else KnownSpell(spell.name)


def _test(caster: Figure, knack: Knack, weave: Weave) -> RollUnder | None:
    if not (costs.is_tested(caster) and caster.can_fight()):
        return None
    return caster.build.castings[weave][caster.malaise, knack, _known(caster, _spell(knack)).talent]


def _objection(caster: Figure, spell: Spell) -> tuple[str, Text] | None:
    """After the rule that makes it."""
    sheet = caster.sheet
    if not isinstance(sheet, FullSheet):
        return None
    if sheet.score_in(spell.school) < spell.level:
        return "magic-energies", spell.beyond_reach
    if costs.is_tested(caster) and sheet.experience < SPELL_COST and _known(caster, spell).on_trial:
        return "spell-practice", t("spell-unpaid", name=t.term(spell.name), points=SPELL_COST)
    return None


def _require_means(play: Play, caster: Figure, spell: Spell, weave: Weave) -> None:
    for energy, points, score in zip(Energy, weave.strain.points, caster.build.energies, strict=True):
        play.require(points <= score, "energy", "over-score", who=caster, energy=energy.label, score=score)
    in_ps, in_ep = costs.price_of(caster, spell, weave)
    require_means(play, caster, in_ps, caster.ps)
    require_means(play, caster, in_ep, caster.meter("ep"))
