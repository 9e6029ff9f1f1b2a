"""The dialog where pasted stat blocks become sheets to check, correct and keep."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import Stat
from paravent.engine.sheets.naming import sheet_type
from paravent.engine.sheets.proofreading import typed_character
from paravent.engine.world.frozen import World
from paravent.files.stat_blocks import MOST_CREATURES, Foe, example, read_stat_blocks
from paravent.language import InvalidInputError, Text, clean_line, fold
from paravent.table.commands.shapes import Shape, Values
from paravent.table.sight import Sight
from paravent.table.tokens import digest
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.editor_layout import Node, typed_part
from paravent.web.words import t

_LONGEST_NAME = 80


class Correction(Shape):
    name: str | None = None
    sheet: Values = Field(default_factory=dict)


@dataclass
class Preview:
    key: str
    foe: Foe
    name: str
    sheet: Values
    is_kept: bool
    replaces: bool = False
    stats: list[Stat] = field(default_factory=list)
    powers: list[Text] = field(default_factory=list)
    editor: Node | None = None
    problems: dict[str, Text] = field(default_factory=dict)

    @property
    def needs_checking(self) -> bool:
        return bool(self.foe.doubts or self.problems or self.replaces)


class StatBlocksDraft(Draft):
    reads_a_text = True
    dialog: Literal["stat-blocks"]
    text: str | None = None
    corrections: dict[str, Correction] = Field(default_factory=dict)
    """By the key of a block, which outlasts a change elsewhere in the text."""
    left_out: dict[str, bool] = Field(default_factory=dict)
    unfolded: str | None = None
    doubtful_only: bool = False

    def draw(self, request: Request, sight: Sight) -> Contents:
        game = sight.table.game
        contents: Contents = {
            "example": example(game),
            "most": MOST_CREATURES,
            "previews": [],
            "problem": None,
        }
        if not self.text or self.text.isspace():
            return contents
        try:
            reading = read_stat_blocks(game, sight.world.rules, self.text, sight.language)
        except InvalidInputError as error:
            return contents | {"problem": error.text}
        previews = [self._preview(sight, foe) for foe in reading.foes]
        kept = [each for each in previews if each.is_kept]
        known = sight.gm.foe_models()
        names = Counter(fold(each.name) for each in kept)
        for each in kept:
            each.replaces = fold(each.name) in known
            if not 0 < len(each.name) <= _LONGEST_NAME or names[fold(each.name)] > 1:
                cause = (
                    "blocks-name-twice" if each.name and names[fold(each.name)] > 1 else "blocks-name-needed"
                )
                each.problems[f"corrections.{each.key}.name"] = t(cause, most=_LONGEST_NAME)
        opened = {x.key: Correction(name=x.name, sheet=x.sheet) for x in previews if x.editor}
        return contents | {
            "draft": self.model_copy(update={"corrections": opened | self.corrections}),
            "doubts": reading.doubts,
            "previews": previews,
            "kept": kept,
            "command": {"type": "set_bestiary", "add": [{"name": x.name, "sheet": x.sheet} for x in kept]},
        }

    def _preview(self, sight: Sight, foe: Foe) -> Preview:
        game, rules = sight.table.game, sight.world.rules
        key = digest(repr((foe.name, foe.source)))[:16]
        correction = self.corrections.get(key)
        name, sheet = (
            (clean_line(correction.name or ""), correction.sheet) if correction else (foe.name, foe.sheet)
        )
        preview = Preview(key, foe, name, dict(sheet), is_kept=not self.left_out.get(key))
        if correction or key == self.unfolded:
            place = f"corrections.{key}.sheet"
            editor, preview.problems = typed_part(
                game, rules, sheet_type(game, sheet), sheet, place, t("editor-sheet")
            )
            preview.editor = editor if key == self.unfolded else None
        if not preview.problems:
            character = (
                typed_character(game, rules, key, sheet)[0] if correction else game.character(key, sheet)
            )
            fighter: Any = game.thaw(World(rules, {key: character}))[key]
            preview.stats = list(game.stat_block(fighter))
            preview.powers = [knack.label for knack in fighter.repertoire.powers]
        return preview
