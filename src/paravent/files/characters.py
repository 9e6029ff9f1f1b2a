"""A character as a TOML file."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from paravent.engine import Game, Values, common
from paravent.engine.actions.forms import read_form
from paravent.engine.sheets.codec import decode, encode
from paravent.engine.sheets.creation import Problem
from paravent.engine.sheets.generators import Conversion
from paravent.engine.sheets.hints import field_hints
from paravent.engine.sheets.schema import Line, Name
from paravent.engine.world.frozen import AnyCharacter, Morale
from paravent.files.defaults import differences
from paravent.files.documents import Document, write_document
from paravent.files.reader import Place, Reader
from paravent.files.words import t
from paravent.language import InvalidInputError, Text, fold
from paravent.table.profile import Profile, Role

_ID = "file"


@dataclass(frozen=True)
class Secrets:
    """How the GM runs a character at the table."""

    alias: Line = ""
    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool = False
    confirms_blows: bool = False
    morale: Morale = "fearless"

    @classmethod
    def of(cls, profile: Profile) -> "Secrets":
        return cls(**{name: getattr(profile, name) for name in field_hints(cls)})


@dataclass(frozen=True)
class CharacterFile:
    game: Game
    name: str
    character: AnyCharacter
    role: Role = "player"
    played: bool = False
    """It has advanced since its creation, whose budgets no longer apply."""
    doubts: tuple[Text, ...] = ()
    secrets: Secrets = Secrets()

    def objections(self, rules: Any) -> list[Problem]:
        is_new_hero = self.role == "player" and not self.played
        broken = self.game.creation.problems(rules, self.character.sheet) if is_new_hero else ()
        return [*(Problem(None, doubt) for doubt in self.doubts), *broken]

    def toml(self) -> str:
        sheet, vitals = self.character.sheet, self.character.vitals
        heading: dict[str, object] = {"name": self.name}
        heading |= {"role": self.role} if self.role != "player" else {}
        heading |= {"played": True} if self.played else {}
        heading |= differences(self.secrets, Secrets())
        tables = {"sheet": (type(sheet), encode(sheet))}
        if changed := differences(vitals, self.game.vitals_type()):
            tables["vitals"] = (type(vitals), changed)
        return write_document(self.game, heading, tables)

    def converted(self, game: Game, rules: Any, values: Values) -> "CharacterFile":
        """Fresh and unhurt. It was not made with the other game's budgets, so it counts as played."""
        conversion, sheet = find_conversion(game, self.game), self.character.sheet
        made = conversion.convert(rules, sheet, **read_form(conversion.form(rules, sheet), values))
        return replace(self, game=game, character=game.character(_ID, encode(made)), played=True, doubts=())


def find_conversion(game: Game, source: Game) -> Conversion:
    for conversion in game.conversions:
        if conversion.source == source.id:
            return conversion
    raise InvalidInputError(t("other-game", found=source.title, wanted=game.title))


def from_model(game: Game, model: Values, role: Role) -> CharacterFile:
    """A ready-made sheet, or one of a bestiary."""
    character = game.character(_ID, model["sheet"], model.get("vitals"))
    return CharacterFile(game, model["name"], character, role, model.get("played", False))


def read_character(document: Document, rules: Any) -> CharacterFile:
    if document.get("sheet") is None and document.get("name") is None:
        raise InvalidInputError(t("not-a-character" if document.get("library") is None else "is-a-library"))
    game, reader, top = document.game, Reader(document.game, rules), Place()
    parts = document.parts(reader, "name", "role", "played", *field_hints(Secrets), "sheet", "vitals")
    name = read_name(reader, parts.get("name"), top / "name")
    role: Role = reader.value(Role, parts.get("role", "player"), top / "role")
    played = reader.value(bool, parts.get("played", False), top / "played")
    secrets = reader.group(Secrets, [(x, parts[x]) for x in field_hints(Secrets) if x in parts], top)
    if isinstance(parts.get("sheet"), Mapping):
        sheet = reader.sheet(parts["sheet"].items(), top / "sheet")
    else:
        reader.refuse(top, t("no-table", name="sheet"))
    vitals = reader.value(game.vitals_type, parts.get("vitals", {}), top / "vitals")
    reader.finish()
    character = game.from_a_file(rules, game.character(_ID, sheet, vitals))
    role = role if isinstance(character.sheet, game.sheet_types[0]) else "foe"
    return CharacterFile(
        game, name, character, role, bool(played), tuple(reader.doubts), decode(Secrets, secrets)
    )


def read_name(reader: Reader, given: object, place: Place) -> str:
    if given is None or not fold(str(given)):
        reader.refuse(place, common("problem-missing"))
        return ""
    return str(reader.value(Name, given, place))
