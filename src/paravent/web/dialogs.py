"""Draws each dialog from its draft, with the command that its main button will send."""

from collections.abc import Callable
from ipaddress import ip_address
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Body, Request, Response
from markupsafe import Markup

from paravent.dice import NotationError, parse
from paravent.engine import CHECK, Outcome
from paravent.engine.codec import InvalidDataError, decode
from paravent.language import Text
from paravent.table.changes import diff
from paravent.table.commands import CheckCommand, RequestCommand
from paravent.table.errors import ForbiddenError, NotFoundError
from paravent.table.sight import Sight
from paravent.table.state import Profile
from paravent.table.words import t as table_words
from paravent.web import drafts
from paravent.web.access import Seated, club_of
from paravent.web.editor import layout
from paravent.web.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

Contents = dict[str, Any]


def _action(request: Request, sight: Sight, draft: drafts.ActionDraft) -> Contents:
    form = sight.form(draft.action, draft.character, draft.values)
    command = {"type": "act", "action": draft.action, "character": draft.character, "values": form.values}
    if draft.action == CHECK:
        command = {"type": "check", "character": draft.character, "values": form.values}
    return {
        "form": form,
        "command": command | draft.manner(),
        "title": sight.say(sight.table.game.actions[draft.action].label),
        "name": sight.name(draft.character),
        "is_check": draft.action == CHECK,
    }


def _roll(request: Request, sight: Sight, draft: drafts.RollDraft) -> Contents:
    problem = None
    try:
        if draft.expression:
            parse(draft.expression)
    except NotationError as error:
        problem = sight.say(error.text)
    return {"problem": problem, "command": {"type": "roll", "expression": draft.expression} | draft.manner()}


def _request(request: Request, sight: Sight, draft: drafts.RequestDraft) -> Contents:
    form = sight.form(CHECK, draft.characters[0] if len(draft.characters) == 1 else None, draft.values)
    command = {"type": "request", "characters": draft.characters, "values": form.values}
    return {"form": form, "command": command | draft.manner()}


def _oppose(request: Request, sight: Sight, draft: drafts.OpposeDraft) -> Contents:
    preset = sight.table.game.opposition.values
    sides = {"first": draft.first, "second": draft.second}
    forms = {
        name: sight.form(CHECK, side.character, {**side.values, **preset})
        for name, side in sides.items()
        if side.character
    }
    chosen = [{"character": sides[name].character, "values": form.values} for name, form in forms.items()]
    command = {"type": "oppose", "sides": chosen} | draft.manner()
    return {"sides": sides, "forms": forms, "preset": preset, "command": command}


def _answer(request: Request, sight: Sight, draft: drafts.AnswerDraft) -> Contents:
    form = sight.answer_form(draft.prompt, draft.values)
    prompts = (prompt for card in sight.overview().pending for prompt in card.prompts)
    return {
        "form": form,
        "choices": next(prompt.choices for prompt in prompts if prompt.id == draft.prompt),
        "command": {"type": "answer", "prompt": draft.prompt, "values": form.values},
    }


def _amend(request: Request, sight: Sight, draft: drafts.AmendDraft) -> Contents:
    card = sight.find_card(draft.entry)
    checks = [line for line in card.lines if line.kind == "roll" and line.outcome]
    logged = sight.table.log.find(sight.seat.id, draft.entry)
    if not checks or not logged or not logged.entry.deed:
        raise NotFoundError(table_words("nothing-to-amend"))
    original, form = logged.entry.deed.command, None
    if isinstance(original, CheckCommand | RequestCommand):
        alone = original.character if isinstance(original, CheckCommand) else None
        if isinstance(original, RequestCommand) and len(original.characters) == 1:
            alone = original.characters[0]
        form = sight.form(CHECK, alone, {**original.values, **draft.values})
    roll = next((line for line in checks if line.key == draft.roll), checks[0])
    command: Contents = {"type": "amend", "entry": draft.entry, "roll": roll.key, "outcome": draft.outcome}
    command |= {"modifier": draft.modifier or 0, "values": draft.values}
    return {
        "card": card,
        "checks": checks,
        "roll": roll,
        "form": form,
        "outcomes": Outcome,
        "command": command,
    }


def _edit(request: Request, sight: Sight, draft: drafts.EditDraft) -> Contents:
    game, document = sight.table.game, sight.table.state.document
    command: dict[str, Any] = {"type": "set_rules"}
    shapes, stored = {"rules": game.rules_type}, {"rules": document["rules"]}
    if draft.character:
        command = {"type": "edit", "character": draft.character}
        sheet_type = type(sight.own_character(draft.character).sheet)
        shapes = {"profile": Profile, "sheet": sheet_type, "vitals": game.vitals_type}
        stored = document["characters"][draft.character]
    original, edited = draft.original or stored, draft.edited or stored
    problems: dict[str, Text] = {}
    for part, shape in shapes.items():
        try:
            decode(shape, edited.get(part), f"edited.{part}")
        except InvalidDataError as error:
            problems |= error.problems
    changes = diff(original, edited) if draft.character else diff(original.get("rules"), edited.get("rules"))
    command["changes"] = {".".join(map(str, each.path)): each.after[0] for each in changes if each.after}
    return {
        "draft": draft.model_copy(update={"original": original, "edited": edited}),
        "parts": [
            layout(game, sight.world.rules, shape, edited.get(part), f"edited.{part}", t(f"editor-{part}"))
            for part, shape in shapes.items()
        ],
        "problems": problems,
        "command": command,
    }


def _invite(request: Request, sight: Sight, draft: drafts.InviteDraft) -> Contents:
    club, table = club_of(request), sight.table
    own_origin = str(request.base_url).rstrip("/")
    origins = request.app.state.network.origins if _is_loopback(request.url.hostname) else [own_origin]
    origin = draft.origin if draft.origin in origins else next(iter(origins), own_origin)
    code = club.open_handover(table, draft.handover) if draft.handover else None
    link = f"{origin}/join/{code or club.invite(table)}"
    return {
        "link": link,
        "qr": Markup(segno.make(link).svg_inline(omitsize=True, border=2, light="#fff", title=link)),
        "origin": origin,
        "origins": origins,
        "handed_over": table.seats[draft.handover] if draft.handover and code else None,
        "connected": request.app.state.hub.connected(table.id),
    }


def _is_loopback(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def _rule(request: Request, sight: Sight, draft: drafts.RuleDraft) -> Contents:
    if draft.rule not in sight.table.game.rules:
        raise NotFoundError(t("not-found"))
    return {"rule": sight.table.game.rules[draft.rule]}


_Drawer = Callable[[Request, Sight, Any], Contents]
_FOR_ANYONE: dict[str, _Drawer] = {"action": _action, "roll": _roll, "answer": _answer, "rule": _rule}
_FOR_THE_GM: dict[str, _Drawer] = {
    "request": _request,
    "oppose": _oppose,
    "amend": _amend,
    "edit": _edit,
    "invite": _invite,
}


@router.post("/tables/{table_id}/dialog")
async def dialog(request: Request, sight: Seated, draft: Annotated[drafts.Draft, Body()]) -> Response:
    if draft.dialog in _FOR_THE_GM and not sight.seat.is_gm:
        raise ForbiddenError(table_words("gm-only"))
    contents = {**_FOR_ANYONE, **_FOR_THE_GM}[draft.dialog](request, sight, draft)
    shared: Contents = {"draft": draft, "table": sight.overview(), "game": sight.table.game}
    return page(request, f"dialogs/{draft.dialog}.html", **shared | contents)
