"""The scenario that each demo table comes with."""

import re
import subprocess

import pytest

from paravent.engine.registry import find_game
from paravent.forecast.matchup import Matchup
from paravent.forecast.rating import Rating
from paravent.forecast.sampling import Sampler
from paravent.language import LANGUAGES
from paravent.table.binder.demo import with_scenario
from paravent.table.commands.newcomers import demo_state
from paravent.web.binder.markup import as_html
from tests.api.client import open_table
from tests.binder.files import image, upload
from tests.table.evening import GAMES, Evening


def demo(game_id, language="fr"):
    game = find_game(game_id)
    made = with_scenario(game, demo_state(game, language), language)
    evening = Evening(game_id, state=made.state)
    evening.club.extend(evening.table_id, made.binder)
    return evening


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_name_check_and_picture_of_it_is_one_click(game, language):
    sight = demo(game, language).gm.sight(language)
    pages = [sight.binder.page(each.id) for each in sight.binder.headings()]
    html = "".join(as_html(sight, page) for page in pages)
    assert len(pages) == 4 + 2
    assert "dangling" not in html
    assert "<code>" not in html
    assert not re.search("data-asks[^>]*data-dialog", html)
    for mark in (
        "data-asks",
        "data-rolls",
        "data-starts",
        "<img",
        "secret-block",
        '<mark class="secret"',
        "name-link",
    ):
        assert mark in html, mark


@pytest.mark.parametrize("game", GAMES)
def test_players_meet_no_foe_before_its_encounter_and_are_told_who_each_free_hero_is(game):
    evening = demo(game)
    taken, *free = evening.join("Zoé", evening.ids("player")[0]).view()["characters"]
    assert [each["role"] for each in free] == ["player"] * 3
    assert taken["calling"] is None
    assert len({each["calling"] for each in free} - {None}) == 3


def test_a_page_says_what_has_been_handed_out_and_what_is_on_show():
    evening = demo("imputrescibles")
    gm, binder = evening.gm, evening.gm.sight().binder
    first, second, *_, note, _ = (binder.page(each.id) for each in binder.headings())

    def is_handed(page):
        return "data-handed" in as_html(gm.sight(), page)

    gm.send("share", page=note.id, to=[evening.id_of("John")])
    assert not is_handed(first)
    assert "John Callahan…" in as_html(gm.sight(), first)
    gm.send("share", page=note.id)
    gm.send("share", image=binder.image_in(second, "plan.jpg").id)
    assert (is_handed(first), is_handed(second)) == (True, True)
    gm.send("take_down")
    assert (is_handed(first), is_handed(second)) == (True, False)


@pytest.mark.parametrize("game", GAMES)
def test_its_encounter_is_a_real_fight_that_the_party_should_win(game):
    evening = demo(game)
    evening.gm.send("start_encounter", encounter=next(iter(evening.table.state.encounters)))
    matchup = Matchup.in_progress(evening.table.game, evening.table.state.world)
    tally = Sampler(matchup).sample(1, range(60))
    heroes = evening.ids("player")
    falls = sum(count for (id, fate), count in tally.fates.items() if id in heroes and fate.is_down)
    assert Rating.of(tally).victory > 0.75
    assert Rating.of(tally).death < 0.35
    assert falls > 60 / 10
    assert sum(rounds * count for rounds, count in tally.rounds.items()) / 60 < 8


def text_and_images(pdf, tmp_path):
    (file := tmp_path / "printed.pdf").write_bytes(pdf)
    text, images = (
        subprocess.check_output(x, text=True)
        for x in (["pdftotext", file, "-"], ["pdfimages", "-list", file])
    )
    return " ".join(text.split()), len(images.splitlines()) - 2


def test_it_prints_with_its_plan_its_secrets_and_its_stat_blocks(http, tmp_path):
    gm = open_table(http, "imputrescibles", scenario=True)
    odd = "#panic() $x$ \\ @ref\n\n| a | b |\n|---|---|\n| *c* | |\n\n"
    odd += "1. un\n   - ~~deux~~\n\n```\n#x\n```\n\n##\n\n>"
    gm.ok("POST", "pages", {"title": "#panic()", "text": odd})
    text, images = text_and_images(
        http.get(f"/tables/{gm.table}/scenario.pdf", headers=gm.headers).content, tmp_path
    )
    for words in (
        "Chicago, février 1929",
        "MJ SEUL",
        "Sal revend les morts",
        "10 × Zombie",
        "Étreinte",
        "#panic() $x$",
    ):
        assert words in text
    assert images == 1


def test_a_portrait_is_on_the_sheet_and_on_the_stat_block(gm, tmp_path):
    foe = gm.ok("GET")["characters"][-1]["id"]
    gm.send("set_portrait", character=foe, image=upload(gm, image()))
    for path in (f"characters/{foe}/sheet.pdf", "stat-blocks.pdf"):
        assert (
            text_and_images(gm.http.get(f"/tables/{gm.table}/{path}", headers=gm.headers).content, tmp_path)[
                1
            ]
            == 1
        )
