"""Picking up, putting on, handing over and dropping weapons and armour."""

from paravent.engine import (
    Action,
    Form,
    Grant,
    Id,
    Option,
    Pick,
    Picks,
    Play,
    Rack,
    Spoils,
    Values,
    common,
    recipient_field,
    row_named,
)
from paravent.games.simulacres.character import Creature, Extra, FullSheet
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.gear.catalogue import COVERED_PARTS, Style, Worn
from paravent.games.simulacres.gear.damage import damage_label
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError, fold


def weapon_options(rules: HouseRules) -> tuple[Option, ...]:
    return tuple(
        Option(each.name, t.term(each.name), damage_label(*each.damage))
        for each in rules.offered(rules.weapons)
    )


def armour_options(rules: HouseRules) -> tuple[Option, ...]:
    return tuple(
        Option(x.name, t.term(x.name), f"{x.evasion}/{x.protection}") for x in rules.offered(rules.armours)
    )


def _sheet(figure: Figure) -> FullSheet | Extra:
    if isinstance(figure.sheet, Creature):
        raise InvalidInputError(common("carries-nothing", who=figure.who))
    return figure.sheet


def take_weapon(play: Play, scene: Scene, actor: Figure, *, weapon: str) -> None:
    actor.require_conscious(play)
    play.note("gear", "takes-weapon", who=actor, name=t.term(weapon))
    actor.rewrite(weapons=(*_sheet(actor).weapons, weapon))


def wear(play: Play, scene: Scene, actor: Figure, *, armour: str, parts: tuple[str, ...]) -> None:
    """In place of any piece of the same kind."""
    actor.require_conscious(play)
    if not parts:
        raise InvalidInputError(t("covers-nothing"))
    piece = Worn(armour, **{part: part in parts for part in COVERED_PARTS})
    others = (each for each in _sheet(actor).worn if fold(each.name) != fold(armour))
    play.note("gear", "puts-on", who=actor, name=t.term(armour))
    actor.rewrite(worn=(*others, piece))


def part_with(play: Play, scene: Scene, actor: Figure, *, name: str, to: Id | None) -> None:
    actor.require_conscious(play)
    rack = Rack("weapons" if name in _sheet(actor).weapons else "worn")
    item = rack.take(actor, name)
    if to is None:
        play.note("gear", "drops-gear", who=actor, name=t.term(name))
    else:
        play.note("gear", "gives-gear", who=actor, name=t.term(name), to=scene[to])
        rack.add(scene[to], item)


def _weapon_form(scene: Scene, actor: Figure, given: Values) -> Form:
    return (Pick("weapon", t("weapon"), options=weapon_options(scene.rules), rule="weapons"),)


def _armour_form(scene: Scene, actor: Figure, given: Values) -> Form:
    return (
        Pick("armour", t("field-armour"), options=armour_options(scene.rules), rule="armour"),
        Picks("parts", t("covers"), options=Option.for_ids(t, "field", COVERED_PARTS), default=("torso",)),
    )


def _parting_form(scene: Scene, actor: Figure, given: Values) -> Form:
    held = dict.fromkeys((*_sheet(actor).weapons, *(piece.name for piece in _sheet(actor).worn)))
    return (
        Pick("name", t("step-gear"), options=Option.for_terms(t, held)),
        recipient_field(each for each in scene.others(actor) if not each.build.is_creature),
    )


ACTIONS = (
    Action("take-weapon", t("take-weapon"), take_weapon, _weapon_form, provides=True),
    Action("wear", t("wear"), wear, _armour_form, provides=True),
    Action("drop-gear", t("drop-gear"), part_with, _parting_form),
)


def _is_natural(rules: HouseRules, name: str) -> bool:
    row = row_named(rules.weapons, name)
    return row is not None and row.style is Style.UNARMED


SPOILS = Spoils(
    experience=Grant("award", "points"),
    points=t("field-experience"),
    gear=(Grant("take-weapon", "weapon"), Grant("wear", "armour")),
    is_natural=_is_natural,
)
