"""The GM's rolls for a tendency and for Survie, and Survie's growth between adventures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from paravent.dice.sources import D6, Dice
from paravent.engine import (
    Action,
    Faces,
    Form,
    Id,
    Modifier,
    Number,
    Offer,
    Option,
    Pick,
    Play,
    Roll,
    Sum,
    Throw,
    Values,
    Working,
    common,
    nonzero,
    total_of,
)
from paravent.engine.sheets.catalogues import row_named
from paravent.games.simulacres.character import Character, Extra, World
from paravent.games.simulacres.gauges import Pool, left, maximum, spend
from paravent.games.simulacres.recovery import restore
from paravent.games.simulacres.roll_under import sums
from paravent.games.simulacres.villainy import SURE_SURVIVAL, Part, Tendency, Villainy
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError, fold

UNNUMBERED = 10
"""Such a tendency gives way only on 11 or 12."""


@dataclass(frozen=True)
class AtMost(Roll[int]):
    """Not a test: it has no critical, and no wound or effect bears on it."""

    count: int
    limit: tuple[Modifier, ...]

    def read(self, dice: Dice) -> int:
        return sum(dice.draw("luck", self.count, D6))

    def allows(self, total: int) -> bool:
        return total <= total_of(self.limit)

    def distribution(self) -> Mapping[int, Fraction]:
        return sums(self.count)

    def explain(self, faces: Faces) -> Working:
        rule = self.limit[0].rule
        return Working(
            rule=rule,
            throws=(Throw.of(faces["luck"]),),
            rolled=Sum.of([Modifier(sum(faces["luck"]), common("dice"), rule)]),
            target=Sum.of(self.limit, t("against-at-most")),
        )


def tendency_roll(tendency: Tendency, modifier: int = 0) -> AtMost:
    rule = "tendency-score" if tendency.strength else "tendency"
    strength = Modifier(tendency.strength or UNNUMBERED, t.term(tendency.name), rule)
    return AtMost(2, (strength, *nonzero(Modifier(modifier, common("modifier-source"), "tendency"))))


def _tendencies(character: Character) -> tuple[Tendency, ...]:
    return character.sheet.tendencies if isinstance(character.sheet, Extra) else ()


def _villainy(character: Character) -> Villainy | None:
    return character.sheet.villainy if isinstance(character.sheet, Extra) else None


def _required_villainy(character: Character) -> Villainy:
    if (villainy := _villainy(character)) is None:
        raise InvalidInputError(t("no-villain", who=character.who))
    return villainy


def try_tendency(play: Play, world: World, actor: Character, *, tendency: str, modifier: int) -> World:
    tried = row_named(_tendencies(actor), tendency) or Tendency(tendency)
    roll = tendency_roll(tried, modifier)
    holds = roll.allows(play.roll(actor, "tendency", roll))
    message = "tendency-holds" if holds else "tendency-gives-way"
    play.note(roll.limit[0].rule, message, who=actor, tendency=t.term(tried.name))
    return world


def cheat_death(play: Play, world: World, actor: Character) -> World:
    roll = AtMost(1, (Modifier(_required_villainy(actor).survival, t("field-survival"), "survival"),))
    if not roll.allows(play.roll(actor, "survival", roll)):
        play.note("survival", "meets-death", who=actor)
        return world.put(spend(actor, Pool.PV, maximum(actor, Pool.PV)))
    play.note("survival", "cheats-death", who=actor)
    if left(actor, Pool.PV):
        return world
    survivor = restore(world.rules, actor, Pool.PV, world.rules.survivor_pv)
    survivor = spend(survivor, Pool.PS, maximum(actor, Pool.PS))
    play.note("survivor", "left-for-dead", who=actor)
    return world.put(survivor)


def grow_survival(play: Play, world: World, actor: Character, *, to: Id) -> World:
    villainy = _required_villainy(world[to])
    play.require(_required_villainy(actor).part is Part.VILLAIN, "survival", "villain-decides")
    play.require(world.round is None, "survival", "not-in-a-fight")
    if villainy.survival == SURE_SURVIVAL:
        raise InvalidInputError(t("at-its-highest", what=t("field-survival")))
    play.note("survival", "survival-grows", who=world[to], survival=villainy.survival + 1)
    return world.put(world[to].with_sheet(villainy=replace(villainy, survival=villainy.survival + 1)))


def _tendency_form(world: World, actor: Character, given: Values) -> Form:
    options = tuple(Option(x.name, t.term(x.name), str(x.strength or "") or None) for x in _tendencies(actor))
    return (
        Pick("tendency", t("tendency"), options=options, open=True, rule="tendency"),
        Number("modifier", t("tendency-modifier"), default=0, low=-10, high=10),
    )


def _growth_form(world: World, actor: Character, given: Values) -> Form:
    gang, options = fold(_required_villainy(actor).gang), []
    for each in world.characters.values():
        if (villainy := _villainy(each)) and (each.id == actor.id or villainy.part is not Part.VILLAIN):
            group = None if fold(villainy.gang) == gang else t("other-gangs")
            options.append(Option(each.id, each.who, t("survival-of", survival=villainy.survival), group))
    return (Pick("to", t("survival-to"), options=tuple(options), default=actor.id, rule="survival"),)


ACTIONS = (
    Action("tendency", t("roll-tendency"), try_tendency, _tendency_form, gm_only=True, secret=True),
    Action("survival", t("roll-survival"), cheat_death, gm_only=True, secret=True),
    Action("grow-survival", t("grow-survival"), grow_survival, _growth_form, gm_only=True, secret=True),
)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    villainy = _villainy(actor)
    if _tendencies(actor):
        yield Offer("tendency", t("roll-tendency"), opens_form=True)
    if villainy and villainy.survival:
        # A failure kills, so a single stray tap must not roll it.
        yield Offer("survival", t("roll-survival"), opens_form=True)
    if villainy and villainy.part is Part.VILLAIN and world.round is None:
        yield Offer("grow-survival", t("grow-survival"), opens_form=True)
