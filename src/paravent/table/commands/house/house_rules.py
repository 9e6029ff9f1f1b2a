"""The GM's own hand on the house rules."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from pydantic import Field

from paravent.engine import Game
from paravent.engine.powers.drafting import power_lists
from paravent.engine.powers.renaming import formulas_following
from paravent.engine.sheets.catalogues import Catalogued
from paravent.engine.sheets.codec import InvalidDataError, decode, encode
from paravent.engine.sheets.hints import field_hints
from paravent.engine.sheets.naming import Renames, following, named_lists, ready_made
from paravent.engine.sheets.proofreading import Proof, proofread
from paravent.engine.sheets.schema import MOST_LISTED
from paravent.engine.world.frozen import World
from paravent.language import Text, fold
from paravent.table.commands.context import Context
from paravent.table.commands.house import lists
from paravent.table.commands.house.holders import with_holders
from paravent.table.commands.revising import revised
from paravent.table.commands.shapes import BaseCommand, Name, Reference, Values, Visibility
from paravent.table.differences.changes import Document
from paravent.table.differences.comparing import differences
from paravent.table.differences.labels import card_lines, field_label, told, trail_label
from paravent.table.differences.powers import powers_told
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.words import t

_ROW_NAME = re.compile(r"(?P<table>\w+)\.(?P<index>[0-9]{1,8})\.name")


class SetRulesCommand(BaseCommand):
    type: Literal["set_rules"]
    changes: Values = Field(default_factory=dict)
    """New values by dotted path. A new `LIST.N.name` renames that row, as `renames` does."""
    based_on: Values = Field(default_factory=dict)
    """What the sender took some of these paths to hold. What others changed there since is kept."""
    renames: dict[Reference, dict[Reference, Name]] = Field(default_factory=dict)
    """By list, the new name of each renamed row. All that names it follows."""
    holders: dict[Reference, dict[Reference, bool]] = Field(default_factory=dict)
    """By the new name of a power, the holders who gain it (true) or lose it (false)."""

    @classmethod
    def unsent(cls, **fields: Any) -> Self:
        """To see what it would do."""
        return cls(id="unsent", type="set_rules", **fields)


@dataclass(frozen=True)
class Revision:
    state: State
    public: list[Text]
    """It names no holder of a row, so anyone may read it."""
    confided: list[Text]
    """About powers and conditions, which would give away what the GM is preparing."""
    proof: Proof

    @property
    def told(self) -> list[Text]:
        return [*self.public, *self.confided]


def set_rules(context: Context, command: SetRulesCommand) -> Step:
    revision = revise_rules(context.table.game, context.table.state, command)
    lines = card_lines([*revision.proof.warnings, *revision.public])
    lines += tuple(replace(line, shown_to="gm") for line in card_lines(revision.confided))
    visibility = Visibility.GM if revision.confided and not revision.public else Visibility.PUBLIC
    return context.step("set_rules", t("title-set-rules"), visibility, revision.state, lines=lines)


def revise_rules(game: Game, state: State, command: SetRulesCommand) -> Revision:
    shape, stored = game.rules_type, state.document["rules"]
    changes, renames = _renames_apart(game, stored, command)
    start = lists.with_renames_noted(game, lists.with_rows_renamed(stored, renames), renames)
    based_on = lists.with_rows_renamed(command.based_on, renames)
    wanted = following(renames, shape, revised(game, _editable(start, changes), changes, based_on))
    document = lists.everyone_following(game, state.document | {"rules": start}, renames)
    before = document["rules"]

    wanted = proofread(None, shape, wanted, before=before, most=MOST_LISTED).accepted()
    _require_rows(game, wanted)
    own = decode(Catalogued, {"renamed": wanted.get("renamed", [])})
    models = [dict(ready_made(game, own, each)) for each in (game.party, game.foes)]
    held = lists.rows_held(game, [document, models]) | lists.rows_in_checks(game, document)
    rules = lists.with_held_rows(game, before, wanted, held)
    decoded = decode(shape, rules)
    rules = formulas_following(renames, state.world.rules, decoded, rules)
    proof = proofread(decoded, shape, rules, before=before, most=sys.maxsize)
    read = state.reread(game, document | {"rules": proof.accepted()})
    old, new = state.everyone, read.everyone
    game.proofread(new.rules)
    carried = (game.under_new_rules(old.rules, new.rules, each) for each in new.characters.values())
    after, gifts = with_holders(game, replace(read, everyone=new.put(*carried)), command.holders)
    public = list(_tell(game, renames, *map(lists.without_notes, (before, read.document["rules"]))))
    return Revision(after, public, [*_confide(game, renames, before, read), *gifts], proof)


def without_a_table(game: Game, rules: Any, command: SetRulesCommand) -> Any:
    """The house rules that `command` leads to, where only the game's ready-made sheets hold anything."""
    return revise_rules(game, State(World(rules), {}), command).state.world.rules


