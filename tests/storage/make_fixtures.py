"""`python -m tests.storage.make_fixtures` stores a sample of today's format, until it is released."""

import shutil
import tempfile
from pathlib import Path

from paravent.dice import RandomDice
from paravent.files.library import write_library
from paravent.table.binder.pages import Page
from paravent.table.commands.context import Context
from paravent.table.commands.dispatch import execute, read_command
from paravent.table.seats import GM
from paravent.table.sight.library import contents_of
from paravent.table.storage.backups import Occasion
from paravent.table.storage.database import MIGRATIONS
from paravent.table.storage.folder import open_club
from tests.library.books import book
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
            library = club.library(table.game)
            stocking = read_command({"id": "book", "type": "stock", "add": book(game)})
            execute(Context(library, library.seats[GM], RandomDice(1), "fr"), stocking)
            (folder / f"{game}-library.toml").write_bytes(
                write_library(table.game, contents_of(club, table.game))
            )
            character = min((EXAMPLES / game).glob("*.toml"))
            shutil.copyfile(character, folder / f"{game}-character.toml")
            shutil.copyfile(EXAMPLES / game / "table/house-rules.toml", folder / f"{game}-house-rules.toml")
        shutil.copyfile(club.backups.take(Occasion.REQUEST).file, folder / "paravent.sqlite3.gz")


if __name__ == "__main__":
    make(FIXTURES / str(len(MIGRATIONS)))
