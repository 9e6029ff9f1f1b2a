"""The dialogs that lead to a roll."""

from typing import Any, Literal

from fastapi import Request
from pydantic import Field

from paravent.dice import NotationError, parse
from paravent.engine import CHECK
from paravent.engine.powers.action import POWER
from paravent.engine.sheets.blurbs import Blurb, power_blurb
from paravent.table.commands.shapes import Reference, Shape, Values, Visibility
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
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
        power = self._power(sight) if self.action == POWER else None
        return {
            "form": form,
            "power": power,
            "command": command | self.manner(),
            "is_secret": sight.table.game.actions[self.action].secret,
            "title": sight.say(sight.table.game.actions[self.action].label),
            "name": sight.name(self.character),
            "is_check": self.action == CHECK,
        }

    def _power(self, sight: Sight) -> Blurb | None:
        user = sight.scene[self.character]
        knack = user.repertoire.power(str(self.values.get("power")))
        is_usable = knack is not None and knack.trigger == "action"
        return power_blurb(user, knack, secrets=sight.seat.is_gm) if is_usable else None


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
        prompt = next(prompt for prompt in prompts if prompt.id == self.prompt)
        return {
            "form": form,
            "choices": prompt.choices,
            "rolls": prompt.rolls,
            "command": {"type": "answer", "prompt": self.prompt, "values": form.values},
        }


class RuleDraft(Draft):
    gm_only = False
    dialog: Literal["rule"]
    rule: Reference

    def draw(self, request: Request, sight: Sight) -> Contents:
        if self.rule not in sight.table.game.rules:
            raise NotFoundError(t("not-found"))
        game = sight.table.game
        return {"rule": game.rules[self.rule], "altered": game.altered_rules(sight.rules)}
