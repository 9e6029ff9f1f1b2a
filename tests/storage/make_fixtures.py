"""`python -m tests.storage.make_fixtures` stores a sample of today's format, until it is released."""

import shutil
import tempfile
from pathlib import Path

from paravent.table.binder.pages import Page
from paravent.table.storage.backups import Occasion
from paravent.table.storage.database import MIGRATIONS
from paravent.table.storage.folder import open_club
from tests.storage.campaign import in_mid_attack
from tests.table.evening import GAMES

EXAMPLES = Path(__file__).parents[2] / "examples"
FIXTURES = Path(__file__).parent / "fixtures"


def make(folder):
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, open_club(Path(scratch), "host key") as club:
        for game in GAMES:
            table = in_mid_attack(game, club).table
            table.binder.add_page(Page.new("Crypte", "Ici.\n\n> [!secret]\n> Et là.", "Lieux"))
            (folder / f"{game}.paravent").write_bytes(club.export(table.id))
            character = min((EXAMPLES / game).glob("*.toml"))
            shutil.copyfile(character, folder / f"{game}-character.toml")
            shutil.copyfile(EXAMPLES / game / "table/house-rules.toml", folder / f"{game}-house-rules.toml")
        shutil.copyfile(club.backups.take(Occasion.REQUEST).file, folder / "paravent.sqlite3.gz")


if __name__ == "__main__":
    make(FIXTURES / str(len(MIGRATIONS)))
