"""What one seat knows of each character, and how a message reads to it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from paravent.engine import Fighter, Id, Open
from paravent.engine.world.frozen import ShownTo
from paravent.language import Language, Secret, Text, Who
from paravent.language.catalogue import exists
from paravent.table.errors import ForbiddenError
from paravent.table.naming import name_for_players
from paravent.table.records import Card
from paravent.table.seats import Seat
from paravent.table.sight.sentences import sentence
from paravent.table.table import Table
from paravent.table.words import t


class _Unknown(str):
    """Tells a number that was veiled from a question mark that someone typed."""


UNKNOWN = _Unknown("?")


@dataclass(frozen=True)
class Reader:
    table: Table
    seat: Seat
    language: Language
    card: Card | None = None
    """The card being read, whose own secrets then count too."""

    def of(self, card: Card) -> "Reader":
        return replace(self, card=card)

    def require_gm(self) -> None:
        if not self.seat.is_gm:
            raise ForbiddenError(t("gm-only"))

    def owns(self, character_id: Id | None) -> bool:
        return self.seat.is_gm or (character_id is not None and character_id == self.seat.character)

    def is_among(self, circle: ShownTo, *bearers: Id | None) -> bool:
        return (
            self.seat.is_gm or circle == "everyone" or (circle == "bearer" and any(map(self.owns, bearers)))
        )

    def knows_of(self, character_id: Id | None) -> bool:
        """Whether it may know that this character exists."""
        if character_id is None or self.owns(character_id):
            return True
        was_unseen = self.card is None or character_id in self.card.unseen
        profile = self.table.state.profiles.get(character_id)
        return not (was_unseen and (profile is None or profile.hidden))

    def knows_numbers(self, character_ids: Iterable[Id | None]) -> bool:
        profiles = self.table.state.profiles
        return all(
            id is None
            or self.owns(id)
            or (self.knows_of(id) and id in profiles and not profiles[id].numbers_hidden)
            for id in character_ids
        )

    def knows_state(self, character_id: Id) -> bool:
        """Whether it may know a character's gauges and intentions, and not just its health as a word."""
        profile = self.table.state.profiles.get(character_id)
        is_open = profile is not None and profile.role == "player" and not profile.numbers_hidden
        return self.owns(character_id) or is_open

    def knows_target(self, *character_ids: Id | None) -> bool:
        """Whether it may know the target, margin and chance of a check between these characters."""
        is_hidden = self.card is not None and self.card.hidden_target and not self.seat.is_gm
        return not is_hidden and self.knows_numbers(character_ids)

    def name(self, character_id: Id) -> str:
        profile = self.table.state.profiles.get(character_id)
        if profile is None or not self.knows_of(character_id):
            return t("someone").render(self.language)
        if self.owns(character_id):
            return profile.name
        return name_for_players(self.table.game, self.table.state, character_id)

    def say(self, text: Text) -> str:
        return sentence(self.veil(text), self.language)

    def say_optional(self, text: Text | None) -> str | None:
        return self.say(text) if text else None

    def veil(self, text: Text) -> Text:
        """`text` with the names that this seat knows, and without the numbers that it does not."""
        if not text.values:
            return text
        values = {name: self._veil(value) for name, value in text.values.items()}
        if _lacks_a_number(tuple(values.values())) and exists(
            veiled := Text(f"{text.id}.veiled", values), self.language
        ):
            return veiled
        return Text(text.id, values)

    def _veil(self, value: object) -> Any:
        match value:
            case Who() | Fighter():
                return self.name(value.id)
            case Open():
                return value.value
            case Secret(number, keepers):
                return number if self.knows_target(*keepers) else UNKNOWN
            case Text():
                return self.veil(value)
            case tuple() | list():
                # Someone unknown is left out of a list, where even a placeholder would count them.
                known = (x for x in value if not isinstance(x, Who | Fighter) or self.knows_of(x.id))
                return tuple(map(self._veil, known))
        return value


def _lacks_a_number(value: object) -> bool:
    if isinstance(value, Text):
        return not value.id.endswith(".veiled") and _lacks_a_number(tuple(value.values.values()))
    return any(map(_lacks_a_number, value)) if isinstance(value, tuple) else value is UNKNOWN
