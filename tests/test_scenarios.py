from functools import cache
from pathlib import Path

import pytest

from paravent.engine.registry import all_games, find_game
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


@cache
def played(file):
    return play_file(file, after_each=read_everything)


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_scenario(file):
    report = played(file)
    assert [failure.render("en") for failure in report.failures] == []
    assert report.game == file.parent.name
    assert report.rules <= find_game(report.game).rules.keys()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_scenarios_cite_every_rule_of_fights_and_health(game):
    wanted = {id for id, rule in game.rules.items() if rule.section in ("fights", "health")}
    # Editions that share their code share their scenarios, for the rules whose text they share too.
    cited = {
        id
        for file in FILES
        if (edition := find_game(file.parent.name)).folder == game.folder
        for id in played(file).rules & wanted
        if edition.rules[id].text == game.rules[id].text
    }
    assert wanted
    assert wanted - cited == set()
