"""`python -m tests.storage.make_fixtures FOLDER` stores a sample of a new format."""

import gzip
import shutil
import sys
import tempfile
from pathlib import Path

from paravent.table.backups import Occasion
from paravent.table.folder import open_club
from tests.storage.campaign import in_mid_attack
from tests.table.evening import GAMES

EXAMPLES = Path(__file__).parents[2] / "examples"


def make(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, open_club(Path(scratch), "host key") as club:
        for game in GAMES:
            table = in_mid_attack(game, club).table
            (folder / f"{game}.paravent").write_bytes(club.export(table.id))
            shutil.copy(sorted((EXAMPLES / game).glob("*.toml"))[0], folder / f"{game}-character.toml")
            shutil.copy(EXAMPLES / game / "table" / "house-rules.toml", folder / f"{game}-house-rules.toml")
        (folder / "paravent.sqlite3.gz").write_bytes(
            gzip.compress(club.backups.take(Occasion.REQUEST).file.read_bytes())
        )


if __name__ == "__main__":
    make(Path(sys.argv[1]))
