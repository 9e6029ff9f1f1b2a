"""Binds the words of a command line to a function, with cyclopts' refusals in our own words."""

from collections.abc import Callable, Sequence
from inspect import BoundArguments
from typing import Annotated

from cyclopts import App, Parameter, exceptions

from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.language import InvalidInputError, Text, nearest

SHARED_FLAGS = ("--lang", "--json", "--help", "--version")

Output = Annotated[Terminal, Parameter(parse=False)]
"""The parameter of a command that is given its terminal."""
Word = Annotated[str, Parameter(allow_leading_hyphen=True)]
"""A word that may start with a minus, as `-1d6` does."""
FlagValue = Annotated[str | None, Parameter(allow_leading_hyphen=True)]
"""What follows a flag. We convert it ourselves, so as to say in the user's language what is wrong."""
OutputFile = Annotated[str | None, Parameter(alias="-o")]


class UsageError(InvalidInputError):
    """A command line that does not have the command's shape."""


def _app(function: Callable[..., object]) -> App:
    plain = Parameter(negative=(), json_list=False)
    return App(default_command=function, default_parameter=plain, help_flags=(), version_flags=())


def flags_of(function: Callable[..., object]) -> list[str]:
    arguments = _app(function).assemble_argument_collection()
    return [each.name for each in arguments if each.parse and each.name.startswith("--")]


def bind(function: Callable[..., object], words: Sequence[str]) -> BoundArguments:
    try:
        return _app(function).parse_args(words, print_error=False, exit_on_error=False)[1]
    except exceptions.CycloptsError as error:
        raise UsageError(_cause(error, function)) from None


def _cause(error: exceptions.CycloptsError, function: Callable[..., object]) -> Text:
    match error:
        case exceptions.UnknownOptionError():
            return unknown_flag(error.token.keyword or error.token.value, function)
        case exceptions.RepeatArgumentError():
            return t("repeated", name=error.token.keyword)
        case exceptions.MissingArgumentError(keyword=str(flag)):
            return t("flag-needs-value", flag=flag)
        case exceptions.CoercionError() if error.token:
            return t("flag-takes-no-value", flag=error.token.keyword, given=error.token.value[:80])
    return t("unexpected-words", words=" ".join(error.unused_tokens or ())[:80])


def unknown_flag(typed: str, function: Callable[..., object]) -> Text:
    flag = typed.partition("=")[0][:80]
    known = tuple(dict.fromkeys((*flags_of(function), *SHARED_FLAGS)))
    guess = nearest(flag.lstrip("-"), [name.removeprefix("--") for name in known])
    return t("misspelt-flag" if guess else "unknown-flag", flag=flag, guess=f"--{guess}", known=known)
