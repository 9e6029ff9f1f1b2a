"""The editor of one foe of a bestiary, or of one row of a list: in a library, or at a table."""

from collections import Counter
from typing import Literal, Self

from fastapi import Request
from pydantic import Field

from paravent.engine import Game, common
from paravent.engine.sheets.codec import InvalidDataError, encode
from paravent.engine.sheets.naming import sheet_type
from paravent.language import ParaventError, Text, clean_line, fold
from paravent.table.commands.house.house_rules import SetRulesCommand
from paravent.table.commands.shapes import Reference, Values
from paravent.table.differences.labels import field_label, value_label
from paravent.table.errors import NotFoundError
from paravent.table.library.stock import FOES, Stock, lists_of, require_lists
from paravent.table.sight import Sight
from paravent.table.words import t as table_words
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.editing import Rebasing
from paravent.web.dialogs.editor_layout import Node, layout, typed_part
from paravent.web.words import t

_LONGEST_NAME = 80


class EntryDraft(Draft):
    dialog: Literal["entry"]
    listed: Reference = FOES
    name: Reference | None = None
    """The one to change. Otherwise it is a new one, which may start as one that the game has."""
    copies: Reference | None = None
    kind: Reference | None = None
    """Of a new foe, where the game has several kinds of sheet."""
    original: Values | None = None
    edited: Values | None = None
    keeps_mine: dict[str, bool] = Field(default_factory=dict)
    """How each clash was settled."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, stock = sight.table.game, sight.gm.library.here
        require_lists(game, [self.listed])
        draft = self if self.edited is not None else self._begun(game, stock)
        rebasing, edited = Rebasing(game, self.keeps_mine), draft.edited or {}
        # One that someone else took away meanwhile is saved as a new one.
        original = dict(stock.entries.get((self.listed, fold(self.name or "")), {})) or None
        if original and draft.original:
            original, edited = rebasing(draft.original, edited, original)
        name = clean_line(str(edited.get("name") or ""))
        node, problems = self._form(sight, edited, original or {})
        if problem := self._name_problem(sight, stock, name):
            problems["edited.name"] = problem
        command, refusal, consequences = self._command(game, name, edited, original), None, []
        if self.listed != FOES and not problems:
            try:
                consequences = sight.gm.preview_rules(SetRulesCommand(id="unsent", **command)).consequences
            except InvalidDataError as error:
                refusal = error.labelled(lambda place: None)
            except ParaventError as error:
                refusal = error.text
        kept = {
            "original": original,
            "edited": edited,
            "keeps_mine": self.keeps_mine if rebasing.open else {},
        }
        return {
            "draft": draft.model_copy(update=kept),
            "label": field_label(game, self.listed),
            "kinds": _kinds(game) if self.listed == FOES and not (self.name or self.copies) else {},
            "node": node,
            "problems": problems,
            "refusal": refusal,
            "consequences": consequences,
            "clashes": rebasing.open,
            "command": command if edited != original else None,
        }

    def _begun(self, game: Game, stock: Stock) -> Self:
        if self.name or self.copies:
            source = stock if self.name else Stock.usual(game)
            if (entry := source.entries.get((self.listed, fold(self.name or self.copies or "")))) is None:
                raise NotFoundError(t("not-found"))
            return self.model_copy(update={"original": entry if self.name else None, "edited": entry})
        if self.listed == FOES:
            return self.model_copy(update={"edited": {"name": "", "sheet": _blank_sheet(game, self.kind)}})
        blank = layout(game, game.rules_type(), lists_of(game)[self.listed], None, "", t("library")).blank
        return self.model_copy(update={"edited": blank})

    def _form(self, sight: Sight, edited: Values, stored: Values) -> tuple[Node, dict[str, Text]]:
        """Of all but the name."""
        game, rules, label = sight.table.game, sight.world.rules, t("editor-sheet")
        if self.listed == FOES:
            sheet, rules = edited.get("sheet"), sight.with_the_library().world.rules
            return typed_part(
                game, rules, sheet_type(game, sheet), sheet, "edited.sheet", label, stored.get("sheet")
            )
        node, problems = typed_part(game, rules, lists_of(game)[self.listed], edited, "edited", label, stored)
        node.children = [each for each in node.children if each.path != "edited.name"]
        return node, problems

    def _name_problem(self, sight: Sight, stock: Stock, name: str) -> Text | None:
        if not fold(name):
            return t("name-wanted")
        if len(name) > _LONGEST_NAME:
            return common("problem-too-long", limit=_LONGEST_NAME)
        if fold(name) != fold(self.name or "") and (self.listed, fold(name)) in stock.entries:
            return table_words(
                "name-of-another-row", list=field_label(sight.table.game, self.listed), name=name
            )
        return None

    def _command(self, game: Game, name: str, edited: Values, original: Values | None) -> Values:
        is_renamed = original is not None and original["name"] != name
        if self.listed == FOES:
            leaving = [original["name"]] if original and fold(original["name"]) != fold(name) else []
            return {
                "type": "set_bestiary",
                "add": [{"name": name, "sheet": edited.get("sheet")}],
                "remove": leaving,
            }
        # Under another name, a row of the game's own is a new one.
        if original is None or (
            is_renamed and (self.listed, fold(original["name"])) in Stock.usual(game).entries
        ):
            return {"type": "set_rules", "changes": {self.listed: [edited]}, "based_on": {self.listed: []}}
        return {
            "type": "set_rules",
            "changes": {self.listed: [{**edited, "name": name}]},
            "based_on": {self.listed: [original]},
            "renames": {self.listed: {original["name"]: name}} if is_renamed else {},
        }


def _kinds(game: Game) -> dict[str, tuple[Text, Values]]:
    """Each kind of sheet with a blank one, where there is a choice."""
    kinds = [shape.kind for shape in game.sheet_types] if game.sheet_types[1:] else []
    return {kind: (value_label(game, kind), _blank_sheet(game, kind)) for kind in kinds}


def _blank_sheet(game: Game, kind: str | None) -> Values:
    """By default, of the kind that most of the game's foes have."""
    usual = Counter(sheet_type(game, each["sheet"]) for each in game.foes.values()).most_common(1)
    blank: Values = encode((usual[0][0] if usual and not kind else sheet_type(game, {"kind": kind}))())
    return blank
