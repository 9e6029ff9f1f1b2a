"""The GM's own hand on characters and house rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from paravent.engine import LAST_WORD, Game, Values, common
from paravent.engine.codec import decode
from paravent.engine.forms import unknown_name
from paravent.engine.lines import NoteLine
from paravent.language import InvalidInputError, Language, Text, Who, fold
from paravent.language.catalogue import exists
from paravent.table.changes import Change, Document, apply, change_at, diff
from paravent.table.commands import AddCharacterCommand, EditCommand, Label, Name, SetRulesCommand, Visibility
from paravent.table.context import Context
from paravent.table.errors import ConflictError, NotFoundError
from paravent.table.state import Profile, Role, State
from paravent.table.table import Step
from paravent.table.tokens import new_id
from paravent.table.words import t

MOST_CHARACTERS = 500
DEMO_FOES = 3


def edit(context: Context, command: EditCommand) -> Step:
    table, character_id = context.table, command.character
    before = table.state.document["characters"].get(character_id)
    if before is None:
        raise NotFoundError(t("no-such-character"))
    edited = _with_values(before, command.changes)
    character = table.game.character(character_id, _table(edited["sheet"]), _table(edited["vitals"]))
    profile = decode(Profile, edited["profile"], "profile")
    name, alias = decode(Name, profile.name, "profile.name"), decode(Label, profile.alias, "profile.alias")
    profile = replace(profile, name=name, alias=alias)
    if not profile.removed and table.state.named(profile.name) not in (None, character_id):
        raise ConflictError(t("character-name-taken", name=profile.name))
    state = table.state.with_character(character, profile)
    changes = list(diff(before, state.document["characters"][character_id]))
    holder = table.holder(character_id)
    return context.step(
        "edit",
        t("title-edit", who=Who(character_id)),
        Visibility.PRIVATE if holder else Visibility.GM,
        state,
        audience={holder.id: character_id} if holder else {},
        lines=tuple(_describe(table.game, changes)),
    )


def set_rules(context: Context, command: SetRulesCommand) -> Step:
    table = context.table
    before = table.state.document["rules"]
    state = State.read(table.game, {**table.state.document, "rules": _with_values(before, command.changes)})
    lines = tuple(_describe(table.game, diff(before, state.document["rules"])))
    return context.step("set_rules", t("title-set-rules"), Visibility.PUBLIC, state, lines=lines)


def _table(data: object) -> Values:
    if not isinstance(data, dict):
        raise InvalidInputError(t("not-a-table"))
    return data


def _with_values(document: Document, values: Values) -> Document:
    for dotted, value in values.items():
        change = change_at(document, dotted, value)
        if change is None:
            raise InvalidInputError(unknown_name(dotted, list(_dotted_paths(document))))
        document = apply(document, [change])
    return document


def _dotted_paths(node: Document, prefix: str = "") -> Iterator[str]:
    for name, value in node.items():
        yield from _dotted_paths(value, f"{prefix}{name}.") if isinstance(value, dict) else [prefix + name]


def field_label(game: Game, name: str) -> Text:
    own = game.messages(f"field-{name}")
    return t(f"field-{name}") if not exists(own) and exists(t(f"field-{name}")) else own


def value_label(game: Game, value: str) -> Text:
    candidates = (game.messages(f"value-{value}"), t(f"value-{value}")) if "." not in value else ()
    return next(filter(exists, candidates), common("verbatim", words=value or "—"))


def _describe(game: Game, changes: Iterable[Change]) -> Iterator[NoteLine]:
    for change in changes:
        names = [step for step in change.path if isinstance(step, str)]
        fields = [field_label(game, name) for name in names if name not in ("profile", "sheet", "vitals")]
        label = t("field-within", outer=fields[-2], inner=fields[-1]) if len(fields) > 1 else fields[-1]
        before, after = (_readable(game, side) for side in (change.before, change.after))
        text = t("field-changed", field=label)
        if before is not None and after is not None:
            text = t("field-set", field=label, before=before, after=after)
        yield NoteLine(rule=LAST_WORD, text=text)


def _readable(game: Game, side: tuple[Any, ...]) -> object:
    """A value short enough for the log, or `None`."""
    match side:
        case (bool(flag),):
            return t("yes" if flag else "no")
        case (int(number),):
            return number
        case (str(words),) if len(words) <= 40:
            return value_label(game, words)
    return None


def add_character(context: Context, command: AddCharacterCommand) -> Step:
    game = context.table.game
    state, character_id = with_newcomer(
        game,
        context.table.state,
        context.language,
        command.ready_made,
        name=command.name,
        role=command.role,
        hidden=command.hidden,
    )
    is_player = state.profiles[character_id].role == "player" and not command.hidden
    title = t("title-add", who=Who(character_id))
    return context.step("add_character", title, Visibility.PUBLIC if is_player else Visibility.GM, state)


def with_newcomer(
    game: Game,
    state: State,
    language: Language,
    ready_made: str | None,
    *,
    name: str | None = None,
    role: Role | None = None,
    hidden: bool = False,
) -> tuple[State, str]:
    if len(state.profiles) >= MOST_CHARACTERS:
        raise ConflictError(t("too-many-characters", most=MOST_CHARACTERS))
    catalogue = {**game.party, **game.foes}
    if ready_made is not None and fold(ready_made) not in catalogue:
        raise InvalidInputError(unknown_name(ready_made, list(catalogue)))
    model = catalogue[fold(ready_made)] if ready_made else {"sheet": {}}
    usual_name = game.messages.term(model["name"]) if ready_made else t("new-character")
    role = role or ("foe" if fold(ready_made or "") in game.foes else "player")
    profile = Profile(_free_name(state, name or usual_name.render(language)), role, hidden=hidden)
    character = game.character(new_id(), model["sheet"], model.get("vitals"))
    return state.with_character(character, profile), character.id


def _free_name(state: State, name: str) -> str:
    candidates = (f"{name[:75]} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in candidates if state.named(candidate) is None)


def demo_state(game: Game, language: Language) -> State:
    state = State.empty(game)
    for ready_made in [*game.party, *list(game.foes)[:DEMO_FOES]]:
        state, _ = with_newcomer(game, state, language, ready_made)
    return state
