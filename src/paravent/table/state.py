"""Everything about a table that can be undone: the rules' world, and who is who in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from paravent.engine.fight.headcount import Group
from paravent.engine.game import Game
from paravent.engine.places.layout import Layout
from paravent.engine.powers.rows import has_secret_traits
from paravent.engine.sheets.codec import decode, encode
from paravent.engine.sheets.discretion import as_it_seems, rows_known_from
from paravent.engine.sheets.schema import Name
from paravent.engine.world.frozen import AnyCharacter, Effect, Id, Use, World
from paravent.language import fold
from paravent.table.binder.story import Story
from paravent.table.differences.changes import Document
from paravent.table.named_checks import Pin, SavedCheck
from paravent.table.profile import Profile
from paravent.table.storage.house_rules import read_rules, written_rules


@dataclass(frozen=True)
class Model:
    """A foe of the GM's own, to be copied to the table."""

    name: Name
    sheet: dict[str, Any]


@dataclass(frozen=True, eq=False)
class State:
    everyone: World
    """The world with its removed characters."""
    profiles: Mapping[Id, Profile]
    encounters: Mapping[str, tuple[Group, ...]] = field(default_factory=dict)
    bestiary: Mapping[str, Model] = field(default_factory=dict)
    self_service: bool = True
    """Whether players may give their own characters money and gear."""
    checks: Mapping[str, SavedCheck] = field(default_factory=dict)
    """By folded name."""
    pins: Mapping[str, Pin] = field(default_factory=dict)
    grounds: Mapping[str, Layout] = field(default_factory=dict)
    """The places of each encounter that has some."""
    story: Story = field(default_factory=Story)
    borrowed: Mapping[str, str] = field(default_factory=dict)
    """The version of each foe and row that it last shared with the library, to tell who has changed it."""
    _last_written: dict[Id, tuple[AnyCharacter, Profile, Document]] = field(default_factory=dict, repr=False)
    """Shared with the states that follow from this one, where most characters are the same objects."""

    @cached_property
    def world(self) -> World:
        present = self.everyone.without(self.removed)
        foes = frozenset(id for id in present.characters if self.profiles[id].role == "foe")
        watched = frozenset(id for id in present.characters if self.profiles[id].confirms_blows)
        morale = {id: x for id in foes if (x := self.profiles[id].morale) != "fearless"}
        return replace(present, unseen=self.hidden, foes=foes, watched=watched, morale=morale)

    @cached_property
    def removed(self) -> Mapping[Id, Profile]:
        return {id: profile for id, profile in self.profiles.items() if profile.removed}

    @cached_property
    def hidden(self) -> frozenset[Id]:
        return frozenset(
            id for id, profile in self.profiles.items() if profile.hidden and not profile.removed
        )

    @cached_property
    def seeming(self) -> "State":
        """As it would be without the effects and the powers that are the GM's secret."""
        rules, present = self.world.rules, self.world.characters.values()
        bare = [seen for each in present if (seen := as_it_seems(rules, each)) is not each]
        if self.everyone.is_seeming or not (bare or has_secret_traits(rules)):
            return self
        return replace(self, everyone=replace(self.everyone.put(*bare), is_seeming=True), _last_written={})

    @cached_property
    def met(self) -> Mapping[str, tuple[Any, ...]]:
        """By list, the powers and conditions that players know from their own characters."""
        world, profiles = self.world, self.profiles
        party = (x for id, x in world.characters.items() if id not in world.foes | world.unseen)
        return rows_known_from(world.rules, (x for x in party if not profiles[x.id].unapproved))

    @cached_property
    def _known(self) -> dict[Id | None, World]:
        return {}

    def known_to(self, character_id: Id | None) -> World:
        """The world as that character's player may know it: all that they can name, or be offered."""
        # Players whose own characters are no secret all know the same world, and so share one copy.
        own = character_id if character_id in self.hidden or character_id in self._secretive else None
        if own not in self._known:
            world = self.seeming.world.without(self.hidden - {own})
            self._known[own] = replace(world, sealed=self._secretive.intersection(world.characters) - {own})
        return self._known[own]

    @cached_property
    def _secretive(self) -> frozenset[Id]:
        world = self.seeming.world
        return frozenset(x for x in world.characters if x in world.foes or self.profiles[x].numbers_hidden)

    def after(self, world: World) -> "State":
        """This state once a rule has turned its `world` into another."""
        if world is self.world:
            return self
        characters = {**self.everyone.characters, **world.characters}
        return replace(
            self, everyone=World(world.rules, characters, world.round, world.clock, layout=world.layout)
        )

    def with_character(self, character: AnyCharacter, profile: Profile) -> "State":
        profiles = {**self.profiles, character.id: profile}
        return replace(self, everyone=self.everyone.put(character), profiles=profiles)

    def time_until_a_reminder(self, at_most: int) -> int:
        now = self.everyone.clock
        return next((each.at - now for each in self.story.due(now, now + at_most)), at_most)

    def named(self, name: str) -> Id | None:
        present = (id for id in self.world.characters if fold(self.profiles[id].name) == fold(name))
        return next(present, None)

    @cached_property
    def document(self) -> Document:
        world = self.everyone
        return {
            "rules": written_rules(world.rules),
            "round": world.round,
            "clock": world.clock,
            "layout": encode(world.layout),
            "self_service": self.self_service,
            "characters": {id: self._document_of(each) for id, each in world.characters.items()},
            "encounters": {name: list(map(encode, groups)) for name, groups in self.encounters.items()},
            "grounds": {name: encode(layout) for name, layout in self.grounds.items()},
            "story": self.story.document,
            "bestiary": {id: encode(model) for id, model in self.bestiary.items()},
            "checks": {key: encode(check) for key, check in self.checks.items()},
            "pins": {id: encode(pin) for id, pin in self.pins.items()},
            "borrowed": self.borrowed,
        }

    def _document_of(self, character: AnyCharacter) -> Document:
        profile, last = self.profiles[character.id], self._last_written.get(character.id)
        if last is None or last[0] is not character or last[1] is not profile:
            last = self._last_written[character.id] = (
                character,
                profile,
                _written(character, profile),
            )
        return last[2]

    @classmethod
    def read(cls, game: Game, document: Document) -> "State":
        return cls.empty(game).reread(game, document)

    def reread(self, game: Game, document: Document) -> "State":
        """A document made from this state's. Only the characters that it has changed are read again."""
        characters, profiles = {}, {}
        for id, written in document["characters"].items():
            last = self._last_written.get(id)
            if last and last[2] is written:
                characters[id], profiles[id], _ = last
            else:
                characters[id] = read_character(game, id, written)
                profiles[id] = decode(Profile, written["profile"], "profile")
        return State(
            World(
                read_rules(game, document["rules"]),
                characters,
                document["round"],
                document["clock"],
                layout=decode(Layout, document.get("layout", {}), "layout"),
            ),
            profiles,
            decode(dict[str, tuple[Group, ...]], document["encounters"], "encounters"),
            decode(dict[str, Model], document["bestiary"], "bestiary"),
            decode(bool, document.get("self_service", True), "self_service"),
            decode(dict[str, SavedCheck], document.get("checks", {}), "checks"),
            decode(dict[str, Pin], document.get("pins", {}), "pins"),
            decode(dict[str, Layout], document.get("grounds", {}), "grounds"),
            self.story
            if (story := document.get("story", {})) is self.story.document
            else decode(Story, story, "story"),
            decode(dict[str, str], document.get("borrowed", {}), "borrowed"),
            dict(self._last_written),
        )

    @classmethod
    def empty(cls, game: Game) -> "State":
        return cls(World(game.rules_type()), {})


def _written(character: AnyCharacter, profile: Profile) -> Document:
    return {
        "profile": encode(profile),
        "sheet": encode(character.sheet),
        "vitals": encode(character.vitals),
        "stance": encode(character.stance),
        "effects": list(map(encode, character.effects)),
        "uses": list(map(encode, character.uses)),
        "place": character.place,
    }


def read_character(game: Game, character_id: Id, written: Document) -> AnyCharacter:
    return replace(
        game.character(character_id, written["sheet"], written["vitals"]),
        stance=decode(game.stance_type, written["stance"], "stance"),
        effects=decode(tuple[Effect, ...], written["effects"], "effects"),
        uses=decode(tuple[Use, ...], written.get("uses", ()), "uses"),
        place=decode(str, written.get("place", ""), "place"),
    )
