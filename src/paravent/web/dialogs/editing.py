"""The editors of a sheet and of the house rules."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import Game
from paravent.engine.powers.drafting import power_lists
from paravent.engine.sheets.codec import InvalidDataError, encode
from paravent.engine.sheets.naming import Renames, following, named_lists, past_renames
from paravent.engine.sheets.proofreading import proofread
from paravent.engine.sheets.schema import MOST_LISTED
from paravent.language import ParaventError, Text, clean_line, fold
from paravent.table.commands.editing import EditCommand
from paravent.table.commands.house.house_rules import SetRulesCommand
from paravent.table.commands.house.lists import as_listed
from paravent.table.commands.revising import within_part
from paravent.table.commands.shapes import Reference, Values
from paravent.table.differences.comparing import ORIGIN, Clash, Side, merged
from paravent.table.differences.labels import clash_sides, readable, trail_label
from paravent.table.profile import Profile
from paravent.table.sight import Sight
from paravent.table.tokens import digest
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.editor_layout import Node, layout, typed_part
from paravent.web.words import t

_SET_ELSEWHERE = "edited.profile.sent_back"


@dataclass(frozen=True)
class ClashView:
    key: str
    label: Text
    mine: object
    theirs: object


@dataclass
class Rebasing:
    """Brings what was typed up to date with what others changed since the editor was opened."""

    game: Game
    keeps_mine: dict[str, bool]
    open: list[ClashView] = field(default_factory=list)

    def __call__(self, original: Values, typed: Values, stored: Values) -> tuple[Values, Values]:
        """The original and the typed values to go on with. They wait while a clash is open."""
        # The typed rows keep their places, since one of them may be under the GM's fingers.
        rebased = merged(original, stored, typed, self._settle)
        return (original, typed) if self.open else (stored, rebased)

    def _settle(self, reversed_clash: Clash) -> Side:
        clash = Clash(within_part(reversed_clash.trail), reversed_clash.theirs, reversed_clash.mine)
        key = digest(repr(clash))[:16]
        if key not in self.keeps_mine:
            label = trail_label(self.game, clash.trail)
            self.open.append(ClashView(key, label, *clash_sides(self.game, clash)))
        return clash.mine if self.keeps_mine.get(key, True) else clash.theirs


def _sent(original: Values, typed: Values, prefix: str = "") -> dict[str, Values]:
    """Only what was changed, with what it held. The table merges the rows of a list by their names."""
    sent: dict[str, Values] = {"changes": {}, "based_on": {}}
    for name in (name for name in original if name in typed and typed[name] != original[name]):
        if isinstance(original[name], dict) and isinstance(typed[name], dict):
            inner = _sent(original[name], typed[name], f"{prefix}{name}.")
        else:
            inner = {"changes": {prefix + name: typed[name]}, "based_on": {prefix + name: original[name]}}
        sent = {part: sent[part] | inner[part] for part in sent}
    return sent


class EditDraft(Draft):
    dialog: Literal["edit"]
    character: Reference
    original: Values | None = None
    edited: Values | None = None
    keeps_mine: dict[str, bool] = Field(default_factory=dict)
    """How each clash was settled."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, sheet = sight.table.game, sight.own_character(self.character).sheet
        shapes = {"profile": Profile, "sheet": type(sheet), "vitals": game.vitals_type}
        stored = {part: sight.gm.stored_character(self.character)[part] for part in shapes}
        rebasing = Rebasing(game, self.keeps_mine)
        original, edited = rebasing(self.original or stored, self.edited or stored, stored)
        parts: list[Node] = []
        problems: dict[str, Text] = {}
        for part, shape in shapes.items():
            place, label = f"edited.{part}", t(f"editor-{part}")
            node, found = typed_part(
                game, sight.world.rules, shape, edited.get(part), place, label, stored[part]
            )
            node.children = [each for each in node.children if each.path != _SET_ELSEWHERE]
            for powers in (each for each in node.children if each.kind == "powers"):
                powers.opens = {"dialog": "powers", "character": self.character}
            parts.append(node)
            problems |= found
        command = EditCommand(id="unsent", type="edit", character=self.character, **_sent(original, edited))
        contents: Contents = {"refusal": None, "consequences": []}
        if command.changes and not problems and not rebasing.open:
            try:
                contents["consequences"] = sight.gm.preview_edit(command)
            except ParaventError as error:
                contents["refusal"] = error.text
        keeps_mine = self.keeps_mine if rebasing.open else {}
        return contents | {
            "draft": self.model_copy(
                update={"original": original, "edited": edited, "keeps_mine": keeps_mine}
            ),
            "parts": parts,
            "problems": problems,
            "clashes": rebasing.open,
            "command": command.model_dump(exclude={"id"}),
        }


@dataclass(frozen=True)
class Setting:
    node: Node
    default: Any
    default_label: object
    retired: list[str]
    """The rows that left this list, and stay for their holders."""


