import pytest
from playwright.sync_api import expect

from paravent.engine.registry import all_games


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
def test_the_pages_that_need_no_table(stage, locale):
    page = stage.gm(locale=locale)
    page.goto("/about")
    expect(page.locator(".index > div")).to_have_count(len(all_games()))
    for game in all_games():
        page.goto(f"/rules/{game.id}")
        expect(page.locator(".index .badge")).to_have_count(len(game.rules))
    page.locator("input[name=q]").fill("zzzz")
    expect(page.locator(".empty")).to_be_visible()
    assert page.locator("html").get_attribute("lang") == locale[:2]
