"""The GM's own hand on characters."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import Field

from paravent.engine import Game, Id
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.codec import decode
from paravent.engine.sheets.discretion import is_kept_quiet
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.naming import sheet_type
from paravent.engine.sheets.proofreading import proofread
from paravent.engine.sheets.schema import Bookkeeping
from paravent.language import InvalidInputError, Text, Who
from paravent.table.commands.context import Context
from paravent.table.commands.newcomers import require_room
from paravent.table.commands.revising import PARTS, revised, within_part
from paravent.table.commands.shapes import BaseCommand, Reference, Values, Visibility
from paravent.table.differences.changes import Document
from paravent.table.differences.comparing import Difference, Row, Trail, differences
from paravent.table.differences.labels import card_lines, told
from paravent.table.errors import ConflictError, NotFoundError
from paravent.table.profile import Profile
from paravent.table.state import State, read_character
from paravent.table.table import Step
from paravent.table.words import t

_SECRETS = [
    ("profile", x) for x in ("alias", "hidden", "numbers_hidden", "automatic", "confirms_blows", "morale")
]
_SENT_BACK = ("profile", "sent_back")


class EditCommand(BaseCommand):
    type: Literal["edit"]
    character: Reference
    changes: Values
    """New values by dotted path, under `profile`, `sheet` or `vitals`."""
    based_on: Values = Field(default_factory=dict)
    """What the sender took some of these paths to hold. What others changed there since is kept."""


@dataclass(frozen=True)
class Edited:
    state: State
    warnings: list[Text]


def edit(context: Context, command: EditCommand) -> Step:
    game, character_id = context.table.game, command.character
    edited = edit_character(game, context.table.state, command)
    changes = _differences(context.table.state, edited.state, character_id)
    # Gear too may give a secret power.
    apparent = _differences(context.table.state.seeming, edited.state.seeming, character_id)
    others = [each for each in apparent if not _is_secret(edited.state.world.rules, each.trail)]
    secrets = [each for each in changes if each not in others]
    holder = None if secrets and not others else context.table.holder(character_id)
    gm_lines = (replace(line, shown_to="gm") for line in card_lines(_told(game, x) for x in secrets))
    return context.step(
        "edit",
        t("title-edit", who=Who(character_id)),
        Visibility.PRIVATE if holder else Visibility.GM,
        edited.state,
        audience={holder.id: character_id} if holder else {},
        lines=(*card_lines([*edited.warnings, *(_told(game, x) for x in others)]), *gm_lines),
    )


def _is_secret(rules: Any, trail: Trail) -> bool:
    match trail:
        case ("sheet", "powers", Row(label=str(name)), *_):
            power = row_named(rules.powers, name)
            return power is not None and is_kept_quiet(rules, power)
    return trail[:2] in _SECRETS


def edit_character(game: Game, state: State, command: EditCommand) -> Edited:
    before = state.document["characters"].get(command.character)
    if before is None:
        raise NotFoundError(t("no-such-character"))
    typed = revised(game, _editable(before), command.changes, command.based_on)
    if not all(isinstance(typed[part], dict) for part in PARTS):
        raise InvalidInputError(t("not-a-table"))
    shapes = {"profile": Profile, "sheet": sheet_type(game, typed["sheet"]), "vitals": game.vitals_type}
    proofs = {x: proofread(state.world.rules, shape, typed[x], x, before[x]) for x, shape in shapes.items()}
    character = read_character(game, command.character, before | {x: proofs[x].accepted() for x in proofs})
    profile = decode(Profile, proofs["profile"].data | _kept_by_the_table(before), "profile")
    if not profile.removed and state.named(profile.name) not in (None, command.character):
        raise ConflictError(t("character-name-taken", name=profile.name))
    if profile.removed:
        character = replace(character, stance=game.stance_type())
    elif state.profiles[command.character].removed:
        require_room(state, 1)
    warnings = [warning for proof in proofs.values() for warning in proof.warnings]
    return Edited(state.with_character(character, profile), warnings)


def _kept_by_the_table(character: Document) -> Document:
    hints = field_hints(Profile)
    return {name: x for name, x in character["profile"].items() if allowed(hints[name]).mark(Bookkeeping)}


def _editable(character: Document) -> Document:
    kept = _kept_by_the_table(character)
    profile = {name: x for name, x in character["profile"].items() if name not in kept}
    return {part: character[part] for part in PARTS} | {"profile": profile}


def _differences(before: State, after: State, character_id: Id) -> list[Difference]:
    old, new = (_editable(each.document["characters"][character_id]) for each in (before, after))
    return list(differences(old, new))


def _told(game: Game, change: Difference) -> Text:
    if change.trail == _SENT_BACK:
        (comment,) = change.after
        return t("sent-back", comment=comment) if comment else t("sent-back-no-more")
    return told(game, replace(change, trail=within_part(change.trail)))
