"""What changes a library, beside the commands that it shares with the tables."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from paravent.engine import Game, Values, common
from paravent.engine.sheets.codec import InvalidDataError, decode, encode
from paravent.engine.sheets.proofreading import proofread, typed_character
from paravent.engine.sheets.schema import MOST_LISTED
from paravent.language import InvalidInputError, Text, fold
from paravent.table.commands.bestiary import NamedSheet, SetBestiaryCommand, first_few, set_bestiary
from paravent.table.commands.context import Context
from paravent.table.commands.creating import CreateCharacterCommand
from paravent.table.commands.house.house_rules import SetRulesCommand, revise_rules
from paravent.table.commands.house.lists import as_listed
from paravent.table.commands.library.borrowing import Handler, NamesByList
from paravent.table.commands.shapes import BaseCommand, Reference, RuleCommand, Shape, Visibility
from paravent.table.commands.shapes import Values as SentValues
from paravent.table.differences.labels import card_lines
from paravent.table.errors import ConflictError, NotFoundError
from paravent.table.library.copying import Parcel, require_room
from paravent.table.library.lending import Lending, as_a_note
from paravent.table.library.stock import FOES, Key, Stock, lists_of, renames_between, require_lists
from paravent.table.naming import stem
from paravent.table.records import Entry
from paravent.table.state import Model, State
from paravent.table.table import Step
from paravent.table.words import t

_PARTS = {"rules", "bestiary", "borrowed"}
RowsByList = dict[Reference, Annotated[list[SentValues], Field(max_length=MOST_LISTED)]]


class StockCommand(BaseCommand):
    """For a library alone."""

    type: Literal["stock"]
    add: RowsByList = Field(default_factory=dict)
    """By list. Under `foes`, each has a `name` and a `sheet`."""
    overwrite: bool = True
    """Whether they take the place of the library's own namesakes."""
    remove: NamesByList = Field(default_factory=dict)
    """A row of the game's own goes back to what the game says."""


class Keeping(Shape):
    table: Reference
    names: NamesByList = Field(default_factory=dict)
    """By list, what that table has."""
    character: Reference | None = None
    """One of its characters, to keep as a foe."""
    overwrite: bool = False
    """Even over a version that the table has not seen."""


class KeepCommand(BaseCommand, Keeping):
    """For a library alone."""

    type: Literal["keep"]


def stock(context: Context, command: StockCommand) -> Step:
    game, state = context.table.game, context.table.state
    before = Stock.of(game, state)
    given, leaving = _by_key(game, command.add), before.find(command.remove)
    spared = set[Key]() if command.overwrite else given.keys() & before.own()
    coming = {key: entry for key, entry in given.items() if key not in spared}
    after, doubts = _stocked(game, state, coming, leaving)
    require_room(game, state, after, command.add)
    entries = Stock.of(game, after).entries
    changed = {key: entries[key] for key in coming if entries[key] != before.entries.get(key)}
    unlike = [
        key for key in given if key in spared and not _reads_as(game, key, given[key], before.entries[key])
    ]
    lines = [*doubts, *Parcel(changed, frozenset(), unlike).told(before)]
    names = first_few(x["name"] for x in (*changed.values(), *map(before.entries.__getitem__, leaving)))
    title = t(
        "title-stock" if changed else "title-unstock" if leaving else "title-stock-nothing", names=names
    )
    return context.step("stock", title, Visibility.GM, after, lines=card_lines(lines))


def _by_key(game: Game, rows: RowsByList) -> dict[Key, Values]:
    """Checked for their shape, with each fault at its place in what was sent."""
    require_lists(game, rows)
    found, problems = dict[Key, Values](), dict[str, Text]()
    for listed, index, row in ((x, index, row) for x in rows for index, row in enumerate(rows[x])):
        place, shape = f"{listed}.{index}", lists_of(game)[listed] or Model
        try:
            entry = encode(decode(shape, proofread(None, shape, row, place).accepted(), place))
            if not fold(entry["name"]):
                raise InvalidDataError({f"{place}.name": common("problem-empty")})
            if listed == FOES:
                _require_a_sheet(game, entry["sheet"], place)
        except InvalidDataError as error:
            problems |= error.problems
            continue
        if found.setdefault((listed, fold(entry["name"])), entry) is not entry:
            problems[f"{place}.name"] = common("problem-twice", name=entry["name"])
    if problems:
        raise InvalidDataError(problems)
    return found


def _require_a_sheet(game: Game, sheet: Values, place: str) -> None:
    try:
        game.character("", sheet)
    except InvalidDataError as error:
        raise InvalidDataError({f"{place}.{x}": why for x, why in error.problems.items()}) from None


def _reads_as(game: Game, key: Key, given: Values, stored: Values) -> bool:
    if key[0] == FOES:
        return bool(encode(game.character("", given["sheet"]).sheet) == stored["sheet"])
    return given == stored


