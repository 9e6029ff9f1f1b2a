"""Where a data folder is safe, and where it is not."""

import re
import sys
from pathlib import Path, PurePath

from platformdirs import user_data_path

from paravent.language import Text
from paravent.table.errors import StorageError
from paravent.table.words import t

_SYNCED = re.compile(
    r"OneDrive( ?-.+)?|Dropbox( \(.+\))?|(Google|My|Mon) Drive|iCloud ?Drive|Mobile Documents|CloudStorage"
    r"|Nextcloud|ownCloud|kDrive|pCloud ?Drive",
    re.IGNORECASE,
)


def usual_place() -> Path:
    """Uninstalling the Microsoft Store's Python erases all that it wrote to AppData, so there we keep out."""
    in_home = Path.home() / "paravent-data"
    is_from_the_store = "windowsapps" in sys.base_prefix.lower()
    if sys.platform == "win32" and (is_from_the_store or in_home.exists()):
        return in_home
    return user_data_path("paravent", appauthor=False)


def former_places() -> list[Path]:
    """Where Windows may have put the data before: AppData, or what each Store Python shows in its stead."""
    if sys.platform == "win32":
        in_app_data = user_data_path("paravent", appauthor=False)
        redirected = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/paravent"
        return [*in_app_data.parent.glob(redirected), in_app_data]
    return []


def refuse_a_share(folder: PurePath) -> None:
    """SQLite's `-wal` needs memory that a network cannot share. Resolve a mapped drive first."""
    if folder.drive.startswith("\\\\") and not folder.drive.endswith(":"):
        raise StorageError(t("folder-on-a-share", folder=str(folder)))


def warning_for(folder: PurePath) -> Text | None:
    """A synced folder sends and replaces the database and its `-wal` apart."""
    service = next(filter(_SYNCED.fullmatch, folder.parts), None)
    return t("folder-is-synced", service=service) if service else None
