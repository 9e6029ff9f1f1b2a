"""Leaving the rest of a character to chance."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from paravent.engine import Creation, Values, read_data, row_named, share_out
from paravent.games.simulacres.creation.catalogue import Metier
from paravent.games.simulacres.creation.choices import PURCHASES, build
from paravent.games.simulacres.creation.legality import (
    ADVENTURE_POINTS,
    OTHER_METIER_TALENTS,
    Share,
    adventure_budget,
    problems,
    shares,
)
from paravent.games.simulacres.creation.magic import schools_by_chance, spell_lists, spell_wishes
from paravent.games.simulacres.creation.steps import steps, usual_scores
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.talents import HOBBIES, by_name, rank
from paravent.games.simulacres.words import FOLDER
from paravent.language import fold

ItemT = TypeVar("ItemT")

NAMES = tuple(read_data(FOLDER, "names")["names"])


def surprise(random: Random, rules: HouseRules, chosen: Values) -> Values:
    values = dict(chosen)
    # An invented métier borrows what it lacks from any other.
    metier = row_named(rules.metiers, values.get("metier", "")) or random.choice(rules.offered(rules.metiers))
    values.setdefault("metier", metier.name)
    values |= _metier_talents(random, rules, metier, values)
    if rules.has_magic:
        values["schools"] = schools_by_chance(random, rules, chosen)
    for share in shares(rules):
        points = share.points - (len(values["schools"]) if share.has_schools else 0)
        values |= _scores(random, replace(share, points=points), metier, chosen)
    weapons, armours = rules.offered(rules.weapons), rules.offered(rules.armours)
    arsenal = (row_named(weapons, metier.weapon), *_shuffled(random, weapons))
    values.setdefault("weapons", tuple(weapon.name for weapon in arsenal if weapon)[:1])
    if "weapons" not in chosen and armours and random.random() < 1 / 2:
        values.setdefault("armour", min(armours, key=lambda kind: kind.protection).name)
    return _with_points_spent(random, rules, values)


def _shuffled(random: Random, items: Iterable[ItemT]) -> list[ItemT]:
    listed = list(items)
    return random.sample(listed, len(listed))


def _metier_talents(random: Random, rules: HouseRules, metier: Metier, values: Values) -> Values:
    main = values.get("main_talent", metier.talent)
    spare = _shuffled(random, (talent.name for talent in rules.offered(rules.talents)))
    wished = {fold(x): x for x in (*values.get("metier_talents", ()), *metier.others, metier.talent, *spare)}
    others = [name for key, name in wished.items() if key != fold(main)]
    return {"main_talent": main, "metier_talents": tuple(others[:OTHER_METIER_TALENTS])}


def _scores(random: Random, share: Share, metier: Metier, chosen: Values) -> Values:
    usual = usual_scores(share)
    kept = {name: chosen[name] for name in usual if name in chosen}
    if kept and sum((usual | kept).values()) == share.points:
        return usual | kept
    forte = {x.value: share.span[-1] for x in (metier.component, metier.domain)}
    return share_out(random, share.points, dict.fromkeys(usual, share.span), kept or forte)


def _with_points_spent(random: Random, rules: HouseRules, chosen: Values) -> Values:
    """Goes down a list of wishes, the player's first, and takes each that the points left can pay for."""
    lists = (*spell_lists(rules), *PURCHASES, "hobbies")
    values: dict[str, Any] = {**chosen, **dict.fromkeys(lists, ())}

    def spent(values: Values) -> int:
        return adventure_budget(rules, build(rules, values)).spent

    for typed in ("own_talents", "own_hobbies"):
        if spent(values) > ADVENTURE_POINTS:
            values.pop(typed, None)
    so_far = spent(values)
    own = [(field, name) for field in lists for name in chosen.get(field, ())]
    for field, name in (*own, *_wishes(random, rules, chosen)):
        if so_far == ADVENTURE_POINTS and (field, name) not in own:
            break
        tried = {**values, field: tuple(dict.fromkeys((*values[field], name)))}
        # The player's own choice stays, even where the métier turns out to give it for nothing.
        if (total := spent(tried)) <= ADVENTURE_POINTS and (total > so_far or (field, name) in own):
            values, so_far = tried, total
    return values


def _wishes(random: Random, rules: HouseRules, values: Values) -> list[tuple[str, str]]:
    """A hobby and the use of one's weapons, then whole talents, then cheap ones to use up the change."""
    wielded = {fold(row.talent) for name in values["weapons"] if (row := row_named(rules.weapons, name))}
    talents = _shuffled(random, by_name(rules.offered(rules.talents)).items())
    talents.sort(key=lambda pair: pair[0] not in wielded)
    first, *hobbies = (("hobbies", name) for name in _shuffled(random, HOBBIES))
    purchases = (
        (field, talent.name)
        for field, level in PURCHASES.items()
        for _, talent in talents
        if rank(talent.level) < level
    )
    return [*spell_wishes(rules, values.get("schools", ())), first, *purchases, *hobbies]


CREATION = Creation(steps=steps, build=build, problems=problems, surprise=surprise, names=NAMES)
