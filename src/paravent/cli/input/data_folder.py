"""The `--data` flag."""

from os.path import expanduser
from pathlib import Path

from paravent.cli.input.parsing import UsageError
from paravent.cli.words import t


def read_folder(typed: str | None) -> Path:
    from paravent.table.storage.folder import usual_folder

    if typed == "":
        raise UsageError(t("flag-needs-value", flag="--data"))
    # No shell expands the tilde of `--data=~/jdr`, and Path.expanduser may raise on `~nobody`.
    return Path(expanduser(typed)) if typed else usual_folder()  # noqa: PTH111
