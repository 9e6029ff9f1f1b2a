"""The GM's rolls for a tendency and for Survie, and Survie's growth between adventures."""

from dataclasses import dataclass, replace
from functools import partial

from paravent.engine import (
    Action,
    Aim,
    DiceSum,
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
    harm,
    heal,
    nonzero,
    row_named,
    total_of,
)
from paravent.games.simulacres.character import Extra
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.special.villainy import SURE_SURVIVAL, Part, Tendency, Villainy
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError, fold

UNNUMBERED = 10
"""Such a tendency gives way only on 11 or 12."""


@dataclass(frozen=True, kw_only=True)
class AtMost(DiceSum, Roll[int]):
    """Not a test: it has no critical, and no wound or effect bears on it."""

    part: str = "luck"
    limit: tuple[Modifier, ...]

    def aim(self) -> Aim:
        return Aim.under(total_of(self.limit), or_equal=True)

    def allows(self, total: int) -> bool:
        return total <= total_of(self.limit)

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
    return AtMost(2, limit=(strength, *nonzero(Modifier(modifier, common("modifier-source"), "tendency"))))


def _tendencies(figure: Figure) -> tuple[Tendency, ...]:
    return figure.sheet.tendencies if isinstance(figure.sheet, Extra) else ()


def _villainy(figure: Figure) -> Villainy | None:
    return figure.sheet.villainy if isinstance(figure.sheet, Extra) else None


def _required_villainy(figure: Figure) -> Villainy:
    if (villainy := _villainy(figure)) is None:
        raise InvalidInputError(t("no-villain", who=figure.who))
    return villainy


def try_tendency(play: Play, scene: Scene, actor: Figure, *, tendency: str, modifier: int) -> None:
    tried = row_named(_tendencies(actor), tendency) or Tendency(tendency)
    roll = tendency_roll(tried, modifier)
    holds = roll.allows(play.roll(actor, "tendency", roll))
    message = "tendency-holds" if holds else "tendency-gives-way"
    play.note(roll.limit[0].rule, message, who=actor, tendency=t.term(tried.name))


def cheat_death(play: Play, scene: Scene, actor: Figure) -> None:
    roll = AtMost(1, limit=(Modifier(_required_villainy(actor).survival, t("field-survival"), "survival"),))
    if not roll.allows(play.roll(actor, "survival", roll)):
        play.note("survival", "meets-death", who=actor)
        harm(play, actor, actor.pv.left)
        return
    play.note("survival", "cheats-death", who=actor)
    if not actor.pv.left:
        heal(play, actor, scene.rules.survivor_pv)
        harm(play, actor, actor.ps.left, "ps")
        play.note("survivor", "left-for-dead", who=actor)


def grow_survival(play: Play, scene: Scene, actor: Figure, *, to: Id) -> None:
    villainy = _required_villainy(scene[to])
    play.require(_required_villainy(actor).part is Part.VILLAIN, "survival", "villain-decides")
    play.require(scene.round is None, "survival", "not-in-a-fight")
    if villainy.survival == SURE_SURVIVAL:
        raise InvalidInputError(t("at-its-highest", what=t("field-survival")))
    play.note("survival", "survival-grows", who=scene[to], survival=villainy.survival + 1)
    scene[to].rewrite(villainy=replace(villainy, survival=villainy.survival + 1))


def _tendency_form(scene: Scene, actor: Figure, given: Values) -> Form:
    options = tuple(Option(x.name, t.term(x.name), str(x.strength or "") or None) for x in _tendencies(actor))
    return (
        Pick("tendency", t("tendency"), options=options, open=True, rule="tendency"),
        Number("modifier", t("tendency-modifier"), default=0, low=-10, high=10),
    )


def _growth_form(scene: Scene, actor: Figure, given: Values) -> Form:
    gang, options = fold(_required_villainy(actor).gang), []
    for each in scene.everyone:
        if (villainy := _villainy(each)) and (each.id == actor.id or villainy.part is not Part.VILLAIN):
            group = None if fold(villainy.gang) == gang else t("other-gangs")
            options.append(Option(each.id, each.who, t("survival-of", survival=villainy.survival), group))
    return (Pick("to", t("survival-to"), options=tuple(options), default=actor.id, rule="survival"),)


def _survival_offers(scene: Scene, actor: Figure) -> list[Offer]:
    """A failure kills, so a single stray tap must not roll it."""
    villainy = _villainy(actor)
    return [Offer("survival", t("roll-survival"), opens_form=True)] if villainy and villainy.survival else []


def _may_grow(scene: Scene, actor: Figure) -> bool:
    villainy = _villainy(actor)
    return villainy is not None and villainy.part is Part.VILLAIN and scene.round is None


_secret = partial(Action, gm_only=True, secret=True)
ACTIONS = (
    _secret(
        "tendency", t("roll-tendency"), try_tendency, _tendency_form, lambda scene, x: bool(_tendencies(x))
    ),
    _secret("survival", t("roll-survival"), cheat_death, offered=_survival_offers),
    _secret("grow-survival", t("grow-survival"), grow_survival, _growth_form, _may_grow),
)
