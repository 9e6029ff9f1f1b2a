"""`paravent sheet check`, `pdf`, `convert` and `read`."""

from collections.abc import Sequence
from pathlib import Path

from paravent.cli.input.disk import Disk, naming, read_output, tell_written
from paravent.cli.input.parsing import Output, OutputFile, UsageError
from paravent.cli.input.values import read_action, read_game, read_pairs, refuse_unused
from paravent.cli.output.foes import write_foes
from paravent.cli.output.terminal import Terminal
from paravent.cli.output.verdicts import tell_verdict
from paravent.cli.words import t
from paravent.engine import Game
from paravent.engine.registry import all_games
from paravent.files.characters import read_character
from paravent.language import InvalidInputError, fold
from paravent.language.files import BadFileError


def sheet(
    action: str | None = None,
    file: str | None = None,
    /,
    *values: str,
    output: OutputFile = None,
    rules: str | None = None,
    terminal: Output,
) -> int:
    action = read_action(action, "check", "pdf", "convert", "read")
    if action == "read":
        return _read(terminal, read_game(file), values, rules, read_output(output))
    if not file:
        raise UsageError(t("missing-input"))
    if action == "convert":
        return _convert(terminal, file, values, rules, read_output(output))
    refuse_unused(*values)
    if action == "pdf":
        return _pdf(terminal, file, rules, read_output(output))
    refuse_unused(output and "--output")
    return _check(terminal, file, rules)


def _check(terminal: Terminal, file: str, rules_file: str | None) -> int:
    disk = Disk()
    document = disk.document(file)
    rules = disk.rules(document.game, rules_file)
    try:
        with naming(file):
            found = read_character(document, rules)
        name, problems = found.name, [each.text for each in found.objections(rules)]
    except BadFileError as error:
        name, problems = str(document.get("name") or ""), list(error.problems)
    return tell_verdict(terminal, document.game, name or file, problems, name=name)


def _pdf(terminal: Terminal, file: str, rules_file: str | None, output: Path) -> int:
    from paravent.printing import sheet_pdf

    disk = Disk()
    if game := next((game for game in all_games() if game.id == fold(file)), None):
        pdf = sheet_pdf(game, disk.rules(game, rules_file), None, "", terminal.language)
    else:
        document = disk.document(file)
        rules = disk.rules(document.game, rules_file)
        with naming(file):
            found = read_character(document, rules)
        pdf = sheet_pdf(found.game, rules, found.character, found.name, terminal.language)
    disk.write(output, pdf)
    return tell_written(terminal, output)


def _read(terminal: Terminal, game: Game, files: Sequence[str], rules_file: str | None, folder: Path) -> int:
    from paravent.files.stat_blocks import read_stat_blocks

    if not files:
        raise UsageError(t("missing-input"))
    refuse_unused(*files[1:])
    disk = Disk()
    rules, text = disk.rules(game, rules_file), disk.text(files[0])
    with naming(files[0]):
        reading = read_stat_blocks(game, rules, text, terminal.language)
    written = write_foes(disk, game, {foe.name: foe.sheet for foe in reading.foes}, folder)
    return tell_written(terminal, *written, doubts=reading.warnings)


def _convert(
    terminal: Terminal, file: str, values: Sequence[str], rules_file: str | None, output: Path
) -> int:
    disk = Disk()
    document = disk.document(file)
    source = document.game
    game = next((game for game in all_games() if source.id in (x.source for x in game.conversions)), None)
    if game is None:
        raise InvalidInputError(t("no-conversion", game=source.title))
    with naming(file):
        found = read_character(document, source.rules_type())
    disk.write(
        output, found.converted(game, disk.rules(game, rules_file), read_pairs(values)).toml().encode()
    )
    return tell_written(terminal, output)
