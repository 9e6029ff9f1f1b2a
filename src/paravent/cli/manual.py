"""`--help` and `--version`. The flags come from each command's signature, and their words from Fluent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from importlib.metadata import version
from inspect import signature

from paravent import compiled
from paravent.cli.commands import COMMANDS, DEFAULT_COMMAND, find_command
from paravent.cli.input.parsing import SHARED_FLAGS, flags_of
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.engine import Field, Flag, Game, Number, Pick, Picks
from paravent.engine.registry import all_games, find_game
from paravent.language import Text
from paravent.language.catalogue import exists


def show_version(terminal: Terminal) -> None:
    number, is_compiled = version("paravent"), compiled.is_in_use()
    if terminal.wants_json:
        terminal.json({"version": number, "compiled": is_compiled})
    else:
        terminal.line(t("version-compiled" if is_compiled else "version-plain", number=number), margin="")


def show_help(terminal: Terminal, name: str | None, words: Sequence[str]) -> None:
    command = find_command(DEFAULT_COMMAND if name is None else name)
    game = find_game(words[0]) if name == "check" and words and not words[0].startswith("-") else None
    topic = f"help-{name or 'paravent'}"
    terminal.line()
    terminal.line((t(f"{topic}.usage"), "bold"))
    terminal.paragraph(t(topic))
    if exists(details := t(f"{topic}.details")):
        terminal.paragraph(details)
    if name is None:
        _list(terminal, t("commands"), {each: t(f"help-{each}") for each in COMMANDS})
    elif game:
        _list_values(terminal, game)
    elif "game_id" in signature(command).parameters:
        _list(terminal, t("games"), {each.id: each.messages(f"{each.id}.pitch") for each in all_games()})
    _list(terminal, t("flags"), dict(_flag_rows(terminal, (*flags_of(command), *SHARED_FLAGS))))
    if exists(examples := t(f"{topic}.examples")):
        terminal.heading(t("examples"))
        for example in examples.render(terminal.language).splitlines():
            terminal.line(example)
    terminal.line()


def _flag_rows(terminal: Terminal, flags: Iterable[str]) -> Iterable[tuple[str, Text]]:
    for flag in flags:
        message = f"flag-{flag.removeprefix('--')}"
        value = t(f"{message}.value")
        yield f"{flag} {terminal.say(value)}" if exists(value) else flag, t(message)


def _list_values(terminal: Terminal, game: Game) -> None:
    values = {f"{field.name}=": _describe(field) for field in game.bare_checks.form}
    _list(terminal, t("values-of", game=game.title), values)
    defaults = game.house_rules({})
    options = {field.name: getattr(defaults, field.name) for field in fields(defaults)}
    terminal.heading(t("options-of-game"))
    for name, default in options.items():
        # A list of skills or weapons is no thing to type after a flag.
        if isinstance(default, int | str):
            terminal.line(f"--option {name}={str(default).lower()}")


def _describe(field: Field) -> Text:
    match field:
        case Number():
            accepted = t("from-to", low=field.low, high=field.high)
        case Flag():
            accepted = t("true-or-false")
        case Pick() | Picks():
            accepted = t("one-of", choices=tuple(str(option.value) for option in field.options))
        case _:
            accepted = t("any-words")
    is_required = field.default is None and not field.optional
    return t("required-value" if is_required else "value", label=field.label, accepted=accepted)


def _list(terminal: Terminal, title: Text, rows: Mapping[str, Text]) -> None:
    terminal.heading(title)
    column = max(map(len, rows), default=0) + 2
    for name, description in rows.items():
        terminal.paragraph(description, lead=(name.ljust(column), "bold"))
