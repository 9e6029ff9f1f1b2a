"""One module for each command, which holds a function of the same name: its signature is its syntax.

A command prints nothing until its input is accepted, and returns the exit status.
"""

from collections.abc import Callable
from importlib import import_module

from paravent.cli.words import t
from paravent.language import InvalidInputError, nearest

COMMANDS = ("serve", "roll", "odds", "check", "rules", "play")
DEFAULT_COMMAND = "serve"

Command = Callable[..., int]


def find_command(name: str) -> Command:
    """Imports that command alone, so that a roll never waits for the web server to load."""
    if name not in COMMANDS:
        guess = nearest(name, COMMANDS)
        cause = "misspelt-command" if guess else "unknown-command"
        raise InvalidInputError(t(cause, name=name[:80], guess=guess, known=COMMANDS))
    command: Command = getattr(import_module(f"{__name__}.{name}"), name)
    return command
