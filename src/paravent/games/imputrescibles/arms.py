"""What a character carries and holds: drawing, ammunition and reloading."""

from dataclasses import replace

from paravent.engine import Play
from paravent.engine.fight.combat import acted
from paravent.engine.world.hashing import interned, remembered
from paravent.games.imputrescibles.character import Character, Fired, Sheet, Vitals, World
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.weapons import FISTS, Weapon
from paravent.games.imputrescibles.words import t
from paravent.language import Text, fold


@remembered
def fists(rules: HouseRules) -> Weapon:
    return rules.weapon(rules.bare_hands) or FISTS


@remembered
def named(rules: HouseRules, name: str) -> Weapon:
    return rules.weapon(name) or fists(rules)


def carried(rules: HouseRules, character: Character) -> tuple[Weapon, ...]:
    return on_sheet(rules, character.sheet)


@remembered
def on_sheet(rules: HouseRules, sheet: Sheet) -> tuple[Weapon, ...]:
    """The sheet's weapons that the table knows, each once."""
    rows = (rules.weapon(each.name) for each in sheet.weapons)
    return tuple(dict.fromkeys(row for row in rows if row and row != fists(rules)))


def in_hand(rules: HouseRules, character: Character) -> Weapon:
    return _in_hand(rules, character.sheet, character.stance.drawn)


@remembered
def _in_hand(rules: HouseRules, sheet: Sheet, drawn: str) -> Weapon:
    return next((each for each in on_sheet(rules, sheet) if each.name == drawn), fists(rules))


def shots_left(character: Character, weapon: Weapon) -> int:
    return _shots_left(character.vitals, weapon)


@remembered
def _shots_left(vitals: Vitals, weapon: Weapon) -> int:
    fired = sum(each.count for each in vitals.fired if fold(each.name) == fold(weapon.name))
    return max(weapon.shots - fired, 0)


def is_empty(character: Character, weapon: Weapon) -> bool:
    return weapon.is_firearm and not _shots_left(character.vitals, weapon)


def has_room(character: Character, weapon: Weapon) -> bool:
    return shots_left(character, weapon) < weapon.shots


def usable(rules: HouseRules, character: Character) -> Weapon:
    """What it can attack with at once."""
    weapon = in_hand(rules, character)
    return fists(rules) if is_empty(character, weapon) else weapon


def firearms(rules: HouseRules, character: Character) -> list[Weapon]:
    """The one in hand first."""
    guns = (each for each in carried(rules, character) if each.is_firearm)
    return sorted(guns, key=lambda each: each != in_hand(rules, character))


def loaded_firearm(rules: HouseRules, character: Character) -> Weapon | None:
    return next((each for each in firearms(rules, character) if shots_left(character, each)), None)


def summary(character: Character, weapon: Weapon) -> Text:
    if weapon.is_firearm:
        return t("firearm", weapon=weapon.label, damage=weapon.formula, left=shots_left(character, weapon))
    return t("melee-weapon", weapon=weapon.label, damage=weapon.formula)


def with_shots(character: Character, weapon: Weapon, left: int) -> Character:
    return character.having(vitals=_with_shots(character.vitals, weapon, left))


@remembered
def _with_shots(vitals: Vitals, weapon: Weapon, left: int) -> Vitals:
    fired = [each for each in vitals.fired if fold(each.name) != fold(weapon.name)]
    if left < weapon.shots:
        fired.append(Fired(weapon.name, weapon.shots - max(left, 0)))
    return interned(replace(vitals, fired=tuple(sorted(fired, key=lambda each: each.name))))


def having_fired(character: Character, weapon: Weapon) -> Character:
    return character.having(vitals=_one_shot_fewer(character.vitals, weapon))


@remembered
def _one_shot_fewer(vitals: Vitals, weapon: Weapon) -> Vitals:
    return _with_shots(vitals, weapon, _shots_left(vitals, weapon) - 1)


def is_under_way(world: World, character: Character) -> bool:
    """Whether this character's time is counted in actions."""
    return bool(world.round) and character.stance.side is not None


def draw(play: Play, world: World, actor: Character, *, weapon: str) -> World:
    return world.put(acted(_take_out(play, world, actor, weapon, "actions")))


def draw_early(play: Play, world: World, actor: Character, *, weapon: str) -> World:
    play.require(not is_under_way(world, actor), "actions", t("costs-an-action"))
    return world.put(_take_out(play, world, actor, weapon, "weapons"))


def _take_out(play: Play, world: World, actor: Character, name: str, rule: str) -> Character:
    weapon = named(world.rules, name)
    play.require(weapon.name != actor.stance.drawn, rule, "already-in-hand", weapon=weapon.label)
    play.note(
        rule, "stays-unarmed" if weapon == fists(world.rules) else "draws", who=actor, weapon=weapon.label
    )
    return actor.with_stance(drawn=weapon.name, reloading=0)


def reload(play: Play, world: World, actor: Character) -> World:
    weapon = in_hand(world.rules, actor)
    play.require(has_room(actor, weapon), "weapons", "nothing-to-reload")
    spent = actor.stance.reloading + 1
    if spent < weapon.reload_actions:
        play.note("actions", "still-reloading", who=actor, weapon=weapon.label)
        return world.put(acted(actor.with_stance(reloading=spent)))
    play.note("actions", "reloads", who=actor, weapon=weapon.label)
    return world.put(acted(with_shots(actor, weapon, weapon.shots).with_stance(reloading=0)))


def reload_all(play: Play, world: World, actor: Character) -> World:
    play.require(not is_under_way(world, actor), "actions", t("costs-an-action"))
    play.require(not actor.vitals.ride, "chase-fire", t("reloading-in-a-chase"))
    play.note("weapons", t("reloads-all", who=actor))
    return world.put(actor.with_vitals(fired=()))
