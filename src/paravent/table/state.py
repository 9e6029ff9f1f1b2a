"""Everything about a table that can be undone: the rules' world, and who is who in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from paravent.engine.codec import decode, encode
from paravent.engine.game import Game
from paravent.engine.schema import Line, Name
from paravent.engine.world import AnyCharacter, AnyWorld, Id, World
from paravent.language import fold
from paravent.table.changes import Document

Role = Literal["player", "foe"]


@dataclass(frozen=True)
class Profile:
    name: Name
    role: Role = "player"
    alias: Line = ""
    """When set, the only name that players learn."""
    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool = False
    """Whether it answers its own prompts."""
    removed: bool = False
    """Nobody is ever erased, so that a removal can be taken back at any time."""


@dataclass(frozen=True, eq=False)
class State:
    everyone: AnyWorld
    """The world with its removed characters."""
    profiles: Mapping[Id, Profile]

    @cached_property
    def world(self) -> AnyWorld:
        return self.everyone.without({id for id, profile in self.profiles.items() if profile.removed})

    @cached_property
    def hidden(self) -> frozenset[Id]:
        return frozenset(id for id, profile in self.profiles.items() if profile.hidden)

    def after(self, world: AnyWorld) -> "State":
        """This state once a rule has turned its `world` into another."""
        if world is self.world:
            return self
        characters = {**self.everyone.characters, **world.characters}
        return State(replace(world, characters=characters), self.profiles)

    def with_character(self, character: AnyCharacter, profile: Profile) -> "State":
        return State(self.everyone.put(character), {**self.profiles, character.id: profile})

    def named(self, name: str) -> Id | None:
        present = (id for id in self.world.characters if fold(self.profiles[id].name) == fold(name))
        return next(present, None)

    @cached_property
    def document(self) -> Document:
        characters = {
            id: {"profile": encode(self.profiles[id]), "sheet": encode(c.sheet), "vitals": encode(c.vitals)}
            for id, c in self.everyone.characters.items()
        }
        return {"rules": encode(self.everyone.rules), "characters": characters}

    @classmethod
    def read(cls, game: Game, document: Document) -> "State":
        stored = document["characters"]
        characters = {id: game.character(id, each["sheet"], each["vitals"]) for id, each in stored.items()}
        profiles = {id: decode(Profile, each["profile"], "profile") for id, each in stored.items()}
        return cls(World(decode(game.rules_type, document["rules"]), characters), profiles)

    @classmethod
    def empty(cls, game: Game) -> "State":
        return cls(World(game.rules_type()), {})
