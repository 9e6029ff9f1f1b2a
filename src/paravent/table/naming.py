"""Numbers namesakes: once for the GM, and once for the players, who count only those whom they have seen."""

import re
from collections.abc import Container
from dataclasses import replace
from itertools import count

from paravent.engine import Game, Id
from paravent.language import LANGUAGES, fold
from paravent.table.profile import Profile
from paravent.table.state import State

_NUMBERED = re.compile(r"(?P<stem>.+) (?P<number>[1-9][0-9]{0,3})")
_LONGEST_STEM = 74


def names_in_sight(state: State, but: Id | None = None) -> set[str]:
    """Folded, as the players know them."""
    return {fold(x.public_name) for id, x in state.profiles.items() if x.is_in_sight and id != but}


def christened(state: State, wanted: Profile, numbered: bool, alias_numbered: bool) -> tuple[State, Profile]:
    """A newcomer's profile, with names that nobody else has. The two flags ask for a number in any case."""
    seen = names_in_sight(state)
    if wanted.role == "player" and wanted.is_in_sight and not wanted.alias:
        # Its player reads its true name, so it is the secret namesake who takes another.
        name = _free_name(wanted.name, seen, numbered)
        return _having_freed(state, name), replace(wanted, name=name)
    present = [each for each in state.profiles.values() if not each.removed]
    profile = replace(
        wanted,
        name=_free_name(wanted.name, {fold(each.name) for each in present}, numbered),
        alias=wanted.alias
        and _free_name(wanted.alias, {fold(each.alias or each.name) for each in present}, alias_numbered),
    )
    if not profile.is_in_sight:
        return state, profile
    public = _free_name(wanted.alias or wanted.name, seen, alias_numbered if wanted.alias else numbered)
    return state, _known_as(profile, public)


def introduced(game: Game, before: State, after: State) -> State:
    """`after`, where whoever was just shown, unmasked or brought back has a number of the players' own."""
    # Newcomers were named as they came.
    if after.profiles is before.profiles or len(after.profiles) != len(before.profiles):
        return after
    for id, now in after.profiles.items():
        was = before.profiles[id]
        if was is not now and (settled := _settled(game, after, id, was, now)) != now:
            after = replace(after, profiles={**after.profiles, id: settled})
    return after


def name_for_players(game: Game, state: State, id: Id) -> str:
    """Someone never seen goes without its number, as when the GM reveals one of its rolls."""
    profile = state.profiles[id]
    if profile.hidden and not profile.known_as:
        return _unnumbered(game, state, id, profile.public_name)
    return profile.public_name


def _settled(game: Game, state: State, id: Id, was: Profile, now: Profile) -> Profile:
    if not now.is_in_sight:
        return replace(now, known_as=was.public_name) if was.is_in_sight else now
    wanted = now.alias or now.name
    if not was.is_in_sight:
        is_as_last_seen = fold(stem(was.known_as)) == fold(stem(wanted))
        wanted = was.known_as if is_as_last_seen else _unnumbered(game, state, id, wanted)
    elif wanted == (was.alias or was.name):
        return now
    elif now.alias:
        return replace(now, known_as="")
    elif now.name == was.name:
        wanted = _unnumbered(game, state, id, wanted)
    return _known_as(now, _free_name(wanted, names_in_sight(state, but=id)))


def _unnumbered(game: Game, state: State, id: Id, name: str) -> str:
    """`name` without the number that tells it from its kind. That of a lone "Agent 47" is no such number."""
    match = _NUMBERED.fullmatch(name)
    if match is None or fold(name) in state.bestiary:
        return name
    others = (each for other, each in state.profiles.items() if other != id)
    kinds = [
        *(stem(word) for each in others for word in (each.name, each.alias)),
        *(game.messages.term(model["name"]).render(x) for model in game.foes.values() for x in LANGUAGES),
        *state.bestiary,
    ]
    return match["stem"] if fold(match["stem"]) in map(fold, kinds) else name


def _having_freed(state: State, name: str) -> State:
    holder = state.named(name)
    if holder is None:
        return state
    profile = state.profiles[holder]
    renamed = replace(profile, name=_free_name(profile.name, {fold(x.name) for x in state.profiles.values()}))
    if profile.is_in_sight:
        renamed = _known_as(renamed, profile.public_name)
    return replace(state, profiles={**state.profiles, holder: renamed})


def _free_name(name: str, taken: Container[str], numbered: bool = False) -> str:
    """One that ends in a number counts on from it: "Pillard 1" is followed by "Pillard 2"."""
    if match := _NUMBERED.fullmatch(name):
        if fold(name) not in taken:
            return name
        first = int(match["number"])
    elif fold(name) in taken:
        first = 2
    elif numbered or f"{fold(name)} 1" in taken:
        first = 1
    else:
        return name
    candidates = (f"{stem(name)[:_LONGEST_STEM].rstrip()} {number}" for number in count(first))
    return next(candidate for candidate in candidates if fold(candidate) not in taken)


def stem(name: str) -> str:
    match = _NUMBERED.fullmatch(name)
    return match["stem"] if match else name


def _known_as(profile: Profile, name: str) -> Profile:
    return replace(profile, known_as="" if name == (profile.alias or profile.name) else name)
