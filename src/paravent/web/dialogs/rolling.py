"""The dialogs that lead to a roll."""

from dataclasses import asdict
from typing import Any, Literal

from fastapi import Request
from pydantic import Field

from paravent.dice import NotationError, parse
from paravent.engine import CHECK, LONGEST_WORDS
from paravent.engine.actions.improvising import IMPROVISE
from paravent.engine.powers.action import POWER
from paravent.engine.sheets.blurbs import Blurb, power_blurb
from paravent.language import clean_line, fold
from paravent.table.commands.shapes import Reference, Shape, Values, Visibility
from paravent.table.errors import NotFoundError
from paravent.table.named_checks import SavedCheck
from paravent.table.seats import DiceHabit
from paravent.table.sight import Sight
from paravent.table.sight.views import FormView, OfferView
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.words import t


class Manner(Draft):
    """How a roll is made and who sees it."""

    visibility: Visibility | None = None
    hidden_target: bool = False
    real_dice: DiceHabit | None = None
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
        form, inner = self._forms(sight)
        action, is_check = sight.table.game.actions[self.action], self.action == CHECK
        command = {"type": "act", "action": self.action, "character": self.character, "values": form.values}
        if is_check:
            command = {"type": "check", "character": self.character, "values": form.values}
        power = self._power(sight) if self.action == POWER else None
        pins = [each for each in sight.favourites(self.character) if each.pin] if is_check else []
        is_for_others = form.values.get(action.subjects or "", [self.character]) != [self.character]
        return {
            "form": form,
            "inner": inner,
            "power": power,
            "command": command | self.manner(),
            "is_secret": action.secret,
            "title": sight.say(action.label),
            "name": None if is_for_others else sight.name(self.character),
            "is_check": is_check,
            "pins": pins,
            "pinning": self._pinning(sight, form, pins) if is_check else None,
        }

    def _power(self, sight: Sight) -> Blurb | None:
        user = sight.scene[self.character]
        knack = user.repertoire.power(str(self.values.get("power")))
        is_usable = knack is not None and knack.trigger == "action"
        return power_blurb(user, knack, secrets=sight.seat.is_gm) if is_usable else None

    def _forms(self, sight: Sight) -> tuple[FormView, FormView | None]:
        """The action's, and that of the check that goes with it, if any."""
        if self.action != IMPROVISE.action or not isinstance(self.values.get("check"), dict):
            return sight.form(self.action, self.character, self.values), None
        inner = sight.form(CHECK, self.character, self.values["check"])
        form = sight.form(self.action, self.character, {**self.values, "check": inner.values})
        return form.model_copy(update={"chance": inner.chance}), inner

    def _pinning(self, sight: Sight, form: FormView, pins: list[OfferView]) -> Values | None:
        """The command that pins this check, or else unpins it."""
        name = clean_line(self.label or "")[:LONGEST_WORDS].strip() or None
        for each in pins:
            if (each.name, each.values) == (name, form.values):
                return {"type": "unpin", "pin": each.pin}
        pin = {"type": "pin", "character": self.character}
        for saved in sight.saved_checks():
            if (saved.name, saved.values) == (name, self.values):
                return {**pin, "check": name} if form.ready and saved.is_open else None
        return {**pin, "values": form.values, "name": name} if form.ready else None


class SaveCheckDraft(Draft):
    dialog: Literal["save-check"]
    character: Reference | None = None
    values: Values = Field(default_factory=dict)
    name: str | None = None
    visibility: Visibility = Visibility.PUBLIC
    hidden_target: bool = False

    def draw(self, request: Request, sight: Sight) -> Contents:
        form, name = sight.form(CHECK, self.character, self.values), clean_line(self.name or "")
        saved = SavedCheck(name, form.values, self.visibility.value, self.hidden_target)
        namesake = next((x.name for x in sight.saved_checks() if fold(x.name) == fold(name)), None)
        command = {
            "type": "save_check",
            "character": self.character,
            "replaces": bool(namesake),
            **asdict(saved),
        }
        return {"form": form, "namesake": namesake, "is_open": saved.is_open, "command": command}


class RollDraft(Manner):
    gm_only = False
    dialog: Literal["roll"]
    expression: str | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        problem, warnings = None, []
        try:
            if self.expression:
                warnings = [sight.say(each) for each in parse(self.expression).warnings]
        except NotationError as error:
            problem = sight.say(error.text)
        return {
            "problem": problem,
            "warnings": warnings,
            "command": {"type": "roll", "expression": self.expression} | self.manner(),
        }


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
            "choices": [each for each in prompt.choices if each.opens_form] or prompt.choices,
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
