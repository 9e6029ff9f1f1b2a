"""The values of a power's check, which a file may give by their labels."""

from contextlib import suppress
from functools import cache

from paravent.engine import Field, Flag, Game, Number, Pick
from paravent.engine.world.frozen import World
from paravent.files.names import Names, spellings
from paravent.language import InvalidInputError, Text, clean_line


@cache
def _fields(game: Game) -> Names:
    form = game.checks.form(game.thaw(World(game.rules_type())), None, {})
    return Names.of({field: spellings(field.name, field.label) for field in form})


def check_entry(game: Game, name: str, value: object, is_cell: bool) -> tuple[str, object]:
    """What is not understood is left as it is, for the check itself to refuse."""
    field: Field | None = _fields(game).get(name)
    if isinstance(field, Pick) and isinstance(value, str):
        value = _option(field, value)
    elif isinstance(field, Number | Flag) and is_cell:
        with suppress(InvalidInputError):
            value = field.read(value)
    return field.name if field else clean_line(name), value


def _option(field: Pick, typed: str) -> object:
    labelled = {x.value: spellings(str(x.value), x.label) for x in field.options if isinstance(x.label, Text)}
    found = Names.of(labelled).get(typed)
    return clean_line(typed) if found is None else found
