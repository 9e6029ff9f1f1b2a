"""`paravent import`."""

from pathlib import Path

from paravent.cli.input.data_folder import read_folder
from paravent.cli.input.disk import naming
from paravent.cli.input.parsing import Output, UsageError
from paravent.cli.words import t
from paravent.language.files import read_bytes
from paravent.table.seats import GM
from paravent.table.storage.archive import LARGEST_FILE, read_archive
from paravent.table.storage.folder import open_club


def import_(file: str | None = None, /, *, data: str | None = None, terminal: Output) -> int:
    folder = read_folder(data)
    if not file:
        raise UsageError(t("missing-input"))
    with naming(file):
        archive = read_archive(read_bytes(Path(file), LARGEST_FILE))
        with open_club(folder) as club:
            table = club.adopt(archive)
            entries = table.log.length(GM)
    if terminal.wants_json:
        terminal.json({"id": table.id, "game": archive.game, "name": table.name, "entries": entries})
    else:
        terminal.paragraph(t("table-imported", name=table.name))
    return 0
