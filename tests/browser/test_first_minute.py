import pytest
from playwright.sync_api import expect

from paravent.engine.registry import all_games
from tests.browser.stage import PHONE, invite_link, join, newest_card


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_a_player_joins_and_rolls_and_the_gm_sees_it(stage, game):
    gm = stage.gm()
    gm.locator(f".game[data-game={game}] button.main").click()
    phone = join(stage.device(PHONE, invite_link(gm)), "Zoé")
    character = phone.locator("h1").inner_text()
    expect(gm.locator(".member", has_text=character).locator(".online")).to_have_text("Zoé")

    favourite = phone.locator("#favourites [data-command]").first
    chance = favourite.locator(".chance").inner_text()
    favourite.tap()

    verdict = newest_card(phone).locator(".verdict")
    verdict.wait_for()
    if phone.locator("#rising").count():  # Some results ask the player something.
        phone.locator("#rising .main").tap()
    expect(verdict).to_be_in_viewport()
    expect(newest_card(gm)).to_contain_text(character)
    expect(newest_card(gm).locator(".verdict")).to_have_text(verdict.inner_text())
    expect(newest_card(gm).locator(".caption")).to_contain_text(chance)
    expect(gm.locator("#announcer")).to_contain_text(character)

    phone.locator("#tabs button").nth(1).tap()
    phone.locator("#sheet [data-dialog*='\"check\"']").first.tap()
    expect(phone.locator("#send")).to_be_in_viewport(ratio=1)
    assert phone.evaluate(
        "[...document.querySelectorAll('.scroll')].every(s => s.scrollWidth <= s.clientWidth)"
    )
