"""The lab and the rule index, for someone who comes from a table."""

import csv
import html
import re

import pytest
from fastapi.testclient import TestClient

from paravent.engine.registry import all_games
from paravent.web.app import create_app
from paravent.web.http.access import host_cookie, seat_cookie
from paravent.web.http.network import Network
from tests.table.evening import Evening


@pytest.fixture(scope="module")
def evening():
    evening = Evening("imputrescibles")
    evening.gm.send("set_rules", changes={"tie_succeeds": False, "chase_lost_at": 17})
    return evening


@pytest.fixture(scope="module")
def http(evening):
    app = create_app(evening.club, Network(0, serve_on=print, find_addresses=list))
    with TestClient(app, base_url="http://localhost") as client:
        yield client
    app.state.lab.close()


def read(http, address, cookies=None):
    http.cookies = cookies or {}
    return " ".join(html.unescape(http.get(address).text).split())


def link(page, start):
    return re.search(f'href="({start}[^"]*)"', page)[1]


@pytest.mark.parametrize("screen", ["play", "tables"])
def test_the_links_of_a_table_give_its_game_its_house_rules_and_a_way_back(http, evening, screen):
    home, cookie = f"/{screen}/{evening.table_id}", {host_cookie(evening.gm.token): evening.gm.token}
    if screen == "play":
        # The GM's browser may hold a player's seat too.
        cookie[seat_cookie(evening.table_id)] = evening.join("Zoé", evening.id_of("John")).token
    table = read(http, home, cookie)
    index, lab = read(http, link(table, "/rules/"), cookie), read(http, link(table, "/odds"), cookie)
    assert "Malus qui fait perdre une poursuite : 17" in index
    # 2d6 under 7, and not equal to it: 15 in 36.
    assert "41,7 %" in lab.partition('id="verdict-a"')[2][:100]
    redrawn = read(http, link(table, "/odds") + "&do=add imputrescibles", cookie)
    assert "41,7 %" in redrawn.partition('id="verdict-c"')[2][:100]
    for page in (index, lab, redrawn):
        assert f'href="{home}"' in page


@pytest.mark.parametrize("path", ["/rules/imputrescibles", "/odds"])
def test_someone_with_no_seat_learns_nothing_of_the_table(http, evening, path):
    assert read(http, f"{path}?table={evening.table_id}") == read(http, path)


def test_a_lone_series_states_its_settings(http):
    query = "a.game=evolution1&a.characteristic=4&a.skill=3&a.target=18&a.quality=true&a.label=Moi"
    heading, row, *_ = csv.reader(http.get(f"/odds.csv?{query}").text.splitlines(), delimiter=";")
    settings = " ".join(row[heading.index("Réglages")].split())
    assert all(word in settings for word in ("Evolution", "Qualité", "4", "3", "18"))
    assert settings in read(http, f"/odds?{query}")


def found(http, game, words):
    return re.findall(r'<div id="rule-([^"]+)"', read(http, f"/rules/{game.id}?q={words}"))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_index_knows_the_words_of_the_pages(http, game):
    assert game.opposition.rule in found(http, game, "opposition")
    assert "turn-tracker" in found(http, game, "Sortir du combat")
    assert "last-word" in found(http, game, "Bonus ou malus durable")
    assert "health" in {game.rules[id].section for id in found(http, game, "soigner")}
    assert found(http, game, "xylophone") == []
