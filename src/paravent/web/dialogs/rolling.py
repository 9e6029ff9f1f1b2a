"""The dialogs that lead to a roll."""

from typing import Any, Literal

from fastapi import Request
from pydantic import Field

from paravent.dice import NotationError, parse
from paravent.engine import CHECK, Outcome
from paravent.table.commands import CheckCommand, Reference, RequestCommand, Shape, Values, Visibility
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.table.words import t as table_words
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.words import t


class Manner(Draft):
    """How a roll is made and who sees it."""

    visibility: Visibility | None = None
    hidden_target: bool = False
    real_dice: bool | None = None
    label: str | None = None

    def manner(self) -> dict[str, Any]:
        return self.model_dump(mode="json", include=set(Manner.model_fields), exclude_defaults=True)


class ActionDraft(Manner):
    gm_only = False
    dialog: Literal["action"]
    action: Reference = CHECK
    character: Reference
    values: Values = Field(default_factory=dict)

    def draw(self, request: Request, sight: Sight) -> Contents:
        form = sight.form(self.action, self.character, self.values)
        command = {"type": "act", "action": self.action, "character": self.character, "values": form.values}
        if self.action == CHECK:
            command = {"type": "check", "character": self.character, "values": form.values}
        return {
            "form": form,
            "command": command | self.manner(),
            "is_secret": sight.table.game.actions[self.action].secret,
            "title": sight.say(sight.table.game.actions[self.action].label),
            "name": sight.name(self.character),
            "is_check": self.action == CHECK,
        }


class RollDraft(Manner):
    gm_only = False
    dialog: Literal["roll"]
    expression: str | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        problem = None
        try:
            if self.expression:
                parse(self.expression)
        except NotationError as error:
            problem = sight.say(error.text)
        return {
            "problem": problem,
            "command": {"type": "roll", "expression": self.expression} | self.manner(),
        }


class RequestDraft(Manner):
    dialog: Literal["request"]
    characters: list[Reference]
    values: Values = Field(default_factory=dict)

    def draw(self, request: Request, sight: Sight) -> Contents:
        form = sight.form(CHECK, self.characters[0] if len(self.characters) == 1 else None, self.values)
        command = {"type": "request", "characters": self.characters, "values": form.values}
        return {"form": form, "command": command | self.manner()}


class SideDraft(Shape):
    character: Reference | None = None
    values: Values = Field(default_factory=dict)


class OpposeDraft(Manner):
    dialog: Literal["oppose"]
    first: SideDraft = SideDraft()
    second: SideDraft = SideDraft()

    def draw(self, request: Request, sight: Sight) -> Contents:
        preset = sight.table.game.opposition.values
        sides = {"first": self.first, "second": self.second}
        forms = {
            name: sight.form(CHECK, side.character, {**side.values, **preset})
            for name, side in sides.items()
            if side.character
        }
        chosen = [{"character": sides[name].character, "values": form.values} for name, form in forms.items()]
        command = {"type": "oppose", "sides": chosen} | self.manner()
        return {"sides": sides, "forms": forms, "preset": preset, "command": command}


class AnswerDraft(Draft):
    gm_only = False
    dialog: Literal["answer"]
    prompt: Reference
    values: Values = Field(default_factory=dict)

    def draw(self, request: Request, sight: Sight) -> Contents:
        form = sight.answer_form(self.prompt, self.values)
        prompts = (prompt for card in sight.overview().pending for prompt in card.prompts)
        return {
            "form": form,
            "choices": next(prompt.choices for prompt in prompts if prompt.id == self.prompt),
            "command": {"type": "answer", "prompt": self.prompt, "values": form.values},
        }


class AmendDraft(Draft):
    dialog: Literal["amend"]
    entry: Reference
    roll: Reference | None = None
    modifier: int | str | None = None
    outcome: Outcome | None = None
    total: int | str | None = None
    values: Values = Field(default_factory=dict)

    def draw(self, request: Request, sight: Sight) -> Contents:
        card = sight.find_card(self.entry)
        checks = [
            line for line in card.lines if line.kind == "roll" and (line.outcome or line.total is not None)
        ]
        logged = sight.table.log.find(sight.seat.id, self.entry)
        if not checks or not logged or not logged.entry.deed:
            raise NotFoundError(table_words("nothing-to-amend"))
        original, form = logged.entry.deed.command, None
        if isinstance(original, CheckCommand | RequestCommand):
            alone = original.character if isinstance(original, CheckCommand) else None
            if isinstance(original, RequestCommand) and len(original.characters) == 1:
                alone = original.characters[0]
            form = sight.form(CHECK, alone, {**original.values, **self.values})
        roll = next((line for line in checks if line.key == self.roll), checks[0])
        command: Contents = {"type": "amend", "entry": self.entry, "roll": roll.key, "outcome": self.outcome}
        command |= {"modifier": self.modifier or 0, "values": self.values}
        if not roll.outcome:
            command = {"type": "amend", "entry": self.entry, "roll": roll.key, "total": self.total}
        return {
            "card": card,
            "checks": checks,
            "roll": roll,
            "form": form,
            "outcomes": Outcome,
            "command": command,
        }


class RuleDraft(Draft):
    gm_only = False
    dialog: Literal["rule"]
    rule: Reference

    def draw(self, request: Request, sight: Sight) -> Contents:
        if self.rule not in sight.table.game.rules:
            raise NotFoundError(t("not-found"))
        game = sight.table.game
        return {"rule": game.rules[self.rule], "altered": game.altered_rules(sight.world.rules)}
