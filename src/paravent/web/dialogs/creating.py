"""The dialogs that make a character: step by step, from a paper sheet, or on the spot."""

from random import Random
from typing import Annotated, Literal, Self

from fastapi import Request
from pydantic import Field
from pydantic_core import to_jsonable_python

from paravent.engine.actions.forms import is_blank
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.proofreading import typed_character
from paravent.language import fold
from paravent.table.commands.creating import find_generator, guided_creation, reservations
from paravent.table.commands.shapes import Reference, Values
from paravent.table.sight import Sight
from paravent.table.sight.story import accounts
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.editor_layout import typed_part
from paravent.web.dialogs.kept_drafts import KeptDraft
from paravent.web.screens.sheets import render_draft
from paravent.web.words import t


class CreationDraft(KeptDraft):
    work_fields = ("values",)
    dialog: Literal["creation"]
    step: Annotated[int, Field(ge=0)] = 0
    values: Values = Field(default_factory=dict)
    surprise: bool = False
    before_surprise: Values | None = None
    """The player's own choices, to go back to or to be surprised from again."""
    after_surprise: Values | None = None
    """The name and the values that chance gave. Once one is changed, all are the player's own."""

    def settled(self, sight: Sight) -> Self:
        creation, rules = guided_creation(sight.table.game), sight.rules_for_newcomers(guided=True)
        last = len(creation.steps(rules, {}))
        changes = {"step": min(self.step, last), "values": dict(creation.upgraded(rules, self.values))}
        if self.step < last or (self.after_surprise and self.after_surprise.get("values") != self.values):
            changes |= {"before_surprise": None, "after_surprise": None}
        draft = self.model_copy(update=changes)
        return draft._surprised(sight, last) if self.surprise else draft

    def _surprised(self, sight: Sight, last_step: int) -> Self:
        creation, random = sight.table.game.creation, Random()
        own = self.values if self.before_surprise is None else self.before_surprise
        is_named = self.name and self.name != (self.after_surprise or {}).get("name")
        taken = {fold(each.name) for each in sight.overview().characters}
        free_names = [name for name in creation.names if fold(name) not in taken]
        name = None if is_named or not free_names else random.choice(free_names)
        values = to_jsonable_python(creation.completed(random, sight.rules_for_newcomers(guided=True), own))
        changes = {
            "name": name or self.name,
            "values": values,
            "before_surprise": own,
            "after_surprise": {"name": name, "values": values},
            "surprise": False,
            "step": last_step,
        }
        return self.model_copy(update=changes)

    def show(self, sight: Sight) -> Contents:
        progress = sight.table.game.creation.progress(sight.rules_for_newcomers(guided=True), self.values)
        step = progress.steps[self.step] if self.step < len(progress.steps) else None
        return {
            "progress": progress,
            "step": step,
            "fields": sight.fields(step.fields, progress.chosen) if step else [],
            "preview": lambda: render_draft(sight, progress.sheet),
            "command": self.command(values=progress.chosen),
        }


class PaperDraft(KeptDraft):
    work_fields = ("sheet", "arrives_as")
    dialog: Literal["paper"]
    sheet: Values | None = None
    arrives_as: Literal["new", "played", "foe"] = "new"
    """The GM's to say. The rules of creation hold for a new hero alone."""

    def settled(self, sight: Sight) -> Self:
        sheet = self.sheet or encode(sight.table.game.sheet_types[0]())
        return self.model_copy(
            update={"sheet": sheet, "arrives_as": self.arrives_as if sight.seat.is_gm else "new"}
        )

    def show(self, sight: Sight) -> Contents:
        game, rules = sight.table.game, sight.rules_for_newcomers(guided=False)
        shape, role = game.sheet_types[0], "foe" if self.arrives_as == "foe" else "player"
        part, problems = typed_part(game, rules, shape, self.sheet, "sheet", t("editor-sheet"))
        objections = []
        if self.arrives_as == "new" and not problems:
            objections = reservations(game, rules, typed_character(game, rules, "", self.sheet or {})[0])
        return {
            "part": part,
            "problems": problems,
            "objections": objections,
            "command": self.command(sheet=self.sheet, role=role, played=self.arrives_as == "played"),
        }


class RevisionDraft(Draft):
    """Opens a character who waits for the GM in the dialog that made it, or else as a paper sheet."""

    gm_only = False
    dialog: Literal["revision"]
    character: Reference

    def draw(self, request: Request, sight: Sight) -> Contents:
        dialog = sight.reopened(self.character)["dialog"]
        kind = CreationDraft if dialog == "creation" else PaperDraft
        return kind(dialog=dialog, revises=self.character, resumes=True).draw(request, sight)


class SendBackDraft(Draft):
    dialog: Literal["send-back"]
    character: Reference
    comment: Annotated[str, Field(max_length=200)] | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        changes = {"profile.sent_back": self.comment}
        return {
            "name": sight.name(sight.own_character(self.character).id),
            "command": {"type": "edit", "character": self.character, "changes": changes},
        }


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
            "fields": sight.fields(form, values),
            "command": {"type": "generate", **self.model_dump(exclude={"dialog"}), "values": values},
        }


class LedgerDraft(Draft):
    gm_only = False
    dialog: Literal["ledger"]
    character: Reference

    def draw(self, request: Request, sight: Sight) -> Contents:
        return {"accounts": accounts(sight, self.character), "name": sight.name(self.character)}