def _stocked(
    game: Game, state: State, coming: Mapping[Key, Values], leaving: list[Key]
) -> tuple[State, list[Text]]:
    """With a doubt for each name that no list has."""
    staying = {id: each for id, each in state.bestiary.items() if (FOES, id) not in leaving}
    state, doubts = _with_rows(game, replace(state, bestiary=staying), coming, leaving)
    bestiary = dict(state.bestiary)
    for (listed, id), foe in coming.items():
        if listed == FOES:
            character, warnings = typed_character(game, state.world.rules, "", foe["sheet"])
            bestiary[id] = Model(foe["name"], encode(character.sheet))
            doubts += warnings
    return replace(state, bestiary=bestiary), list(dict.fromkeys(doubts))


def _with_rows(
    game: Game, state: State, coming: Mapping[Key, Values], leaving: list[Key]
) -> tuple[State, list[Text]]:
    usual, listed, changes = Stock.usual(game).entries, as_listed(state.document["rules"]), {}
    for each in {key[0] for key in (*coming, *leaving)} - {FOES}:
        rows = {(each, fold(row["name"])): row for row in listed[each]}
        kept = {key: usual.get(key) if key in leaving else row for key, row in rows.items()}
        changes[each] = [row for key, row in {**kept, **coming}.items() if row and key[0] == each]
    # The rows that stayed only for the foes who leave go with them.
    if not (changes or (leaving and state.document["rules"].get("retired"))):
        return state, []
    try:
        revision = revise_rules(game, state, SetRulesCommand.unsent(changes=changes))
    except InvalidDataError as error:
        raise InvalidDataError({_by_name(changes, x): why for x, why in error.problems.items()}) from None
    return revision.state, revision.proof.warnings


def _by_name(lists: Mapping[str, list[Values]], place: str) -> str:
    """A row's rank among all the rules would mean nothing to whoever sent it."""
    listed, index, *within = [*place.split("."), ""]
    if not (index.isdecimal() and int(index) < len(lists.get(listed, ()))):
        return place
    return ".".join([listed, lists[listed][int(index)]["name"], *within[:-1]])


def keep(context: Context, command: KeepCommand) -> Step:
    game, state, table = context.table.game, context.table.state, context.table.neighbour(command.table)
    lending = Lending(game, table.id, table.state, state)
    wanted = {key: lending.table.entries[key] for key in lending.table.find(command.names)}
    if command.character:
        foe = as_a_foe(table.state, command.character)
        wanted[FOES, fold(foe["name"])] = foe
    for key in () if command.overwrite else wanted:
        if would_lose_changes(lending, key, wanted[key]):
            raise ConflictError(t("library-has-another", name=wanted[key]["name"]))
    parcel = Parcel.of(lending.table, lending.library, wanted)
    notes = {lending.gift_label(key): as_a_note(entry) for key, entry in parcel.entries.items()}
    # The library calls the game's own rows by the game's names.
    renames = renames_between(table.state.world.rules, None)
    given = replace(lending.table, entries=parcel.entries).renamed(renames).entries
    after = Parcel(given, frozenset(), []).delivered(game, state)
    title = t("title-keep", names=first_few(each["name"] for each in wanted.values()), table=table.name)
    lines = card_lines(parcel.told(lending.library))
    after = replace(after, borrowed={**state.borrowed, **notes})
    return context.step("keep", title, Visibility.GM, after, lines=lines)


def as_a_foe(state: State, character_id: str) -> Values:
    """Under the name of its kind, where it is one of several."""
    if character_id not in state.profiles:
        raise NotFoundError(t("no-such-character"))
    name = state.profiles[character_id].name
    kin = (stem(each.name) for id, each in state.profiles.items() if id != character_id)
    is_one_of_many = fold(name) not in state.bestiary and fold(stem(name)) in map(fold, kin)
    sheet = state.document["characters"][character_id]["sheet"]
    return {"name": stem(name) if is_one_of_many else name, "sheet": sheet}


def would_lose_changes(lending: Lending, key: Key, entry: Values) -> bool:
    """Whether the library has a version that is neither this one nor the one that the table started from."""
    theirs = lending.library.entries.get(key)
    return theirs not in (None, entry, lending.last_shared(key), lending.usual.entries.get(key))


def run_in_a_library(context: Context, command: BaseCommand, handler: Handler) -> Step:
    """Any command of a table's will do that changes only foes and lists, so every dialog serves here too."""
    if isinstance(command, CreateCharacterCommand):
        foe = NamedSheet(name=command.name, sheet=command.sheet or {})
        return set_bestiary(context, SetBestiaryCommand(id=command.id, type="set_bestiary", add=[foe]))
    step = None if isinstance(command, RuleCommand) else handler(context, command)
    if not (step and isinstance(step.card, Entry) and {x.path[0] for x in step.card.changes} <= _PARTS):
        raise InvalidInputError(t("not-in-a-library"))
    # Each table reads them under its own names, and needs the game's to do so.
    for each in getattr(step.state and step.state.world.rules, "renamed", ()):
        raise InvalidInputError(t("library-keeps-names", name=each.was))
    if step.card.title == t("title-set-rules"):
        return replace(step, card=replace(step.card, title=t("title-library-lists")))
    return step
