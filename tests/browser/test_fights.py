import pytest
from playwright.sync_api import expect

from tests.browser.fighting import Melee, bring_to_attack, ids
from tests.browser.stage import PHONE, newest_card
from tests.table.evening import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_gm_and_two_phones_play_a_whole_fight_at_one_tap_a_step(stage, game):
    gm = stage.gm(game)
    phones = stage.player(gm, "Zoé"), stage.player(gm, "Malik")
    melee = Melee(stage, gm, *phones)
    melee.start(foes=1)
    while melee.step():
        assert len(melee.taps) < 150
    # A character may fall before its first turn.
    assert {page for page, _ in melee.taps} > {gm}
    for phone in phones:
        expect(phone.locator("#strip .fallen").first).to_be_attached()
    gm.locator("#end-fight.main").click()
    for phone in phones:
        expect(phone.locator("#strip")).to_have_count(0)
        expect(phone.locator("#other-check")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_any_target_is_three_taps_away(stage, game):
    api = stage.table(game)
    bring_to_attack(api, ids(api, "player")[0], foes=3)
    phone = stage.phone(api)
    room = phone.locator("#dock").bounding_box()["y"] - phone.locator("#log").bounding_box()["y"]
    assert room > PHONE["viewport"]["height"] / 3
    phone.locator("#moves [data-action=attack][data-dialog]").first.tap()
    target = phone.locator("[id$='.target'] .chip[aria-pressed=false]").first
    name, health = target.inner_text().splitlines()
    assert health in {each["health"] for each in api.ok("GET")["characters"]}
    target.tap()
    with phone.expect_response("**/commands*") as answer:
        phone.locator("#send").tap()
    expect(phone.locator(f"[id^=card-{answer.value.json()['id']}]")).to_contain_text(name)


def test_three_wolves_arrive_as_typed_and_players_see_their_health_as_a_word(stage):
    gm = stage.gm("simulacres")
    phone = stage.player(gm, "Zoé")
    Melee(stage, gm, phone).start(foes=0)
    gm.locator("#order").wait_for()
    gm.keyboard.press("a")
    gm.locator("input[name=foes]:focus").fill("3 loups, 1 ours")
    gm.keyboard.press("Enter")
    wolves = phone.locator("#strip li", has_text="Loup")
    expect(wolves.locator(".name")).to_have_text("Loup ×3")
    expect(wolves.first.locator(".health")).to_have_text(gm.locator("#order .health").last.inner_text())
    expect(phone.locator("#strip meter")).to_have_count(0)


def test_three_weeks_pass_in_three_clicks_with_a_preview(stage):
    gm = stage.gm("imputrescibles")
    gm.locator(".box").nth(9).click()
    gauge = gm.locator(".member .gauge").first
    expect(gauge).to_contain_text("5/15")
    gm.locator("#clock").click()
    gm.locator("#waits .chip").last.click()
    expect(gm.locator("#prognoses")).to_contain_text("15/15")
    expect(gauge).to_contain_text("5/15")
    gm.locator("#send").click()
    expect(gauge).to_contain_text("15/15")
    expect(gm.locator("#clock")).to_contain_text("22")


def test_a_dying_friend_is_one_tap_away_and_the_gm_is_brought_back_to_the_newest_card(stage):
    gm = stage.gm("virrouge")
    phone = stage.player(gm, "Zoé", "Orso")
    api = stage.api(gm)
    nahia = next(each for each in api.ok("GET")["characters"] if each["name"].startswith("Nahia"))
    api.send("edit", character=nahia["id"], changes={"vitals.pv_lost": nahia["sheet"]["max_pv"] + 1})
    stage.dice.faces.append(10)
    phone.locator("#urgent button").tap()
    expect(phone.locator("#urgent")).to_have_count(0)
    for _ in range(10):
        api.send("roll", expression="2d6")
    expect(gm.locator("#log .card")).to_have_count(12)
    gm.locator(".member", has_text="Orso").locator(".who").click()
    expect(gm.locator(".sheet-title")).to_contain_text("Orso")
    gm.locator("#log .card").last.scroll_into_view_if_needed()
    gm.locator("#favourites [data-command]").first.click()
    expect(gm.locator("#log .card")).to_have_count(13)
    expect(newest_card(gm).locator("h3")).to_be_in_viewport()


def test_a_gm_on_a_phone_can_read_whose_turn_it_is_and_the_tables_names(stage):
    width = PHONE["viewport"]["width"]
    gm = stage.gm("virrouge", PHONE)
    api = stage.api(gm)
    api.send("start_fight")
    api.send("next")
    gm.locator("#moves").wait_for()
    assert gm.evaluate("document.documentElement.scrollWidth") == width
    assert gm.locator("#whose-turn").bounding_box()["width"] > width / 3
    gm.goto("/data")
    assert gm.locator(".encounter .grow").first.bounding_box()["width"] > width / 2
