"""Picking up, putting on, handing over and dropping weapons and armour."""

from paravent.engine import Action, Form, Id, Option, Pick, Picks, Play, Values, common
from paravent.games.simulacres.arms import damage_label
from paravent.games.simulacres.character import Character, Creature, Extra, FullSheet, World
from paravent.games.simulacres.equipment import COVERED_PARTS, Worn
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.rolling import require_conscious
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


def _sheet(character: Character) -> FullSheet | Extra:
    if isinstance(character.sheet, Creature):
        raise InvalidInputError(common("carries-nothing", who=character.who))
    return character.sheet


def take_weapon(play: Play, world: World, actor: Character, *, weapon: str) -> World:
    require_conscious(play, world.rules, actor)
    play.note("gear", "takes-weapon", who=actor, name=t.term(weapon))
    return world.put(actor.with_sheet(weapons=(*_sheet(actor).weapons, weapon)))


def wear(play: Play, world: World, actor: Character, *, armour: str, parts: tuple[str, ...]) -> World:
    """In place of any piece of the same kind."""
    require_conscious(play, world.rules, actor)
    if not parts:
        raise InvalidInputError(t("covers-nothing"))
    piece = Worn(armour, **{part: part in parts for part in COVERED_PARTS})
    others = (each for each in _sheet(actor).worn if fold(each.name) != fold(armour))
    play.note("gear", "puts-on", who=actor, name=t.term(armour))
    return world.put(actor.with_sheet(worn=(*others, piece)))


def part_with(play: Play, world: World, actor: Character, *, name: str, to: Id | None) -> World:
    require_conscious(play, world.rules, actor)
    sheet = _sheet(actor)
    field = "weapons" if name in sheet.weapons else "worn"
    names = sheet.weapons if name in sheet.weapons else [piece.name for piece in sheet.worn]
    kept = list(getattr(sheet, field))
    item = kept.pop(names.index(name))
    world = world.put(actor.with_sheet(**{field: tuple(kept)}))
    if to is None:
        play.note("gear", "drops-gear", who=actor, name=t.term(name))
        return world
    play.note("gear", "gives-gear", who=actor, name=t.term(name), to=world[to])
    return world.put(world[to].with_sheet(**{field: (*getattr(world[to].sheet, field), item)}))


def _weapon_form(world: World, actor: Character, given: Values) -> Form:
    return (Pick("weapon", t("weapon"), options=weapon_options(world.rules), rule="weapons"),)


def _armour_form(world: World, actor: Character, given: Values) -> Form:
    parts = tuple(Option(part, t(f"field-{part}")) for part in COVERED_PARTS)
    return (
        Pick("armour", t("field-armour"), options=armour_options(world.rules), rule="armour"),
        Picks("parts", t("covers"), options=parts, default=("torso",)),
    )


def _parting_form(world: World, actor: Character, given: Values) -> Form:
    held = dict.fromkeys((*_sheet(actor).weapons, *(piece.name for piece in _sheet(actor).worn)))
    others = (x for x in world.characters.values() if x.id != actor.id and not isinstance(x.sheet, Creature))
    return (
        Pick("name", t("step-gear"), options=tuple(Option(name, t.term(name)) for name in held)),
        Pick("to", common("give-to"), options=tuple(Option(x.id, x.who) for x in others), optional=True),
    )


ACTIONS = (
    Action("take-weapon", t("take-weapon"), take_weapon, _weapon_form, provides=True),
    Action("wear", t("wear"), wear, _armour_form, provides=True),
    Action("drop-gear", t("drop-gear"), part_with, _parting_form),
)
