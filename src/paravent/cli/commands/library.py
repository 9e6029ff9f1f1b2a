"""`paravent library list`, `export` and `import`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from paravent.cli.input.data_folder import read_folder
from paravent.cli.input.disk import Disk, naming, read_output, tell_written
from paravent.cli.input.parsing import Output, OutputFile, UsageError
from paravent.cli.input.values import read_action, read_game, refuse_unused
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.dice import RandomDice
from paravent.engine import Game, Values, common
from paravent.files.library import LARGEST_LIBRARY, read_library, write_library
from paravent.language import InvalidInputError
from paravent.language.files import read_bytes
from paravent.table.commands.context import Context
from paravent.table.commands.dispatch import execute, read_command
from paravent.table.differences.labels import field_label
from paravent.table.seats import GM
from paravent.table.sight import Sight
from paravent.table.sight.library import contents_of
from paravent.table.storage.folder import glance_at_club, open_club
from paravent.table.tokens import new_id


def library(
    action: str | None = None,
    /,
    *words: str,
    output: OutputFile = None,
    overwrite: bool = False,
    data: str | None = None,
    terminal: Output,
) -> int:
    action, folder = read_action(action, "list", "export", "import"), read_folder(data)
    refuse_unused("--output" if output and action != "export" else None)
    if action == "import":
        return _import(terminal, folder, words, overwrite)
    refuse_unused(*words[1:], "--overwrite" if overwrite else None)
    game = read_game(next(iter(words), None))
    with glance_at_club(folder) as club:
        contents = contents_of(club, game)
    if action == "list":
        return _list(terminal, game, contents)
    target = read_output(output)
    if target.resolve().parent == folder.resolve() and target.name.startswith(("paravent.", "host.")):
        raise InvalidInputError(t("files-exist", files=(str(target),)))
    Disk().write(target, write_library(game, contents))
    return tell_written(terminal, target)


def _list(terminal: Terminal, game: Game, contents: Mapping[str, Sequence[Values]]) -> int:
    if terminal.wants_json:
        terminal.json(contents)
    elif not any(contents.values()):
        terminal.paragraph(t("library-empty"))
    else:
        for listed in filter(contents.get, contents):
            terminal.heading(field_label(game, listed))
            terminal.paragraph(t("library-names", names=tuple(each["name"] for each in contents[listed])))
    return 0


def _import(terminal: Terminal, folder: Path, files: tuple[str, ...], overwrite: bool) -> int:
    """All the files or none, as one entry to undo."""
    if not files:
        raise UsageError(t("missing-input"))
    game, entries = None, dict[str, list[Values]]()
    for file in _with_those_in_folders(files):
        with naming(file):
            game, found = read_library(read_bytes(Path(file), LARGEST_LIBRARY), game)
        for listed, rows in found.items():
            entries.setdefault(listed, []).extend(rows)
    assert game
    command = read_command({"id": new_id(), "type": "stock", "add": entries, "overwrite": overwrite})
    with open_club(folder) as club:
        kept = club.library(game)
        sight = Sight(kept, kept.seats[GM], terminal.language)
        card = sight.find_card(execute(Context(kept, sight.seat, RandomDice(), sight.language), command))
    told = [line.text for line in card.lines if line.kind == "note"]
    if terminal.wants_json:
        terminal.json({"game": game.id, "title": card.title, "lines": told})
    else:
        for line in (card.title, *told):
            terminal.paragraph(common("verbatim", words=line))
    return 0


def _with_those_in_folders(files: tuple[str, ...]) -> list[str]:
    """Windows expands no `*`."""
    return [str(x) for file in files for x in sorted(Path(file).glob("[!.]*.toml")) or [Path(file)]]
