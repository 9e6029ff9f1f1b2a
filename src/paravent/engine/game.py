"""What a game provides. Nothing outside a game's folder knows more of it than this."""

import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from paravent.engine.actions import belongings, effects
from paravent.engine.actions.action import CHECK, Action, Offer, Timing
from paravent.engine.actions.boards import Board
from paravent.engine.actions.forms import Form, Values, read_form, unknown_name
from paravent.engine.actions.improvising import IMPROVISE, improvise_action
from paravent.engine.actions.spoils import Spoils
from paravent.engine.fight.combat import Combat
from paravent.engine.fight.manoeuvres import AUTO, GANG_UP, PASS, Manoeuvres
from paravent.engine.places.moving import GO, place_actions
from paravent.engine.play.play import Play
from paravent.engine.powers.action import POWER, power_action
from paravent.engine.powers.casting import Casting
from paravent.engine.powers.proofreading import faults_in
from paravent.engine.powers.rows import Powered
from paravent.engine.rolls.roll import AnyCheck, Outcome, Result
from paravent.engine.rolls.study import Study
from paravent.engine.rule_index import RULES_OF_POWERS, SHARED_RULES, Rule
from paravent.engine.sheets.creation import NO_CREATION, Creation
from paravent.engine.sheets.generators import Conversion, Generator
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.legends import Legend
from paravent.engine.sheets.notations import Implication, Notation
from paravent.engine.sheets.schema import Governs
from paravent.engine.sheets.summaries import ReferenceTable, Score, Stat
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import AnyCharacter, Character, Id, Stance, World
from paravent.engine.world.hashing import hash_once
from paravent.engine.world.scene import AnyScene, Scene
from paravent.engine.world.status import Status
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

    form: Callable[[AnyScene, Any, Values], Form]
    """With no character, the form that asks a whole group: its values must suit any sheet."""
    rule: Callable[..., tuple[AnyScene, Result]]
    """Called as `rule(play, scene, actor, **values)`, and gives the scene back with the result."""
    favourites: Callable[[AnyScene, Any], Sequence[Offer]]
    """The four to six checks that this character is likeliest to want in one tap."""
    are_solitary: bool = False
    """Whether, outside a fight, no favourite depends on another character. Pages then work out fewer."""


