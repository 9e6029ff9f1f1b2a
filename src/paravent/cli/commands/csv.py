"""`paravent csv read` and `write`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from paravent.cli.input.disk import Disk, naming, read_output, tell_written
from paravent.cli.input.parsing import Output, OutputFile, UsageError
from paravent.cli.input.values import read_action, read_game, refuse_unused
from paravent.cli.output.foes import write_foes
from paravent.cli.words import t
from paravent.engine import Game, Values
from paravent.engine.sheets.naming import ready_made
from paravent.files import spreadsheets
from paravent.files.house_rules import write_rules
from paravent.files.spreadsheets import CREATURES
from paravent.language import Language


def csv(
    action: str | None = None,
    game_id: str | None = None,
    file: str | None = None,
    /,
    *,
    output: OutputFile = None,
    table: str | None = None,
    rules: str | None = None,
    terminal: Output,
) -> int:
    action, game, disk = read_action(action, "read", "write"), read_game(game_id), Disk()
    target, house_rules = read_output(output), disk.rules(game, rules)
    table = table and spreadsheets.find_table(game, table)
    foes = ready_made(game, house_rules, game.foes).values()
    if action == "write":
        refuse_unused(file)
        disk.write(target, _spreadsheet(game, house_rules, table or None, foes, target, terminal.language))
        return tell_written(terminal, target)
    if not file:
        raise UsageError(t("missing-input"))
    content = disk.content(file)
    with naming(file):
        imported = spreadsheets.read_spreadsheet(
            game, house_rules, content, table or None, foes, Path(file).stem, terminal.language
        )
        new_rules = write_rules(game, imported.added_to(game, house_rules)) if imported.has_rules else ""
    if not imported.creatures:
        disk.write(target, new_rules.encode())
        return tell_written(terminal, target, doubts=imported.doubts)
    written = write_foes(disk, game, imported.creatures, target, new_rules)
    return tell_written(terminal, *written, doubts=imported.doubts)


def _spreadsheet(
    game: Game, rules: Any, table: str | None, foes: Iterable[Values], target: Path, language: Language
) -> bytes:
    if target.suffix.lower() == ".xlsx":
        return spreadsheets.write_workbook(game, rules, table, foes, language)
    if not table:
        raise UsageError(t("missing-table", known=tuple(spreadsheets.tables(game))))
    if table == CREATURES:
        return spreadsheets.write_creatures(game, foes, language)
    return spreadsheets.write_equipment(game, rules, table, language)
