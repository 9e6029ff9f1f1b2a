"""From a command line to a command, and from a refusal to a message."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from cyclopts import Parameter

from paravent.cli.commands import COMMANDS, DEFAULT_COMMAND, find_command
from paravent.cli.input.parsing import UsageError, Word, bind
from paravent.cli.input.user_language import user_language
from paravent.cli.input.values import join_faces
from paravent.cli.output.refusals import report
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.language import LANGUAGES, Language, ParaventError

REFUSED = 2
_END_OF_FLAGS = "--"
_HELP_WORDS = ("help", "aide")

ResultT = TypeVar("ResultT")


@dataclass(frozen=True)
class Request:
    command: str | None
    words: tuple[str, ...]
    wants_json: bool
    wants_help: bool
    wants_version: bool


def run(arguments: Sequence[str]) -> int:
    end = arguments.index(_END_OF_FLAGS) if _END_OF_FLAGS in arguments else len(arguments)
    language, command = user_language(), None
    try:
        # The language comes first, since any other fault is told in it.
        language, words = _call(_read_language, arguments[:end])
        request = _call(_read_request, join_faces(words))
        request = replace(request, words=(*request.words, *arguments[end:]))
        command = request.command
        return _answer(request, Terminal(sys.stdout, language, wants_json=request.wants_json))
    except BrokenPipeError:
        raise
    except OSError as error:
        refusal = ParaventError(t("system-error", cause=str(error)))
    except ParaventError as error:
        refusal = error
    report(Terminal(sys.stderr, language), refusal, command)
    return REFUSED


def _call(reader: Callable[..., ResultT], words: Sequence[str]) -> ResultT:
    bound = bind(reader, words)
    return reader(*bound.args, **bound.kwargs)


def _read_language(*words: Word, lang: str | None = None) -> tuple[Language, Sequence[str]]:
    return _language(lang), words


def _read_request(
    *words: Word,
    json: Annotated[bool, Parameter(allow_repeating=True)] = False,
    help: Annotated[bool, Parameter(alias="-h", allow_repeating=True)] = False,
    version: Annotated[bool, Parameter(allow_repeating=True)] = False,
) -> Request:
    if words and words[0] in _HELP_WORDS:
        words, help = words[1:], True
    command = words[0] if words and not words[0].startswith("-") else None
    return Request(command, words[command is not None :], json, help, version)


def _language(typed: str | None) -> Language:
    if typed is None:
        return user_language()
    for language in LANGUAGES:
        if language == typed.lower():
            return language
    raise UsageError(t("unknown-language", given=typed[:80], known=LANGUAGES))


def _answer(request: Request, terminal: Terminal) -> int:
    if request.wants_help or request.wants_version:
        from paravent.cli.manual import show_help, show_version

        if request.wants_help:
            show_help(terminal, request.command, request.words)
        else:
            show_version(terminal)
        return 0
    command = find_command(DEFAULT_COMMAND if request.command is None else request.command)
    try:
        bound = bind(command, request.words)
    except UsageError:
        if request.command is None and (late := [word for word in request.words if word in COMMANDS]):
            raise UsageError(t("command-comes-first", name=late[0])) from None
        raise
    return command(*bound.args, **bound.kwargs, terminal=terminal)
