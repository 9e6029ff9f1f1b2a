"""What a game provides. Nothing outside a game's folder knows more of it than this."""

import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from paravent.engine import belongings
from paravent.engine.actions import CHECK, Action, Offer, Timing
from paravent.engine.boards import Board
from paravent.engine.creation import NO_CREATION, Creation
from paravent.engine.effects import effect_actions, effect_offers
from paravent.engine.fight import Combat
from paravent.engine.forms import Form, Values, read_form, unknown_name
from paravent.engine.frozen import hashed_once
from paravent.engine.generators import Conversion, Generator
from paravent.engine.hints import allowed, field_hints
from paravent.engine.manoeuvres import AUTO, GANG_UP, Manoeuvres
from paravent.engine.play import Play
from paravent.engine.rolls import AnyCheck, Result
from paravent.engine.rule_index import SHARED_RULES, Rule
from paravent.engine.schema import Governs
from paravent.engine.status import Status
from paravent.engine.study import Study
from paravent.engine.summaries import ReferenceTable, Score, Stat
from paravent.engine.words import t
from paravent.engine.world import AnyCharacter, AnyWorld, Character, Id
from paravent.language import InvalidInputError, Messages, Text


@dataclass(frozen=True)
class BareChecks:
    """A check from plain numbers, with no sheet and no table."""

    form: Form
    build: Callable[..., AnyCheck]
    """Called as `build(rules, **values)`."""
    study: Study | None = None
    """Without one, the odds lab leaves the game out."""


@dataclass(frozen=True)
class SheetChecks:
    """A check from a character's sheet, with all that it changes there."""

    form: Callable[[AnyWorld, AnyCharacter | None, Values], Form]
    """With no character, the form that asks a whole group: its values must suit any sheet."""
    rule: Callable[..., tuple[AnyWorld, Result]]
    """Called as `rule(play, world, actor, **values)`."""
    favourites: Callable[[AnyWorld, AnyCharacter], Sequence[Offer]]
    """The four to six checks that this character is likeliest to want in one tap."""


@dataclass(frozen=True)
class Opposition:
    """How two checks are set against each other."""

    rule: str
    winner: Callable[[Any, Any], int | None]
    """The index of the winning result, or `None` when nobody wins."""
    values: Values
    """What the check's form is told beforehand, such as that there is no target."""


def _no_offers(world: AnyWorld, actor: AnyCharacter) -> Iterable[Offer]:
    return ()


