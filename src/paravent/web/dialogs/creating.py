"""The dialogs that make a character: step by step, from a paper sheet, or on the spot."""

from dataclasses import replace
from random import Random
from typing import Annotated, Literal, Self

from fastapi import Request
from pydantic import Field

from paravent.engine.codec import InvalidDataError, decode, encode
from paravent.engine.forms import is_blank
from paravent.table.commands import Reference, Values
from paravent.table.creating import find_generator, guided_creation
from paravent.table.prompts import field_specs
from paravent.table.sight import Sight
from paravent.table.sight.forms import field_views
from paravent.table.sight.story import accounts
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.editor import layout
from paravent.web.sheets import render_draft
from paravent.web.words import t


class KeptDraft(Draft):
    """Kept with the seat, so that it outlives a closed dialog, a sleeping phone and a restart."""

    gm_only = False
    dialog: str
    resumes: bool = False
    """Asks for the one that was kept, if any."""
    name: Annotated[str, Field(max_length=80)] | None = None

    def resumed(self, sight: Sight) -> Self:
        kept = sight.seat.drafts.get(self.dialog) if self.resumes else None
        return self.model_validate(kept) if kept else self.model_copy(update={"resumes": False})

    def keep(self, sight: Sight) -> None:
        drafts = {**sight.seat.drafts, self.dialog: self.model_dump(mode="json")}
        if drafts != sight.seat.drafts:
            sight.table.save_seats(replace(sight.seat, drafts=drafts))


class CreationDraft(KeptDraft):
    dialog: Literal["creation"]
    step: Annotated[int, Field(ge=0)] = 0
    values: Values = Field(default_factory=dict)
    surprise: bool = False
    before_surprise: Values | None = None
    """The player's own choices, to go back to or to be surprised from again."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        creation, rules = guided_creation(sight.table.game), sight.world.rules
        draft = self.resumed(sight)
        if draft.surprise:
            draft = draft._surprised(sight)
        progress = creation.progress(rules, draft.values)
        draft = draft.model_copy(update={"step": min(draft.step, len(progress.steps))})
        if draft.step < len(progress.steps):
            draft = draft.model_copy(update={"before_surprise": None})
        draft.keep(sight)
        step = progress.steps[draft.step] if draft.step < len(progress.steps) else None
        return {
            "draft": draft,
            "progress": progress,
            "step": step,
            "fields": field_views(sight, field_specs(step.fields), progress.chosen) if step else [],
            "preview": lambda: render_draft(sight, progress.sheet),
            "command": {"type": "create_character", "name": draft.name, "values": progress.chosen},
        }

    def _surprised(self, sight: Sight) -> Self:
        creation, rules, random = sight.table.game.creation, sight.world.rules, Random()
        own = self.values if self.before_surprise is None else self.before_surprise
        is_named = self.name and not (self.before_surprise is not None and self.name in creation.names)
        free_names = [name for name in creation.names if sight.table.state.named(name) is None]
        changes = {
            "values": creation.completed(random, rules, own),
            "before_surprise": own,
            "surprise": False,
            "step": len(creation.steps(rules, {})),
            "name": self.name if is_named or not free_names else random.choice(free_names),
        }
        return self.model_copy(update=changes)


class PaperDraft(KeptDraft):
    dialog: Literal["paper"]
    sheet: Values | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, rules = sight.table.game, sight.world.rules
        draft, shape = self.resumed(sight), game.sheet_types[0]
        draft = draft.model_copy(update={"sheet": draft.sheet or encode(shape())})
        draft.keep(sight)
        contents: Contents = {
            "draft": draft,
            "part": layout(game, rules, shape, draft.sheet, "sheet", t("editor-sheet")),
            "command": {"type": "create_character", "name": draft.name, "sheet": draft.sheet},
        }
        try:
            sheet = decode(shape, draft.sheet, "sheet")
        except InvalidDataError as error:
            return contents | {"problems": error.problems, "objections": []}
        return contents | {"problems": {}, "objections": list(game.creation.problems(rules, sheet))}


class GeneratorDraft(Draft):
    dialog: Literal["generator"]
    generator: Reference
    name: str | None = None
    hidden: bool = False
    values: Values = Field(default_factory=dict)

    def draw(self, request: Request, sight: Sight) -> Contents:
        generator = find_generator(sight.table.game, self.generator)
        form = generator.form(sight.world.rules, self.values)
        values = {x.name: self.values[x.name] for x in form if not is_blank(self.values.get(x.name))}
        return {
            "title": sight.say(generator.label),
            "fields": field_views(sight, field_specs(form), values),
            "command": {"type": "generate", **self.model_dump(exclude={"dialog"}), "values": values},
        }


class LedgerDraft(Draft):
    gm_only = False
    dialog: Literal["ledger"]
    character: Reference

    def draw(self, request: Request, sight: Sight) -> Contents:
        return {"accounts": accounts(sight, self.character), "name": sight.name(self.character)}
