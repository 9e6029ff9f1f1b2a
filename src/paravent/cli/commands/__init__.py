"""One module for each command, which holds a function of the same name: its signature is its syntax.

To add a command, add its module here, and the messages `help-NAME` and, for each new flag, `flag-NAME`.
A name that Python reserves ends with an underscore, as in `import_`. A first parameter named `game_id` has
the help list the games. A command prints nothing until its input is accepted, and returns the exit status.
"""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules

from paravent.cli.words import t
from paravent.language import InvalidInputError, nearest

DEFAULT_COMMAND = "serve"
_MODULES = {module.name.removesuffix("_").replace("_", "-"): module.name for module in iter_modules(__path__)}
COMMANDS = tuple(sorted(_MODULES, key=lambda name: (name != DEFAULT_COMMAND, name)))

Command = Callable[..., int]


def find_command(name: str) -> Command:
    """Imports that command alone, so that a roll never waits for the web server to load."""
    if name not in COMMANDS:
        guess = nearest(name, COMMANDS)
        cause = "misspelt-command" if guess else "unknown-command"
        raise InvalidInputError(t(cause, name=name[:80], guess=guess, known=COMMANDS))
    module = _MODULES[name]
    command: Command = getattr(import_module(f"{__name__}.{module}"), module)
    return command