def _time_changes_nothing(play: Play, world: AnyWorld, *_: object) -> AnyWorld:
    return world


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    id: str
    """The message of this name is the game's title, with the attributes `.pitch` and `.credit`."""
    messages: Messages
    folder: Path
    """Holds `templates/sheet.html`, and perhaps `static/` and `print/`."""
    ready_made: Path
    """A folder with the sheets of a demo table: `party/ID.toml` and `foes/ID.toml`."""
    demo_foes: tuple[str, ...] = ()
    """Those of a demo table. By default, the first three."""
    index: Callable[[], Iterable[Rule]]
    rules_type: type[Any]
    """A dataclass of options and of our own rulings' numbers, all with defaults."""
    sheet_types: tuple[type[Any], ...]
    """Dataclasses whose fields all have defaults. If several, a `kind` field tells them apart."""
    vitals_type: type[Any]
    """A dataclass whose defaults are a character who is fresh and unhurt."""
    bare_checks: BareChecks
    checks: SheetChecks
    opposition: Opposition
    status: Callable[[AnyWorld, AnyCharacter], Status]
    sheet_facts: Callable[[AnyWorld, AnyCharacter], object] = lambda world, character: None
    """What the sheet's template shows beyond the stored fields, so that no rule is written in a template."""
    other_actions: tuple[Action, ...] = ()
    offers: Callable[[AnyWorld, AnyCharacter], Iterable[Offer]] = _no_offers
    """Which of the other actions this character can take now."""
    combat: Combat = field(default_factory=Combat)
    pass_time: Callable[[Play, AnyWorld, AnyCharacter, int, bool], AnyWorld] = _time_changes_nothing
    """What so many seconds, of rest or not, do to a character. No dice and no questions: it is previewed."""
    under_new_rules: Callable[[Any, Any, AnyCharacter], AnyCharacter] = lambda old, new, character: character
    """A character once the house rules have changed from `old` to `new`, with its wounds carried over."""
    from_a_file: Callable[[Any, AnyCharacter], AnyCharacter] = lambda rules, character: character
    """A character under these rules, though its file may count wounds as other house rules do."""
    creation: Creation = NO_CREATION
    scores: Callable[[Any, Any], Iterable[Score]] = lambda rules, sheet: ()
    """The numbers of a sheet that can grow, and what pays for them."""
    generators: tuple[Generator, ...] = ()
    """The first makes an instant extra."""
    conversions: tuple[Conversion, ...] = ()
    reference: Callable[[Any], Iterable[ReferenceTable]] = lambda rules: ()
    """The tables that a GM looks up, under these house rules."""
    stat_block: Callable[[Any, AnyCharacter], Iterable[Stat]] = lambda rules, character: ()
    """All that it takes to run a character in a fight, in a few lines."""
    boards: Callable[[AnyWorld], Iterable[Board]] = lambda world: ()

    def __post_init__(self) -> None:
        for shape in (self.rules_type, *self.sheet_types, self.vitals_type, self.combat.stance_type):
            hashed_once(shape)

    @property
    def title(self) -> Text:
        return self.messages(self.id)

    @property
    def has_creation(self) -> bool:
        return self.creation is not NO_CREATION

    @property
    def has_forecasts(self) -> bool:
        """A bare turn tracker hurts nobody, so its fights have no end to foresee."""
        return bool(self.combat.moves)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        return {rule.id: rule for rule in (*self.index(), *SHARED_RULES)}

    @cached_property
    def actions(self) -> Mapping[str, Action]:
        check = Action(CHECK, t("action-check"), self._check, self.checks.form)
        shared = (*Manoeuvres(self.combat).actions(), *effect_actions(self.combat), *belongings.ACTIONS)
        return {action.id: action for action in (check, *self.combat.moves, *self.other_actions, *shared)}

    def all_offers(self, world: AnyWorld, actor: AnyCharacter) -> list[Offer]:
        """Everything on offer beside checks and the moves of a fight."""
        return [
            *self.offers(world, actor),
            *Manoeuvres(self.combat).offers(world, actor),
            *effect_offers(actor),
            *belongings.offers(actor),
        ]

    def moves(self, world: AnyWorld, actor: AnyCharacter) -> list[Offer]:
        """What a fighter can do now."""
        if not self.combat.stands(world, actor):
            return []
        if self.combat.may_act(world, actor):
            tactics = [AUTO, GANG_UP] if len(self.combat.foes_of(world, actor)) > 1 else [AUTO]
            return [*self.combat.offers(world, actor), *(tactics if self.combat.moves else [])]
        return [
            x for x in self.combat.offers(world, actor) if self.actions[x.action].timing is not Timing.TURN
        ]

    def own_or_common(self, name: str, /, **values: object) -> Text:
        """The game's message of this name, or the engine's where the game has no word of its own."""
        from paravent.language.catalogue import exists

        return self.messages(name, **values) if exists(self.messages(name)) else t(name, **values)

    def round_name(self, number: int) -> Text:
        return self.own_or_common("round-name", number=number) if number else t("before-first-round")

    def _check(self, play: Play, world: AnyWorld, actor: AnyCharacter, /, **values: Any) -> AnyWorld:
        return self.checks.rule(play, world, actor, **values)[0]

    def house_rules(self, options: Values) -> Any:
        if not options:
            return self.rules_type()
        from paravent.engine.codec import decode

        known = [each.name for each in fields(self.rules_type)]
        for name in options:
            if name not in known:
                raise InvalidInputError(unknown_name(str(name), known))
        return decode(self.rules_type, dict(options))

    def altered_rules(self, rules: object) -> set[str]:
        """The ids of the rules for which a table has values of its own."""
        hints, usual = field_hints(self.rules_type), self.rules_type()
        changed = (name for name in hints if getattr(rules, name) != getattr(usual, name))
        marks = (mark for name in changed for mark in allowed(hints[name]).marks)
        return {mark.rule for mark in marks if isinstance(mark, Governs)}

    def bare_check(self, values: Values, options: Values) -> AnyCheck:
        return self.bare_checks.build(self.house_rules(options), **read_form(self.bare_checks.form, values))

    def character(self, character_id: Id, sheet: Values, vitals: Values | None = None) -> AnyCharacter:
        from paravent.engine.codec import decode

        kinds = {getattr(shape, "kind", None): shape for shape in self.sheet_types}
        shape = kinds.get(str(sheet.get("kind")), self.sheet_types[0])
        decoded = decode(shape, sheet, "sheet"), decode(self.vitals_type, vitals or {}, "vitals")
        return Character(character_id, *decoded, self.combat.stance_type())

    @cached_property
    def party(self) -> Mapping[str, Values]:
        """The ready-made player characters by id, each with a `name` and a `sheet`."""
        return self._read_sheets("party")

    @cached_property
    def foes(self) -> Mapping[str, Values]:
        return self._read_sheets("foes")

    def _read_sheets(self, kind: str) -> Mapping[str, Values]:
        files = sorted((self.ready_made / kind).glob("[!.]*.toml"))
        return {file.stem: tomllib.loads(file.read_text(encoding="utf-8")) for file in files}
