"""`paravent export`."""

import io

from paravent.cli.input.data_folder import read_folder
from paravent.cli.input.disk import Disk, read_output, tell_written
from paravent.cli.input.parsing import Output, OutputFile
from paravent.cli.words import t
from paravent.language import InvalidInputError, fold
from paravent.table.storage.archive import write_archive
from paravent.table.storage.database import checked_version
from paravent.table.storage.folder import database_in
from paravent.table.storage.image_files import ImageFiles
from paravent.table.storage.listing import Listing, listings
from paravent.table.storage.privacy import private_file
from paravent.table.storage.restoring import snapshot
from paravent.table.storage.safe_folders import refuse_a_share


def export(
    table: str | None = None, /, *, output: OutputFile = None, data: str | None = None, terminal: Output
) -> int:
    """From a snapshot, so that it works beside a running server."""
    folder, target = read_folder(data), read_output(output)
    refuse_a_share(folder.resolve())
    if not checked_version(database_in(folder)):
        raise InvalidInputError(t("no-tables", folder=str(folder)))
    if target.resolve().parent == folder.resolve() and target.name.startswith(("paravent.", "host.")):
        raise InvalidInputError(t("files-exist", files=(str(target),)))
    with snapshot(database_in(folder)) as present:
        write_archive(
            exported := io.BytesIO(), present, _find(listings(present), table).id, ImageFiles(folder)
        )
    Disk().write(target if target.exists() else private_file(target), exported.getvalue())
    return tell_written(terminal, target)


def _find(tables: list[Listing], typed: str | None) -> Listing:
    """By id or by name. A folder's only table needs neither."""
    found = [each for each in tables if typed is None or fold(typed) in (each.id, fold(each.name))]
    if len(found) != 1:
        raise InvalidInputError(
            t("which-table", known=tuple(f"{x.name} ({x.id})" for x in found or tables) or "—")
        )
    return found[0]