def _renames_apart(game: Game, rules: Document, command: SetRulesCommand) -> tuple[Values, Renames]:
    changes, renames = dict(command.changes), {table: dict(x) for table, x in command.renames.items()}
    tables = named_lists(game.rules_type).keys() - changes.keys()
    for path in filter(None, map(_ROW_NAME.fullmatch, command.changes)):
        dotted, table, index = path[0], path["table"], int(path["index"])
        if table in tables and index < len(rules[table]):
            name = revised(game, rules, {dotted: changes.pop(dotted)}, command.based_on)[table][index]["name"]
            renames.setdefault(table, {})[rules[table][index]["name"]] = decode(Name, name, dotted)
    tied = lists.namesakes(game)
    shared = {fold(old): new for table in tied for old, new in renames.get(table, {}).items()}
    for table in tied:
        for name in (row["name"] for row in rules[table] if fold(row["name"]) in shared):
            if fold(name) not in map(fold, renames.setdefault(table, {})):
                renames[table][name] = shared[fold(name)]
    return changes, lists.checked_renames(game, rules, renames)


def _editable(rules: Document, changes: Values) -> Document:
    """A list that is given whole holds only rows that are offered, unless `retired` is given too."""
    if "retired" not in rules or "retired" in changes:
        return rules
    whole = {table: rows for table, rows in lists.as_listed(rules).items() if table in changes}
    return rules | whole | {"retired": [each for each in rules["retired"] if each["table"] not in whole]}


def _require_rows(game: Game, rules: Document) -> None:
    """Each field on its own: the rules as a whole may need the rows that are about to be retired."""
    problems: dict[str, Text] = {}
    for name, hint in field_hints(game.rules_type).items():
        try:
            value = decode(hint, rules[name], name)
        except InvalidDataError as error:
            problems |= error.problems
        else:
            rules[name] = list(map(encode, value)) if isinstance(value, tuple) else rules[name]
    if problems:
        raise InvalidDataError(problems)


def _tell_renames(game: Game, renames: Renames, table: str) -> Iterator[Text]:
    for old, new in renames.get(table, {}).items():
        yield t("row-renamed", list=field_label(game, table), before=old, after=new)


def _confide(game: Game, renames: Renames, before: Document, after: State) -> Iterator[Text]:
    for table in power_lists(game):
        yield from _tell_renames(game, renames, table)
        if any(before[name] != after.document["rules"][name] for name in (table, "retired")):
            yield from powers_told(game, table, decode(game.rules_type, before), after.world.rules)
    for table in (x for x in named_lists(game.rules_type) if x not in power_lists(game)):
        edits = differences(before[table], after.document["rules"][table], (table,))
        yield from (told(game, each) for each in edits if each.trail[2:] == (lists.NOTES,))


def _tell(game: Game, renames: Renames, before: Document, after: Document) -> Iterator[Text]:
    for table in renames:
        if table not in power_lists(game):
            yield from _tell_renames(game, renames, table)
    was_listed, is_listed = lists.as_listed(before), lists.as_listed(after)
    for name in field_hints(game.rules_type):
        if name in field_hints(Catalogued) or name in power_lists(game):
            continue
        if name not in named_lists(game.rules_type):
            yield from (told(game, each) for each in differences(before[name], after[name], (name,)))
            continue
        for each in differences(was_listed[name], is_listed[name], (name,)):
            if len(each.trail) == 2 and each.after:
                yield told(game, each)
            elif len(each.trail) == 2:
                yield t("row-retired", row=trail_label(game, each.trail))
        edits = (each for each in differences(before[name], after[name], (name,)) if len(each.trail) > 2)
        yield from (told(game, each) for each in edits)