@dataclass(frozen=True)
class Opposition:
    """How two checks are set against each other."""

    rule: str
    winner: Callable[[Any, Any], int | None]
    """The index of the winning result, or `None` when nobody wins."""
    values: Values
    """What the check's form is told beforehand, such as that there is no target."""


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
    demo_options: Values = field(default_factory=dict)
    demo_sheets: Mapping[str, Values] = field(default_factory=dict)
    """By ready-made id, the fields that differ on a demo table, to show what those options bring."""
    index: Callable[[], Iterable[Rule]]
    rules_type: type[Any]
    """A dataclass of options and of our own rulings' numbers, all with defaults."""
    sheet_types: tuple[type[Any], ...]
    """Dataclasses whose fields all have defaults. If several, a `kind` field tells them apart."""
    vitals_type: type[Any]
    """A dataclass whose defaults are a character who is fresh and unhurt."""
    stance_type: type[Stance] = Stance
    fighter_type: type[Fighter] = Fighter
    """The working copy that its rules change."""
    bare_checks: BareChecks
    checks: SheetChecks
    opposition: Opposition
    status: Callable[[AnyScene, Any], Status]
    sheet_facts: Callable[[AnyScene, Any], object] = lambda scene, fighter: None
    """What the sheet's template shows beyond the stored fields, so that no rule is written in a template."""
    calling: str = ""
    """The field of a hero's sheet that says in a few words who they are, for a player who picks one."""
    combat: Combat[Any] = field(default_factory=Combat)
    casting: Casting[Any] = field(default_factory=Casting)
    """How it plays powers, if its house rules are `Powered`."""
    fight_actions: tuple[Action, ...] = ()
    """Their offers are a standing fighter's main buttons, the likeliest first."""
    idle_offers: tuple[Offer, ...] = ()
    """Waiting and passing, under the game's own words. They follow the buttons of the same priority."""
    other_actions: tuple[Action, ...] = ()
    spoils: Spoils = field(default_factory=Spoils)
    pass_time: Callable[[Play, AnyScene, Any, int, bool], object] = lambda *_: None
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
    columns: tuple[Notation | Implication, ...] = ()
    """How its book writes its lists. The message `also-called-NAME` gives a column's other headings."""
    reference: Callable[[Any], Iterable[ReferenceTable]] = lambda rules: ()
    """The tables that a GM looks up, under these house rules."""
    stat_block: Callable[[Any], Iterable[Stat]] = lambda fighter: ()
    """All that it takes to run a character in a fight, in a few lines."""
    legend: Legend | None = None
    """How its stat blocks are read. By default, each number of a sheet follows its field's name."""
    boards: Callable[[AnyScene], Iterable[Board]] = lambda scene: ()

    def __post_init__(self) -> None:
        for shape in (self.rules_type, *self.sheet_types):
            hash_once(shape)

    @property
    def title(self) -> Text:
        return self.messages(self.id)

    @property
    def has_creation(self) -> bool:
        return self.creation is not NO_CREATION

    @property
    def has_forecasts(self) -> bool:
        """A bare turn tracker hurts nobody, so its fights have no end to foresee."""
        return bool(self.fight_actions)

    @property
    def has_powers(self) -> bool:
        return issubclass(self.rules_type, Powered)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        shared = (*SHARED_RULES, *(RULES_OF_POWERS if self.has_powers else ()))
        return {rule.id: rule for rule in (*self.index(), *shared)}

    @cached_property
    def actions(self) -> Mapping[str, Action]:
        check = Action(CHECK, t("action-check"), self.checks.rule, self.checks.form)
        powers = [power_action(self.combat.simultaneous)] if self.has_powers else []
        moves = (*powers, improvise_action(self.combat.simultaneous), *Manoeuvres(self.combat).actions())
        shared = (*moves, *place_actions(self.combat.simultaneous), *effects.ACTIONS, *belongings.ACTIONS)
        return {action.id: action for action in (check, *self.fight_actions, *self.other_actions, *shared)}

    def all_offers(self, scene: AnyScene, actor: Fighter) -> list[Offer]:
        """Everything on offer beside checks and the main buttons of a fight."""
        own = {PASS.action, *(action.id for action in self._moves_of(actor))}
        offers = self._offers(scene, actor, self.actions.values())
        return [offer for offer in offers if offer.folded or offer.action not in own]

    def moves(self, scene: AnyScene, actor: Fighter) -> list[Offer]:
        """What a fighter can do now."""
        if not actor.stands:
            return []
        moves = [offer for offer in self._offers(scene, actor, self._moves_of(actor)) if not offer.folded]
        if self.fight_actions and self.combat.may_act(scene, actor):
            moves = sorted((*moves, *self.idle_offers), key=lambda offer: -offer.priority)
            moves += [IMPROVISE, AUTO, *([GANG_UP] if len(scene.foes_of(actor)) > 1 else [])]
        return moves

    def _moves_of(self, actor: Fighter) -> list[Action]:
        shared = (POWER, GO) if actor.is_in_the_fight else ()
        return [*self.fight_actions, *(self.actions[id] for id in shared if id in self.actions)]

    def _offers(self, scene: AnyScene, actor: Fighter, actions: Iterable[Action]) -> list[Offer]:
        is_time = {
            Timing.ANY: True,
            Timing.FIGHT: actor.is_in_the_fight,
            Timing.TURN: self.combat.may_act(scene, actor),
        }
        offers = (
            offer
            for action in actions
            if is_time[action.timing.of(actor)]
            for offer in action.offers(scene, actor)
        )
        return sorted(offers, key=lambda offer: -offer.priority)

    def thaw(self, world: World) -> AnyScene:
        """A working copy, for a rule to change."""
        return Scene(world, self)

    def reading(self, world: World) -> AnyScene:
        """One copy for all who only read `world`: forms, offers and statuses."""
        kept: dict[str, AnyScene] = vars(world)
        return kept.get("_reading") or kept.setdefault("_reading", self.thaw(world))

    def changed(self, world: World, change: Callable[[AnyScene], object]) -> World:
        scene = self.thaw(world)
        change(scene)
        return scene.frozen()

    def status_of(self, world: World, character_id: Id) -> Status:
        scene = self.reading(world)
        return self.status(scene, scene[character_id])

    def margin_words(self, margin: int, outcome: Outcome) -> Text:
        """As its book writes it, such as "ME 4". The outcome says which kind a margin of 0 is."""
        kind = "success" if margin > 0 or (margin == 0 and outcome.succeeded) else "failure"
        return self.own_or_common(f"margin-of-{kind}", margin=margin, size=abs(margin))

    def own_or_common(self, name: str, /, **values: object) -> Text:
        """The game's message of this name, or the engine's where the game has no word of its own."""
        from paravent.language.catalogue import exists

        return self.messages(name, **values) if exists(self.messages(name)) else t(name, **values)

    def round_name(self, number: int) -> Text:
        return self.own_or_common("round-name", number=number) if number else t("before-first-round")

    def house_rules(self, options: Values) -> Any:
        if not options:
            return self.rules_type()
        from paravent.engine.sheets.codec import decode

        known = [each.name for each in fields(self.rules_type)]
        for name in options:
            if name not in known:
                raise InvalidInputError(unknown_name(str(name), known))
        return self.proofread(decode(self.rules_type, dict(options)))

    def proofread(self, rules: Any) -> Any:
        """These house rules, if all their conditions and powers can be played."""
        from paravent.engine.sheets.codec import InvalidDataError

        if faults := faults_in(self, rules):
            raise InvalidDataError(faults)
        return rules

    def altered_rules(self, rules: object) -> set[str]:
        """The ids of the rules for which a table has values of its own."""
        hints, usual = field_hints(self.rules_type), self.rules_type()
        changed = (name for name in hints if getattr(rules, name) != getattr(usual, name))
        marks = (mark for name in changed for mark in allowed(hints[name]).marks)
        return {mark.rule for mark in marks if isinstance(mark, Governs)}

    def bare_check(self, values: Values, options: Values) -> AnyCheck:
        return self.bare_checks.build(self.house_rules(options), **read_form(self.bare_checks.form, values))

    def character(self, character_id: Id, sheet: Values, vitals: Values | None = None) -> AnyCharacter:
        from paravent.engine.sheets.codec import decode

        kinds = {getattr(shape, "kind", None): shape for shape in self.sheet_types}
        shape = kinds.get(str(sheet.get("kind")), self.sheet_types[0])
        decoded = decode(shape, sheet, "sheet"), decode(self.vitals_type, vitals or {}, "vitals")
        return Character(character_id, *decoded, self.stance_type())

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
