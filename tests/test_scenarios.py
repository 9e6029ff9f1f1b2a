from pathlib import Path

import pytest

from paravent.engine.registry import find_game
from paravent.language import LANGUAGES
from paravent.scenario import play_file
from paravent.table.seats import EVERYONE, GM, Seat
from paravent.table.sight import Sight

FOLDER = Path(__file__).parent / "scenarios"
FILES = sorted(FOLDER.glob("*/*.toml"))


def read_everything(table):
    """Any message that is missing, or that lacks a value, fails here."""
    for seat in (table.seats[GM], Seat(EVERYONE, "")):
        for language in LANGUAGES:
            sight = Sight(table, seat, language)
            sight.overview()
            sight.entries(after=max(sight.last_seq - 1, 0))


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_scenario(file):
    report = play_file(file, after_each=read_everything)
    assert [failure.render("en") for failure in report.failures] == []
    assert report.game == file.parent.name
    assert report.rules <= find_game(report.game).rules.keys()
