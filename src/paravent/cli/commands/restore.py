"""`paravent restore`."""

import sys
from pathlib import Path

from paravent.cli.input.data_folder import read_folder
from paravent.cli.input.parsing import Output
from paravent.cli.output.terminal import Terminal
from paravent.cli.words import t
from paravent.language import ParaventError, Text
from paravent.table.storage.backups import Backups
from paravent.table.storage.folder import database_in, restore_folder
from paravent.table.words import t as table_words


def restore(backup: str | None = None, /, *, data: str | None = None, terminal: Output) -> int:
    folder = read_folder(data)
    backups = Backups(database_in(folder))
    if not backup:
        return _list(terminal, backups)
    file = Path(backup) if Path(backup).is_file() else backups.find(backup).file
    lost: list[Text] = []

    def agrees(losses: list[Text]) -> bool:
        lost.extend(losses)
        return terminal.wants_json or _ask(terminal, losses)

    if not restore_folder(folder, file, agrees):
        raise ParaventError(t("not-restored"))
    if terminal.wants_json:
        terminal.json({"restored": str(file), "losses": list(map(terminal.say, lost))})
    else:
        terminal.paragraph(t("restored", file=str(file)))
    return 0


def _ask(terminal: Terminal, losses: list[Text]) -> bool:
    """A script has nobody to ask. It is told the losses, which the backup taken first still holds."""
    for loss in losses:
        terminal.paragraph(loss, lead=("! ", "bold yellow"))
    if not (losses and sys.stdin and sys.stdin.isatty()):
        return True
    terminal.paragraph(t("restore-question"))
    return sys.stdin.readline().strip().lower() in ("o", "oui", "y", "yes")


def _list(terminal: Terminal, backups: Backups) -> int:
    listed = backups.listed()
    if terminal.wants_json:
        terminal.json(
            [{"name": x.name, "taken": x.taken.isoformat(), "occasion": x.occasion} for x in listed]
        )
        return 0
    terminal.paragraph(t("pick-backup" if listed else "no-backups", folder=str(backups.folder)))
    for each in listed:
        when = f"{each.taken.astimezone():%Y-%m-%d %H:%M}  "
        terminal.line(
            (when, "bold"), (f"{each.name}  ", ""), (table_words(f"occasion-{each.occasion}"), "dim")
        )
    return 0
