"""From a command line to a command, and from a refusal to a message."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter

from paravent.cli.commands import DEFAULT_COMMAND, find_command
from paravent.cli.parsing import UsageError, Word, bind
from paravent.cli.refusals import report
from paravent.cli.terminal import Terminal
from paravent.cli.user_language import user_language
from paravent.cli.words import t
from paravent.language import LANGUAGES, Language, ParaventError

REFUSED = 2
_END_OF_FLAGS = "--"


@dataclass(frozen=True)
class Request:
    command: str | None
    words: tuple[str, ...]
    language: Language
    wants_json: bool
    wants_help: bool
    wants_version: bool


def run(arguments: Sequence[str]) -> int:
    language, command = user_language(), None
    try:
        request = _read_request(list(arguments))
        language, command = request.language, request.command
        return _answer(request, Terminal(sys.stdout, language, wants_json=request.wants_json))
    except BrokenPipeError:
        raise
    except OSError as error:
        refusal = ParaventError(t("system-error", cause=str(error)))
    except ParaventError as error:
        refusal = error
    report(Terminal(sys.stderr, language), refusal, command)
    return REFUSED


def _read_request(arguments: list[str]) -> Request:
    end = arguments.index(_END_OF_FLAGS) if _END_OF_FLAGS in arguments else len(arguments)

    def shared_flags(
        *words: Word,
        lang: str | None = None,
        json: Annotated[bool, Parameter(allow_repeating=True)] = False,
        help: Annotated[bool, Parameter(alias="-h", allow_repeating=True)] = False,
        version: Annotated[bool, Parameter(allow_repeating=True)] = False,
    ) -> Request:
        words = (*words, *arguments[end:])
        command = words[0] if words and not words[0].startswith("-") else None
        return Request(command, words[command is not None :], _language(lang), json, help, version)

    bound = bind(shared_flags, arguments[:end])
    return shared_flags(*bound.args, **bound.kwargs)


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
    bound = bind(command, request.words)
    return command(*bound.args, **bound.kwargs, terminal=terminal)