class HouseRulesDraft(Draft):
    dialog: Literal["house-rules"]
    original: Values | None = None
    rules: Values | None = None
    unfolded: str | None = None
    keeps_mine: dict[str, bool] = Field(default_factory=dict)
    """How each clash was settled."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, rules = sight.table.game, sight.world.rules
        rebasing = Rebasing(game, self.keeps_mine)
        original, typed = self._rebased(sight, rebasing)
        command = _rules_command(game, original, typed)
        contents: Contents = {"problems": {}, "refusal": None, "consequences": []}
        if command.changes and not rebasing.open:
            try:
                preview = sight.gm.preview_rules(command)
                rules, contents["consequences"] = preview.rules, preview.consequences
            except InvalidDataError as error:
                contents["problems"] = {f"rules.{x}".rstrip("."): why for x, why in error.problems.items()}
            except ParaventError as error:
                contents["refusal"] = error.text
        followed, before = (following(command.renames, game.rules_type, x) for x in (typed, original))
        doubts = proofread(rules, game.rules_type, followed, "rules", before, MOST_LISTED).doubts
        in_view: Values = typed | {table: [] for table in power_lists(game)}
        whole = layout(game, rules, game.rules_type, in_view, "rules", t("editor-rules"), doubts)
        keeps_mine = self.keeps_mine if rebasing.open else {}
        return contents | {
            "draft": self.model_copy(update={"original": original, "rules": typed, "keeps_mine": keeps_mine}),
            "written_apart": _written_apart(game, typed, contents["problems"]),
            "sections": _sections(game, sight.world.rules, rules, whole.children),
            "clashes": rebasing.open,
            "command": command.model_dump(exclude={"id"}),
        }

    def typed_rules(self, sight: Sight) -> object:
        """The house rules as they would be with what is typed, which wins any clash that is still open."""
        game, stored = sight.table.game, _as_edited(sight.table.game, sight.gm.stored_rules())
        rebasing = Rebasing(game, self.keeps_mine)
        self._rebased(sight, rebasing)
        settled = Rebasing(game, self.keeps_mine | {clash.key: True for clash in rebasing.open})
        typed = self._rebased(sight, settled)[1]
        return sight.gm.preview_rules(_rules_command(game, stored, typed)).rules

    def _rebased(self, sight: Sight, rebasing: Rebasing) -> tuple[Values, Values]:
        stored = _as_edited(sight.table.game, sight.gm.stored_rules())
        return rebasing(self.original or stored, self.rules or stored, stored)


def _as_edited(game: Game, rules: Values, renames: Renames | None = None) -> Values:
    """The rows that are offered, each noting the name that it has at the table, so that a rename shows."""
    edited = as_listed(rules)
    for table in named_lists(game.rules_type):
        now = (renames or {}).get(table, {})
        edited[table] = [row | {ORIGIN: now.get(row["name"], row["name"])} for row in edited[table]]
    return edited


def _rules_command(game: Game, original: Values, typed: Values) -> SetRulesCommand:
    renames: dict[str, dict[str, str]] = {}
    before, after = dict(original), dict(typed)
    for table in named_lists(game.rules_type):
        known = {row.get(ORIGIN) for row in _rows(original, table) if isinstance(row.get(ORIGIN), str)}
        for row in _rows(typed, table):
            old, new = str(row.get(ORIGIN)), clean_line(str(row.get("name") or ""))[:80]
            if old in known and fold(new) and new != old:
                renames.setdefault(table, {})[old] = new
        for rules in (before, after):
            if rows := _rows(rules, table):
                rules[table] = [{name: x for name, x in row.items() if name != ORIGIN} for row in rows]
    return SetRulesCommand.unsent(renames=renames, **_sent(before, after))


def _rows(rules: Values, table: str) -> list[Values]:
    rows = rules.get(table)
    return [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []


def _written_apart(game: Game, typed: Values, problems: dict[str, Text]) -> dict[str, tuple[int, list[Text]]]:
    """By path, the size of each list that has a form of its own, and what these rules would break in it."""
    lists = {}
    for table in power_lists(game):
        names = {f"rules.{table}.{index}.": row.get("name") for index, row in enumerate(_rows(typed, table))}
        faults = [
            t(
                "row-would-break",
                name=next((str(names[x]) for x in names if place.startswith(x)), "—"),
                problem=why,
            )
            for place, why in problems.items()
            if place.startswith(f"rules.{table}.")
        ]
        lists[f"rules.{table}"] = len(names), faults
    return lists


def _sections(game: Game, stored: Any, revised: Any, nodes: list[Node]) -> dict[str, list[Setting]]:
    defaults = _as_edited(game, encode(game.rules_type()), past_renames(stored))
    sections: dict[str, list[Setting]] = {rule.section: [] for rule in game.rules.values()}
    for node in nodes:
        name = node.path.removeprefix("rules.")
        retired = [each.name for each in getattr(revised, "retired", ()) if each.table == name]
        setting = Setting(node, defaults[name], readable(game, (defaults[name],)), retired)
        sections[node.rule.section if node.rule else "table"].append(setting)
    return {section: settings for section, settings in sections.items() if settings}
