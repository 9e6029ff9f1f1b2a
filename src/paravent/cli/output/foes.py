"""Foes, written as a folder of sheet files, with the house rules that they need."""

from collections.abc import Mapping
from pathlib import Path

from paravent.cli.input.disk import Disk
from paravent.cli.words import t
from paravent.engine import Game, Values
from paravent.files.characters import from_model
from paravent.language import InvalidInputError, slug


def write_foes(
    disk: Disk, game: Game, foes: Mapping[str, Values], folder: Path, rules: str = ""
) -> list[Path]:
    """The user did not choose these files' names, so none that exists is replaced."""
    sheets = {folder / "house-rules.toml": rules} if rules else {}
    for number, (name, sheet) in enumerate(foes.items(), 1):
        stem = slug(name) or "creature"
        while (file := folder / f"{stem}.toml") in sheets:
            stem += f"-{number}"
        sheets[file] = from_model(game, {"name": name, "sheet": sheet}, "foe").toml()
    if taken := [str(file) for file in sheets if file.exists()]:
        raise InvalidInputError(t("files-exist", files=tuple(taken)))
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in sheets.items():
        disk.write(file, text.encode())
    return list(sheets)
